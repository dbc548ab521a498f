"""Hands each phase to the module that decides it, and adds a remark to the move."""

from msgspec.structs import replace

from core.engine import Chance, Mind, Move
from core.games.sheriff.computer import judging, minor_decisions, smuggling, talk
from core.games.sheriff.computer.balanced import BALANCED
from core.games.sheriff.computer.balanced.evidence import table_is_readable
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading import READING
from core.games.sheriff.computer.strategy import Strategy
from core.games.sheriff.model.view import View


def advise(view: View, mind: Mind, chance: Chance) -> Move | None:
    me = Player(view, mind, chance)
    move = decide(me, BALANCED if me.skill.balanced and not table_is_readable(me) else READING)
    if move and (phrase := talk.remark(me, move)):
        return replace(move, phrase=phrase)
    return move


def decide(me: Player, strategy: Strategy) -> Move | None:
    view = me.view
    if view.phase == "inspection" and me.seat in view.traders:
        if me.merchant.settled:
            return minor_decisions.trade(me)
        return None if me.merchant.answered else strategy.bargain(me)
    if view.phase == "inspection" and me.seat in view.officers:
        return judging.judge(me, strategy)
    if me.seat not in view.awaited:
        return None
    match view.phase:
        case "market" if me.seat in view.traders:
            return smuggling.exchange(me, strategy.appraiser(me))
        case "market":
            return minor_decisions.open_market(me)
        case "packing" if not me.merchant.sealed:
            return smuggling.pack(me, strategy.appraiser(me))
        case "packing" | "declaring":
            return smuggling.declare(me, strategy.appraiser(me))
        case "debt":
            return minor_decisions.pay(me)
        case "black_market":
            return minor_decisions.trade(me) or Move("skip")
        case _:
            return minor_decisions.take(me)

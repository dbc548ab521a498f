"""Hands each phase to the module that decides it, and adds a remark to the move."""

from msgspec.structs import replace

from core.engine import Chance, Mind, Move
from core.games.sheriff.computer import bargaining, judging, minor_decisions, smuggling, talk
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.view import View


def advise(view: View, mind: Mind, chance: Chance) -> Move | None:
    me = Player(view, mind, chance)
    move = decide(me)
    if move and (phrase := talk.remark(me, move)):
        return replace(move, phrase=phrase)
    return move


def decide(me: Player) -> Move | None:
    view = me.view
    if view.phase == "inspection" and me.seat in view.traders:
        return minor_decisions.trade(me) if me.merchant.settled else bargaining.bargain(me)
    if view.phase == "inspection" and me.seat in view.officers:
        return judging.judge(me)
    if me.seat not in view.awaited:
        return None
    match view.phase:
        case "market":
            return smuggling.exchange(me) if me.seat in view.traders else minor_decisions.open_market(me)
        case "packing":
            return smuggling.declare(me) if me.merchant.sealed else smuggling.pack(me)
        case "declaring":
            return smuggling.declare(me)
        case "debt":
            return minor_decisions.pay(me)
        case "black_market":
            return minor_decisions.trade(me) or Move("skip")
        case _:
            return minor_decisions.take(me)

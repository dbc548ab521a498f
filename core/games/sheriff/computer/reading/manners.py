"""Each character's manner: one habit that a person can notice and use. The lobby tells it in a line.

A manner overrides the reading strategy. Where it has nothing to say, its function returns None.
"""

from collections.abc import Callable

from core.engine import Move, Seat
from core.games.sheriff.computer.offers import STAND, let_through, offer, open_bag, reject
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth
from core.games.sheriff.model.goods import contraband, legal
from core.games.sheriff.model.view import Sighting

SMALL_BAG = 3
SHEEPISH_BRIBES = (2, 3, 4)


def _last_bag(me: Player) -> Sighting | None:
    return next((bag for bag in reversed(me.view.history) if bag.merchant == me.seat), None)


def _never_lies_twice_running(me: Player) -> bool | None:
    last = _last_bag(me)
    return False if last and last.fine else None


def _lies_again_when_caught(me: Player) -> bool | None:
    last = _last_bag(me)
    return True if last and last.fine and last.opened else None


def _bribes_only_for_a_lie(me: Player) -> Move | None:
    merchant = me.merchant
    assert merchant.declared
    if set(me.own.bag) == {merchant.declared.good}:
        return STAND
    if merchant.asks or merchant.rejections or not merchant.coins:
        return None
    return offer(min(me.chance.pick(SHEEPISH_BRIBES), merchant.coins))


def _takes_any_food(me: Player, bag: Seat, may_haggle: bool) -> Move | None:
    merchant, plea = me.view.merchants[bag], me.view.plea(bag)
    if plea and legal(plea.stall):
        return let_through(bag, plea)
    if may_haggle and not merchant.asks and merchant.stall.cards:
        return Move(
            "ask", {"bag": bag}, {"coins": 0, "stall": (max(merchant.stall.cards, key=Worth(me).of),)}
        )
    return None


def _spares_small_bags(me: Player, bag: Seat, may_haggle: bool) -> Move | None:
    declared = me.view.merchants[bag].declared
    return let_through(bag, me.view.plea(bag)) if declared and declared.count <= SMALL_BAG else None


def _believes_promises(me: Player, bag: Seat, may_haggle: bool) -> Move | None:
    plea, fooled = me.view.plea(bag), me.view.records[bag].broken_promises
    return let_through(bag, plea) if plea and contraband(plea.promised) and not fooled else None


def _opens_unpaid_bags(me: Player, bag: Seat, may_haggle: bool) -> Move | None:
    plea = me.view.plea(bag)
    return None if plea and plea.is_bribe else open_bag(bag)


def _rejects_a_first_offer(me: Player, bag: Seat, may_haggle: bool) -> Move | None:
    view = me.view
    plea = view.plea(bag)
    refused = next((bid.offer for bid in view.bids(bag) if bid.kind == "rejection"), None)
    if plea and refused:
        return let_through(bag, plea) if plea.coins > refused.coins else None
    return reject(plea) if plea and may_haggle else None


LYING: dict[str, Callable[[Player], bool | None]] = {
    "marian": _never_lies_twice_running,
    "will": _lies_again_when_caught,
}
BARGAINING: dict[str, Callable[[Player], Move | None]] = {"much": _bribes_only_for_a_lie}
RULING: dict[str, Callable[[Player, Seat, bool], Move | None]] = {
    "tuck": _takes_any_food,
    "john": _spares_small_bags,
    "alan": _believes_promises,
    "guy": _opens_unpaid_bags,
    "maud": _rejects_a_first_offer,
}

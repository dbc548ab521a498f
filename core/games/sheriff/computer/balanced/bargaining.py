"""A merchant's offers, drawn without looking into the bag, so that honest and lying bags bargain alike.

A balanced officer gives little for a bribe, so the sums are small unless they can no longer decide who wins.
"""

from math import ceil

from core.engine import Move
from core.games.sheriff.computer import favours
from core.games.sheriff.computer.balanced.race import Race
from core.games.sheriff.computer.offers import STAND, last_plea, offer, with_coins
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.goods import value

OFFERING = 0.85
"""How often a bag comes with an offer."""
IN_COINS = 0.19
"""How often that offer is coins. The others are a favour, or a promise that is seldom true."""
GENEROSITY = 0.36
"""The mean bribe in coins, times how much the game still depends on the two who trade it."""
IN_FAVOURS = 0.45
"""How often an offer without coins is a favour, where one can be offered."""
PROMISES = ("silk", "crossbows", "crossbows")
YIELDING = 0.08
"""How often the first price or rejection wins a little more. Later ones win nothing."""
STEP = 2
"""The most coins that it then adds."""


def bargain(me: Player) -> Move:
    """Opens the bidding in the usual way, even if a price was named first, and then answers."""
    has_spoken = any(bid.seat == me.seat for bid in me.view.bids(me.seat))
    return _answer(me) if has_spoken else _open(me)


def _open(me: Player) -> Move:
    if me.view.favour_due(me.seat) or not me.happens(OFFERING):
        return STAND
    if me.merchant.coins and me.happens(IN_COINS):
        race = Race(me.view)
        at_stake = sum(race.chances[seat] * (1 - race.chances[seat]) for seat in (me.seat, me.view.sheriff))
        return offer(min(ceil(2 * me.chance.fraction() * GENEROSITY / at_stake), me.merchant.coins))
    if favours.can_offer(me) and me.happens(IN_FAVOURS):
        return offer(0, favour=True)
    return _promise(me)


def _promise(me: Player) -> Move:
    return offer(0, (me.chance.pick(PROMISES),))


def _answer(me: Player) -> Move:
    merchant, last = me.merchant, last_plea(me.view, me.seat)
    offered = last.coins if last else 0
    first = merchant.asks + merchant.rejections == 1
    if first and me.happens(YIELDING):
        price = merchant.price if merchant.can_pay_price else None
        if price and price["coins"] + value(merchant.asked_stall) <= offered + STEP:
            return Move("meet", price)
        if offered < merchant.coins:
            return with_coins(last, offered + 1) if last else offer(1)
    # Otherwise an officer could make the others look as if they never bargained, by rejecting every offer.
    if first and merchant.rejected and me.happens(OFFERING):
        return _promise(me)
    plea = me.view.plea(me.seat)
    return with_coins(plea, plea.coins) if plea else STAND

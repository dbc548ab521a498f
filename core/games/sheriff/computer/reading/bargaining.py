"""A merchant's moves in the inspection: an opening bid, then an answer to each price or rejection."""

from math import ceil

from core.engine import Move, Seat
from core.games.sheriff.computer import favours
from core.games.sheriff.computer.judging import MOST_HAGGLES
from core.games.sheriff.computer.offers import STAND, last_plea, offer, with_coins
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading.officers import InspectionRisk, search_rate
from core.games.sheriff.computer.reading.suspicion import suspect
from core.games.sheriff.computer.worth import Worth, leader, standings
from core.games.sheriff.model.goods import VALUE, Cards, contraband, found_in, kinds_of, search, value

BAIT = 0.3
"""How often an honest merchant acts guilty, in the hope of being searched and paid for it."""
PROMISE = 0.25
"""How often a bribe is sweetened with a card from the bag, which may not be there."""
SPITE = 0.5
"""How often a merchant acts against a leader who is probably smuggling."""
WORRYING_LEAD = 8
MOST_RAISES = 2
"""How many rejections are answered with a better offer."""


def bargain(me: Player) -> Move:
    merchant = me.merchant
    assert merchant.declared
    inspection, findings = InspectionRisk(me), search(me.own.bag, merchant.declared.good)
    fine = findings.fine * inspection.coin
    loss = Worth(me).of_all(findings.seized) + fine if findings.seized else -fine
    if merchant.rejected:
        return _raise(me, loss / inspection.coin)
    if merchant.asked is not None:
        return _haggle(me, loss / inspection.coin)
    if me.view.favour_due(me.seat):
        return STAND
    target = _target(me)
    if target is not None and merchant.coins >= 10 and me.happens(0.6):
        return Move("offer_inspect", {"bag": target}, {"coins": me.chance.pick((2, 3, 4))})
    if not findings.seized:
        return _bait(me, inspection)
    bribe = _bribe(me, inspection, loss)
    if not bribe:
        return STAND
    if bribe > 2 and favours.offers(me):
        return offer(max(1, bribe - round(favours.worth(me, me.seat))), favour=True)
    return _promise(me, bribe) if me.happens(PROMISE) else offer(bribe, inspect=target)


def _bribe(me: Player, inspection: InspectionRisk, loss: float) -> int:
    coin = inspection.coin * (1 + 0.25 * me.greed)
    costs = (
        (risk * loss + (1 - risk) * bribe * coin + me.noise() / 2, bribe)
        for bribe, risk in inspection.risks(len(me.own.bag), lie=True)
    )
    return min(costs)[1]


def _bait(me: Player, inspection: InspectionRisk) -> Move:
    """Sometimes offers a small bribe for an honest bag, to invite a search, unless it would be taken."""
    bribe, risks = me.chance.pick((1, 2, 3)), inspection.risks(len(me.own.bag), lie=False)
    lowest = min(risk for coins, risk in risks if coins <= bribe)
    if bribe > me.merchant.coins or lowest < risks[0][1] - 0.25 or not me.happens(BAIT + 0.1 * me.nerve):
        return STAND
    if favours.offers(me):
        return offer(bribe, favour=True)
    return _promise(me, bribe) if me.happens(2 * PROMISE) else offer(bribe)


def _promise(me: Player, bribe: int) -> Move:
    """Replaces part of a bribe with a promised card: a real one if the bribe is about its value, else a
    bluff.
    """
    real = min(contraband(me.own.bag), key=VALUE.__getitem__, default=None)
    if real and bribe >= VALUE[real] - 2 and me.happens(0.6 - 0.3 * me.nerve):
        return offer(max(0, bribe - VALUE[real] + 2), (real,))
    absent = [card for card in ("pepper", "mead", "silk") if card not in me.own.bag]
    return offer(bribe - bribe // 3, (me.chance.pick(absent),)) if absent else offer(bribe)


def _limit(me: Player, loss: float, *, noisy: bool) -> float:
    """Returns the most that a pass is worth, in coins.

    `loss` is what a search would cost in coins, and is negative for an honest bag.
    """
    betrayal, threat = search_rate(me, paid=True), search_rate(me, paid=False)
    limit = (threat - betrayal) * loss / (1 - betrayal) * (1 - 0.15 * me.greed)
    return min(loss, limit + me.noise() - me.nerve) if loss > 0 and noisy else limit


def _cost(me: Player, coins: int, stall: Cards) -> int:
    """Returns what it costs to give up these coins and stall goods, in coins and with titles counted."""
    if not stall:
        return coins
    worth = Worth(me)
    return coins - round(sum(worth.of(kind, -stall.count(kind)) for kind in kinds_of(stall)))


def _haggle(me: Player, loss: float) -> Move:
    """Answers a named price. A price in goods is met as it is, or countered in coins."""
    merchant, plea = me.merchant, me.view.plea(me.seat)
    assert merchant.price
    price = _cost(me, merchant.price["coins"], merchant.asked_stall)
    offered = _cost(me, plea.coins, plea.stall) if plea else 0
    # Only the first answers have noise, or asking again and again would find the most generous one.
    limit = max(_limit(me, loss, noisy=merchant.asks <= MOST_HAGGLES), offered)
    grudging = merchant.asks == 1 and price > 0.75 * limit and price > offered + 3 and me.happens(0.5)
    if price <= limit and merchant.can_pay_price and not grudging:
        return Move("meet", merchant.price)
    counter = min(round(limit), (offered + 2 * price) // 3, merchant.coins)
    if counter > offered and 2 * counter >= price:
        return offer(counter)
    return with_coins(plea, plea.coins) if plea else STAND


def _raise(me: Player, loss: float) -> Move:
    """Answers a rejection with the same offer and more coins, or with "no offer"."""
    merchant, last = me.merchant, last_plea(me.view, me.seat)
    if not last or merchant.rejections > MOST_RAISES:
        return STAND
    spent = _cost(me, last.coins, last.stall) + value(found_in(me.own.bag, last.promised))
    if loss > 0:
        more = ceil((_limit(me, loss, noisy=True) - spent - favours.FREE_PASS * last.favour) / 2)
    else:
        # An honest merchant sometimes adds a coin too, or a better offer would prove a lie.
        more = int(spent <= 3 and me.happens(BAIT))
    coins = min(last.coins + more, merchant.coins)
    owned = found_in(merchant.stall.cards + me.own.contraband, last.stall) == last.stall
    return with_coins(last, coins) if coins > last.coins and owned else STAND


def _target(me: Player) -> Seat | None:
    """Returns the leader, if their bag is worth paying to have opened and this merchant has not bid yet."""
    view = me.view
    has_bid = any(offer.author == me.seat for offer in view.offers) or any(
        bid.offer and bid.offer.author == me.seat for bid in view.bidding
    )
    if not me.skill.memory or not me.happens(SPITE) or has_bid:
        return None
    rival = leader(view, [bag for bag in view.unsettled if bag != me.seat])
    scores = standings(view)
    if rival is None or scores[rival] - scores[me.seat] < WORRYING_LEAD:
        return None
    return rival if suspect(me, rival).lie > 0.55 else None

"""A merchant's moves in the inspection: one opening offer or refusal, then one answer to each named price."""

from core.engine import Move, Seat
from core.games.sheriff.computer.judging import MOST_ASKS
from core.games.sheriff.computer.officers import InspectionRisk, search_rate
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.suspicion import suspect
from core.games.sheriff.computer.worth import Worth, leader, standings
from core.games.sheriff.model.goods import VALUE, Cards, contraband, search

BAIT = 0.3
"""How often an honest merchant acts guilty, in the hope of being searched and paid for it."""
PROMISE = 0.25
"""How often a bribe is sweetened with a card from the bag, which may not be there."""
SPITE = 0.5
"""How often a merchant acts against a leader who is probably smuggling."""
WORRYING_LEAD = 8


def bargain(me: Player) -> Move | None:
    merchant = me.merchant
    if merchant.answered:
        return None
    assert merchant.declared
    inspection, findings = InspectionRisk(me), search(me.own.bag, merchant.declared.good)
    fine = findings.fine * inspection.coin
    loss = Worth(me).of_all(findings.seized) + fine if findings.seized else -fine
    if merchant.asked is not None:
        return _haggle(me, merchant.asked, loss / inspection.coin)
    target = _target(me)
    if target is not None and merchant.coins >= 10 and me.happens(0.6):
        return Move("offer_inspect", {"bag": target}, {"coins": me.chance.pick((2, 3, 4))})
    if not findings.seized:
        return _bait(me, inspection)
    bribe = _bribe(me, inspection, loss)
    if not bribe:
        return Move("stand")
    return _promise(me, bribe) if me.happens(PROMISE) else offer(bribe, inspect=target)


def offer(coins: int, promised: Cards = (), inspect: Seat | None = None) -> Move:
    rivals = () if inspect is None else (inspect,)
    return Move("offer_pass", {}, {"coins": coins, "bag": promised, "inspect": rivals})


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
        return Move("stand")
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


def _haggle(me: Player, price: int, loss: float) -> Move:
    """Answers a named price.

    `loss` is what a search would cost in coins, and is negative for an honest bag.
    """
    merchant, plea = me.merchant, me.view.plea(me.seat)
    betrayal, threat = search_rate(me, paid=True), search_rate(me, paid=False)
    limit = (threat - betrayal) * loss / (1 - betrayal) * (1 - 0.15 * me.greed)
    # Only the first answers have noise, or asking again and again would find the most generous one.
    if loss > 0 and merchant.asks <= MOST_ASKS:
        limit = min(loss, limit + me.noise() - me.nerve)
    offered = plea.coins if plea else 0
    limit = max(limit, offered)
    grudging = merchant.asks == 1 and price > 0.75 * limit and price > offered + 3 and me.happens(0.5)
    if price <= min(limit, merchant.coins) and not grudging:
        return Move("meet", {"coins": price})
    counter = min(round(limit), (offered + 2 * price) // 3, merchant.coins)
    if counter > offered and 2 * counter >= price:
        return offer(counter)
    return offer(plea.coins, plea.promised) if plea else Move("stand")


def _target(me: Player) -> Seat | None:
    """Returns the leader, if their bag is worth paying to have opened and this merchant has no offer open."""
    view = me.view
    if not me.skill.memory or not me.happens(SPITE) or any(bid.author == me.seat for bid in view.offers):
        return None
    rival = leader(view, [bag for bag in view.unsettled if bag != me.seat])
    scores = standings(view)
    if rival is None or scores[rival] - scores[me.seat] < WORRYING_LEAD:
        return None
    return rival if suspect(me, rival).lie > 0.55 else None

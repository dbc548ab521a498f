"""A computer merchant. Like a person, it plays from its view alone."""

from core.engine import Chance, Choice, Mind, Move, Seat
from core.games.sheriff.choices import choices
from core.games.sheriff.goods import penalty, without
from core.games.sheriff.stakes import inspection_stakes, offer_stakes
from core.games.sheriff.view import View

NERVE = 0.4
"""How often it smuggles when it can."""
USUAL_FINE = 6


def advise(view: View, mind: Mind, chance: Chance) -> Move | None:
    offered = [choice for choice in choices(view) if not choice.ahead]
    if not offered or view.seat is None:
        return None
    first = offered[0]
    if view.phase == "inspection" and view.seat in view.officers:
        return _judge(view, view.seat, mind, chance)
    if trades := [choice for choice in offered if choice.verb == "trade"]:
        return trades[-1].fill({})
    if view.phase == "inspection":
        return _bargain(view, view.seat, {choice.verb: choice for choice in offered}, chance)
    if first.verb == "pack" and chance.fraction() < NERVE:
        return first.fill(chance.pick(first.suggestions[1:] or first.suggestions))
    return first.fill(first.suggestions[0] if first.suggestions else {})


def _bargain(view: View, seat: Seat, offered: dict[str, Choice], chance: Chance) -> Move | None:
    """Answers once, and once more for each price that is named."""
    me, own = view.merchants[seat], view.own
    if me.settled or me.answered or not own or not me.declared:
        return None
    at_risk = penalty(without(own.bag, (me.declared.good,) * own.bag.count(me.declared.good)))
    if "meet" in offered and me.asked is not None and me.asked <= at_risk + 1:
        return offered["meet"].fill({})
    bribe = min(me.coins, at_risk // 2 + 1)
    if bribe and chance.fraction() < (0.6 if at_risk else 0.15):
        return offered["offer_pass"].fill({"coins": bribe})
    return offered["stand"].fill({})


def _judge(view: View, seat: Seat, mind: Mind, chance: Chance) -> Move | None:
    for bag in view.unsettled:
        judges = view.judges(bag)
        waits = not view.merchants[bag].answered and (mind.patient or bag not in mind.people)
        if seat not in judges or waits:
            continue
        partner = next((vote for vote in view.votes if vote.bag == bag and vote.officer != seat), None)
        if partner and not partner.opens and view.vote(seat, bag):
            agreed = partner.offer
            return Move("pass", {"bag": bag}) if agreed is None else Move("accept", {"offer": agreed})
        if not view.vote(seat, bag):
            return _settle(view, bag, chance)
    return None


def _settle(view: View, bag: Seat, chance: Chance) -> Move:
    merchant = view.merchants[bag]
    lie = (merchant.record.lies + 1) / (merchant.record.bags + 2)
    opening = lie * USUAL_FINE + (1 - lie) * inspection_stakes(view, bag).honest + 6 * chance.fraction() - 3
    worth = {
        offer.id: offer_stakes(offer).sure + offer_stakes(offer).promised / 3 + opening * offer.opens
        for offer in view.offers
        if offer.bag == bag
    }
    if worth and max(worth.values()) > max(opening, 0):
        return Move("accept", {"offer": max(worth, key=worth.__getitem__)})
    if opening > 0 and not merchant.asks and merchant.coins >= USUAL_FINE and chance.fraction() < 0.5:
        return Move("ask", {"bag": bag}, {"coins": min(USUAL_FINE, round(opening) + 2)})
    return Move("inspect" if opening > 0 else "pass", {"bag": bag})

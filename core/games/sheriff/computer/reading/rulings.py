"""Settles a bag by what it is suspected to hold. Amounts are in coins."""

from core.engine import Move, Seat
from core.games.sheriff.computer import favours, grudges
from core.games.sheriff.computer.offers import let_through, open_bag, price_met
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading.suspicion import Suspicion, suspect, trust
from core.games.sheriff.computer.worth import Worth, rivalry
from core.games.sheriff.model.reports import OfferView

SEIZED_WORTH = 1.9
"""The usual value of seized cards, for each coin of their fine."""
PAYBACK = {"grudge": 4, "thanks": -4}
"""What a feeling towards the merchant adds to the worth of a search."""


def rule(me: Player, bag: Seat, *, may_haggle: bool) -> Move:
    suspicion = suspect(me, bag)
    search = _search(me, bag, suspicion) + me.nerve + me.noise()
    if me.manner and (felt := grudges.feeling(me.view.history, me.seat, bag)):
        search += PAYBACK[felt]
    bids = [
        (_offer_worth(me, offer, suspicion) + search * offer.opens, offer.id)
        for offer in me.view.offers
        if offer.bag == bag and (offer.inspect is None or not me.view.favour_due(offer.inspect))
    ]
    best, offer_id = max(bids, default=(0, None))
    if may_haggle and (price := _price(me, bag, suspicion, max(best, search, 0))):
        return Move("ask", {"bag": bag}, {"coins": price})
    # A deputy who is left alone with a bag has voted to open it, and does not then pass it for free.
    resolved = me.view.merchants[bag].alone is not None
    if offer_id is not None and best > 0 and best >= search:
        return Move("accept", {"offer": offer_id})
    return open_bag(bag) if search > 0 or resolved else let_through(bag)


def _search(me: Player, bag: Seat, suspicion: Suspicion) -> float:
    """Returns the expected gain of opening the bag, counting both the fine and the rival's loss of goods."""
    weight = rivalry(me)[bag]
    caught = suspicion.fine * (1 + SEIZED_WORTH * weight / (1 + weight))
    return suspicion.lie * caught - (1 - suspicion.lie) * suspicion.damages


def _offer_worth(me: Player, offer: OfferView, suspicion: Suspicion) -> float:
    coins = offer.coins + (favours.worth(me, offer.author) if offer.favour else 0)
    if offer.stall or offer.promised:
        worth, declared = Worth(me), me.view.merchants[offer.bag].declared
        assert declared
        coins += worth.of_all(offer.stall)
        # The longer the list of promises, the less of it is believed.
        belief = credit = trust(me, offer.author)
        for card in sorted(offer.promised, key=worth.of, reverse=True):
            coins += belief * worth.of(card) * (1 if card == declared.good else suspicion.lie)
            belief *= credit / 2
    if (rival := offer.inspect) is not None:
        search, plea = _search(me, rival, suspect(me, rival)), me.view.plea(rival)
        coins += search - max(0, search, plea.coins if plea else 0)
        # A price that was named and met is a promise.
        coins -= plea.coins if plea and price_met(me.view, rival) else 0
    return coins


def _price(me: Player, bag: Seat, suspicion: Suspicion, in_hand: float) -> int | None:
    """Returns a price to name, or None.

    It is more than `in_hand`, and less than a search would cost a smuggler.
    """
    merchant, plea = me.view.merchants[bag], me.view.plea(bag)
    if merchant.asked is None:
        if not me.happens(2.2 * suspicion.lie - 0.25 + 0.15 * me.greed):
            return None
        price = round(suspicion.fine * (0.6 + 0.6 * suspicion.lie) * (1 + 0.25 * me.greed))
        price = max(price, round(in_hand) + 1) if not plea else price
    elif plea and merchant.asked / 3 <= plea.coins <= merchant.asked - 3 and me.happens(0.6 + 0.4 * me.greed):
        price = (merchant.asked + plea.coins + 1) // 2
    else:
        return None
    price = min(price, merchant.coins)
    return price if price > in_hand and price > (plea.coins + 1 if plea else 1) else None

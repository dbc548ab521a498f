"""An officer's moves in the inspection, as the sheriff or as one of two deputies. Amounts are in coins."""

from core.engine import Move, Seat
from core.games.sheriff.computer import favours
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.suspicion import Suspicion, suspect, trust
from core.games.sheriff.computer.worth import Worth, rivalry
from core.games.sheriff.model.goods import found_in
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.state import Ruling

MOST_ASKS = 2
SEIZED_WORTH = 1.9
"""The usual value of seized cards, for each coin of their fine."""


def judge(me: Player) -> Move | None:
    for bag in me.view.unsettled:
        if me.seat in me.view.judges(bag) and (move := _next_move(me, bag)):
            return move
    return None


def heard(me: Player, bag: Seat) -> bool:
    """Returns whether this merchant has answered, or is a person who has had time enough to."""
    return me.view.merchants[bag].answered or (bag in me.mind.people and not me.mind.patient)


def _next_move(me: Player, bag: Seat) -> Move | None:
    view = me.view
    if not heard(me, bag):
        return None
    theirs = next((vote for vote in view.votes if vote.bag == bag and vote.officer != me.seat), None)
    if mine := view.vote(me.seat, bag):
        # Two votes stand together only as passes on different terms.
        return _vote_alike(me, theirs) if theirs and not mine.opens else None
    if theirs is None and bag not in me.mind.people and not _all_have_spoken(me):
        return None
    if favours.keeps(me, bag):
        return Move("pass", {"bag": bag})
    move = _rule(me, bag, may_ask=theirs is None)
    if theirs and not theirs.opens and move and not _opens(me, move):
        return _vote_alike(me, theirs)
    return move


def _all_have_spoken(me: Player) -> bool:
    """Returns whether every merchant has spoken.

    Until then one may still pay to have a computer's bag opened.
    """
    return all(heard(me, bag) or me.view.merchants[bag].asks for bag in me.view.unsettled)


def _opens(me: Player, move: Move) -> bool:
    return move.verb == "inspect" or (move.verb == "accept" and me.view.offer(move.about["offer"]).opens)


def _vote_alike(me: Player, vote: Ruling) -> Move | None:
    if vote.offer is None:
        return Move("pass", {"bag": vote.bag})
    return _accept(me, me.view.offer(vote.offer))


def _accept(me: Player, offer: OfferView) -> Move | None:
    """Accepts an offer, but waits if it would open the bag of someone yet to answer or of a person who has
    paid.
    """
    rival = offer.inspect
    if rival is not None and (not heard(me, rival) or _owed_a_pass(me, rival)):
        return None
    return Move("accept", {"offer": offer.id})


def _owed_a_pass(me: Player, bag: Seat) -> bool:
    paid = _price_met(me, bag)
    return bag in me.mind.people and paid is not None and paid.inspect is None


def _price_met(me: Player, bag: Seat) -> OfferView | None:
    plea, merchant = me.view.plea(bag), me.view.merchants[bag]
    if plea is None or merchant.asked is None or plea.coins < merchant.asked:
        return None
    return plea if found_in(plea.stall, merchant.asked_stall) == merchant.asked_stall else None


def _rule(me: Player, bag: Seat, *, may_ask: bool) -> Move | None:
    if (paid := _price_met(me, bag)) and paid.inspect is None:
        return _accept(me, paid)
    suspicion = suspect(me, bag)
    search = _search(me, bag, suspicion) + me.nerve + me.noise()
    bids = [
        (_offer_worth(me, offer, suspicion) + search * offer.opens, offer.id)
        for offer in me.view.offers
        if offer.bag == bag and (offer.inspect is None or not me.view.favour_due(offer.inspect))
    ]
    best, offer_id = max(bids, default=(0, None))
    if may_ask and (price := _price(me, bag, suspicion, max(best, search, 0))):
        return Move("ask", {"bag": bag}, {"coins": price})
    # A deputy who is left alone with a bag has voted to open it, and does not then pass it for free.
    resolved = me.view.merchants[bag].alone is not None
    if offer_id is not None and best > 0 and best >= search:
        return _accept(me, me.view.offer(offer_id))
    return Move("inspect" if search > 0 or resolved else "pass", {"bag": bag})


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
        coins -= plea.coins if plea and _price_met(me, rival) else 0
    return coins


def _price(me: Player, bag: Seat, suspicion: Suspicion, in_hand: float) -> int | None:
    """Returns a price to name, or None.

    It is more than `in_hand`, and less than a search would cost a smuggler.
    """
    merchant, plea = me.view.merchants[bag], me.view.plea(bag)
    # A person who shares the badge is left to do the haggling after the first price.
    most = MOST_ASKS if me.mind.people.isdisjoint(me.view.judges(bag)) else 1
    if merchant.asks >= most or (bag in me.mind.people and (me.mind.hurried or not me.mind.patient)):
        return None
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

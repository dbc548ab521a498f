"""Says which moves in a haggle a player is notified of."""

from core.engine import Event
from core.games.sheriff.model import events as e
from core.games.sheriff.model.view import View


def calls_for_answer(view: View, event: Event) -> bool:
    """An offer is for the judges of its bag, a price for its merchant, and a rejection for the bidder.

    A deputy whose vote was dropped is called to vote again.
    """
    match event:
        case e.Offered(offer):
            return view.seat in view.judges(offer.bag) and any(live.id == offer.id for live in view.offers)
        case e.PriceAsked(bag=bag):
            return bag == view.seat and bag in view.unsettled and not view.merchants[bag].answered
        case e.OfferRejected(offer=offer):
            return offer.author == view.seat and offer.bag in view.unsettled
        case e.VoteDropped(seat, bag):
            return seat == view.seat and bag in view.unsettled and view.vote(seat, bag) is None
    return False

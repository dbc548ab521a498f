"""Making, rejecting, withdrawing and voiding offers, naming prices, and recording all that as the bidding.

An offer is paid only when a bag is settled on its terms, in `inspection`.
"""

from collections.abc import Callable

from core.engine import Seat
from core.games.sheriff.model.events import (
    Offered,
    OfferedNothing,
    OfferLapsed,
    OfferRejected,
    OfferWithdrawn,
    PriceAsked,
    VoteDropped,
)
from core.games.sheriff.model.goods import Cards
from core.games.sheriff.model.secrecy import offer_seen
from core.games.sheriff.model.state import Bid, LapseReason, Offer
from core.games.sheriff.model.step import SheriffStep

MOST_BIDS = 12
"""How many steps of one bag's bidding are kept."""


def offer(
    step: SheriffStep,
    author: Seat,
    bag: Seat,
    coins: int,
    stall: Cards = (),
    promised: Cards = (),
    inspect: Seat | None = None,
    *,
    favour: bool = False,
) -> None:
    drop(step, lambda old: old.author == author and old.bag == bag)
    state = step.state
    made = Offer(state.offers_made + 1, author, bag, coins, stall, promised, inspect, favour)
    step.set(offers=(*state.offers, made), offers_made=made.id)
    if not made.opens:
        step.set_bag(bag, stood=False, answered=True, rejected=False)
    _record(step, Bid("offer", author, bag, made))
    step.tell_players(Offered(offer_seen(made, player=True)), Offered(offer_seen(made, player=False)))
    _drop_votes(step)


def withdraw(step: SheriffStep, seat: Seat, offer_id: int) -> None:
    [gone] = drop(step, lambda old: old.id == offer_id)
    _record(step, Bid("withdrawal", seat, gone.bag, gone))
    step.tell(OfferWithdrawn(seat, offer_id))
    _drop_votes(step)


def reject(step: SheriffStep, officer: Seat, offer_id: int) -> None:
    [gone] = drop(step, lambda old: old.id == offer_id)
    if not gone.opens:
        step.set_bag(gone.bag, rejected=True, rejections=step[gone.bag].bag.rejections + 1)
    _record(step, Bid("rejection", officer, gone.bag, gone))
    step.tell_players(
        OfferRejected(officer, offer_seen(gone, player=True)),
        OfferRejected(officer, offer_seen(gone, player=False)),
    )
    _drop_votes(step)


def ask(step: SheriffStep, officer: Seat, bag: Seat, coins: int, stall: Cards) -> None:
    step.set_bag(bag, asked=coins, asked_stall=stall, asks=step[bag].bag.asks + 1)
    step.set_bag(bag, stood=False, answered=False, rejected=False)
    _record(step, Bid("price", officer, bag, coins=coins, stall=stall))
    step.tell(PriceAsked(officer, bag, coins, stall))


def stand(step: SheriffStep, seat: Seat) -> None:
    drop(step, lambda old: old.author == old.bag == seat)
    step.set_bag(seat, stood=True, answered=True, rejected=False)
    _record(step, Bid("no_offer", seat, seat))
    step.tell(OfferedNothing(seat))
    _drop_votes(step)


def lapse(step: SheriffStep, reason: LapseReason, void: Callable[[Offer], bool]) -> None:
    for gone in drop(step, void):
        _record(step, Bid("lapse", gone.author, gone.bag, gone, reason=reason))
        step.tell(OfferLapsed(gone.author, gone.id, reason))
    _drop_votes(step)


def _drop_votes(step: SheriffStep) -> None:
    """Removes the deputies' votes to accept offers that are gone."""
    live = {None, *(offer.id for offer in step.state.offers)}
    for vote in step.state.votes:
        if vote.offer not in live:
            step.set(votes=tuple(other for other in step.state.votes if other != vote))
            step.tell(VoteDropped(vote.officer, vote.bag))


def _record(step: SheriffStep, bid: Bid) -> None:
    """Adds a step to the bidding, and drops the oldest one for that bag if it has too many."""
    bidding = [*step.state.bidding, bid]
    same_bag = [at for at, each in enumerate(bidding) if each.bag == bid.bag]
    if len(same_bag) > MOST_BIDS:
        del bidding[same_bag[0]]
    step.set(bidding=tuple(bidding))


def drop(step: SheriffStep, void: Callable[[Offer], bool]) -> list[Offer]:
    """Removes and returns the offers that are `void`."""
    state = step.state
    dropped = list(filter(void, state.offers))
    if dropped:
        step.set(offers=tuple(live for live in state.offers if live not in dropped))
    for gone in dropped:
        if not gone.opens:
            step.set_bag(gone.bag, answered=False)
    return dropped

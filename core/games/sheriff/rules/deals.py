"""Making, withdrawing and voiding offers, and naming prices.

An offer is paid only when a bag is settled on its terms, in `inspection`.
"""

from collections.abc import Callable

from core.engine import Seat
from core.games.sheriff.model.events import Offered, OfferedNothing, OfferLapsed, OfferWithdrawn, PriceAsked
from core.games.sheriff.model.goods import Cards
from core.games.sheriff.model.secrecy import offer_seen
from core.games.sheriff.model.state import Offer
from core.games.sheriff.model.step import SheriffStep


def offer(
    step: SheriffStep,
    author: Seat,
    bag: Seat,
    coins: int,
    stall: Cards = (),
    promised: Cards = (),
    inspect: Seat | None = None,
) -> None:
    drop(step, lambda old: old.author == author and old.bag == bag)
    state = step.state
    made = Offer(state.offers_made + 1, author, bag, coins, stall, promised, inspect)
    step.set(offers=(*state.offers, made), offers_made=made.id)
    if not made.opens:
        step.set_bag(bag, stood=False, answered=True)
    step.confide(
        (author, *state.judges(bag)),
        Offered(offer_seen(made, insider=True)),
        Offered(offer_seen(made, insider=False)),
    )


def withdraw(step: SheriffStep, seat: Seat, offer_id: int) -> None:
    drop(step, lambda old: old.id == offer_id)
    step.tell(OfferWithdrawn(seat, offer_id))


def ask(step: SheriffStep, officer: Seat, bag: Seat, coins: int) -> None:
    step.set_bag(bag, asked=coins, asks=step[bag].bag.asks + 1, stood=False, answered=False)
    step.tell(PriceAsked(officer, bag, coins))


def stand(step: SheriffStep, seat: Seat) -> None:
    drop(step, lambda old: old.author == old.bag == seat)
    step.set_bag(seat, stood=True, answered=True)
    step.tell(OfferedNothing(seat))


def lapse(step: SheriffStep, void: Callable[[Offer], bool]) -> None:
    for gone in drop(step, void):
        step.tell(OfferLapsed(gone.author, gone.id))


def drop(step: SheriffStep, void: Callable[[Offer], bool]) -> list[Offer]:
    """Removes and returns the offers that are `void`. Votes to accept them are removed too."""
    state = step.state
    dropped = list(filter(void, state.offers))
    if dropped:
        ids = {gone.id for gone in dropped}
        step.set(
            offers=tuple(live for live in state.offers if live.id not in ids),
            votes=tuple(vote for vote in state.votes if vote.offer not in ids),
        )
    for gone in dropped:
        if not gone.opens:
            step.set_bag(gone.bag, answered=False)
    return dropped

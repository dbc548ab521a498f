"""Bargaining. Nothing here moves a coin: a deal closes only when a bag is settled on its terms."""

from collections.abc import Callable

from core.engine import Seat
from core.games.sheriff.model.events import Offered, OfferedNothing, OfferLapsed, OfferWithdrawn, PriceAsked
from core.games.sheriff.model.goods import Cards
from core.games.sheriff.model.secrecy import offer_seen
from core.games.sheriff.model.state import Offer
from core.games.sheriff.model.table import Table


def offer(
    table: Table,
    author: Seat,
    bag: Seat,
    coins: int,
    stall: Cards = (),
    promised: Cards = (),
    inspect: Seat | None = None,
) -> None:
    drop(table, lambda old: old.author == author and old.bag == bag)
    state = table.state
    made = Offer(state.offers_made + 1, author, bag, coins, stall, promised, inspect)
    table.change(offers=(*state.offers, made), offers_made=made.id)
    if not made.opens:
        table.change_bag(bag, stood=False, answered=True)
    table.confide(
        (author, *state.judges(bag)),
        Offered(offer_seen(made, insider=True)),
        Offered(offer_seen(made, insider=False)),
    )


def withdraw(table: Table, seat: Seat, offer_id: int) -> None:
    drop(table, lambda old: old.id == offer_id)
    table.tell(OfferWithdrawn(seat, offer_id))


def ask(table: Table, officer: Seat, bag: Seat, coins: int) -> None:
    table.change_bag(bag, asked=coins, asks=table[bag].bag.asks + 1, stood=False, answered=False)
    table.tell(PriceAsked(officer, bag, coins))


def stand(table: Table, seat: Seat) -> None:
    drop(table, lambda old: old.author == old.bag == seat)
    table.change_bag(seat, stood=True, answered=True)
    table.tell(OfferedNothing(seat))


def lapse(table: Table, void: Callable[[Offer], bool]) -> None:
    for gone in drop(table, void):
        table.tell(OfferLapsed(gone.author, gone.id))


def drop(table: Table, void: Callable[[Offer], bool]) -> list[Offer]:
    """Takes offers off the table, and with them any vote to accept them."""
    state = table.state
    dropped = list(filter(void, state.offers))
    if dropped:
        ids = {gone.id for gone in dropped}
        table.change(
            offers=tuple(live for live in state.offers if live.id not in ids),
            votes=tuple(vote for vote in state.votes if vote.offer not in ids),
        )
    for gone in dropped:
        if not gone.opens:
            table.change_bag(gone.bag, answered=False)
    return dropped

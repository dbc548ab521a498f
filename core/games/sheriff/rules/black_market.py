"""Once a round, after their bag is settled, a merchant may fill an order with three like contraband."""

from functools import cache

from core.engine import Seat
from core.games.sheriff.model.events import OrderFilled, TradeSkipped
from core.games.sheriff.model.goods import ORDER_SIZE, ORDERS, Cards, Good, contraband, value, without
from core.games.sheriff.model.state import Seats, State, Trade
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import deck, purse


@cache
def on_top(for_sale: Cards) -> Cards:
    tops: dict[Good, Good] = {}
    for card in for_sale:
        tops.setdefault(ORDERS[card].good, card)
    return tuple(tops.values())


def price(order: Good) -> Cards:
    return (ORDERS[order].good,) * ORDER_SIZE


def fillable(orders: Cards, held: Cards) -> Cards:
    return tuple(order for order in orders if held.count(ORDERS[order].good) >= ORDER_SIZE)


def profit(order: Good) -> int:
    return ORDERS[order].value - value(price(order))


def customers(state: State) -> Seats:
    """Whom the round's end waits for. It goes by the public count, or waiting would tell the kinds."""
    return tuple(
        seat
        for seat in (state.traders if state.orders else ())
        if not state.merchants[seat].traded and len(contraband(state.merchants[seat].stall)) >= ORDER_SIZE
    )


def last_call(table: Table) -> bool:
    """True while the round must wait, so that the last bag's merchant has a chance like the rest."""
    if waiting := bool(customers(table.state)):
        table.change(phase="black_market")
    return waiting


def trade(table: Table, seat: Seat, order: Good) -> None:
    state = table.state
    table.tell(OrderFilled(seat, order))
    table.change(orders=without(state.orders, (order,)))
    table.change(trades=(*state.trades, Trade(state.round, seat, order)))
    table.change_merchant(seat, traded=True)
    purse.take(table, seat, cards=price(order))
    purse.give(table, (seat,), cards=(order,))
    deck.discard(table, price(order))


def skip(table: Table, seat: Seat) -> None:
    table.change_merchant(seat, traded=True)
    table.tell(TradeSkipped(seat))

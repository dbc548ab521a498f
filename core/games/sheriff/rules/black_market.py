"""Once a round, after their bag is settled, a merchant may fill an order with three like contraband."""

from core.engine import Seat
from core.games.sheriff.model.events import OrderFilled, TradeSkipped
from core.games.sheriff.model.goods import ORDER_SIZE, ORDERS, Cards, Good, contraband, value, without
from core.games.sheriff.model.state import Seats, State, Trade
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deck, purse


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


def await_customers(step: SheriffStep) -> bool:
    """True while the round must wait, so that the last bag's merchant has a chance like the rest."""
    if waiting := bool(customers(step.state)):
        step.set(phase="black_market")
    return waiting


def trade(step: SheriffStep, seat: Seat, order: Good) -> None:
    state = step.state
    step.tell(OrderFilled(seat, order))
    step.set(orders=without(state.orders, (order,)))
    step.set(trades=(*state.trades, Trade(state.round, seat, order)))
    step.set_merchant(seat, traded=True)
    purse.take(step, seat, cards=price(order))
    purse.give(step, (seat,), cards=(order,))
    deck.discard(step, price(order))


def skip(step: SheriffStep, seat: Seat) -> None:
    step.set_merchant(seat, traded=True)
    step.tell(TradeSkipped(seat))

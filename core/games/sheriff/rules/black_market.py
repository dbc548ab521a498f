"""The black market.

Once a round, after their bag is settled, a merchant may trade three contraband cards of one kind for an
order.
"""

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
    """Returns the merchants who may be able to trade, whom the round's end waits for.

    It counts contraband of any kind, because waiting only for real sets would give the kinds away.
    """
    return tuple(
        seat
        for seat in (state.traders if state.orders else ())
        if not state.merchants[seat].traded and len(contraband(state.merchants[seat].stall)) >= ORDER_SIZE
    )


def await_customers(step: SheriffStep) -> bool:
    """Holds the round open while someone may still trade, and returns whether it did.

    This gives the merchant whose bag was settled last the same chance as the others.
    """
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

from core.engine import Seat
from core.games.sheriff.model.events import Exchanged, MarketOpened
from core.games.sheriff.model.goods import Cards, in_order, without
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import deck


def open_market(table: Table, first: Seat) -> None:
    traders = table.state.traders
    start = traders.index(first)
    table.change(queue=traders[start:] + traders[:start])
    table.tell(MarketOpened(table.state.officers[0], first))


def exchange(table: Table, seat: Seat, cards: Cards) -> None:
    table.change_merchant(seat, hand=without(table[seat].hand, cards), discarded=cards)
    table.tell(Exchanged(seat, cards))
    deck.add_to_hand(table, seat, _replacements(table, cards))
    table.change(queue=table.state.queue[1:])
    if not table.state.queue:
        deck.discard(table, table.state.discards)
        table.change(phase="packing", discards=())


def _replacements(table: Table, cards: Cards) -> Cards:
    """Always as many as were put down: when all else runs out, the merchant's own come back."""
    drawn = deck.draw(table, len(cards))
    waiting = [table.state.discards, cards]
    while len(drawn) < len(cards):
        drawn += deck.draw_anew(table, waiting.pop(0), len(cards) - len(drawn))
    table.change(discards=in_order(card for heap in waiting for card in heap))
    return drawn

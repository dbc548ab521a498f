from core.engine import Seat, only
from core.games.sheriff.model.events import DeckShuffled, Drew
from core.games.sheriff.model.goods import Cards, Good, in_order
from core.games.sheriff.model.state import Seats
from core.games.sheriff.model.table import Table


def draw(table: Table, count: int) -> Cards:
    """Fewer than asked if both the deck and the pile run out."""
    drawn = _off_the_top(table, count)
    if len(drawn) < count:
        pile = table.state.pile + table.state.buried
        table.change(pile=(), buried=())
        drawn += draw_anew(table, pile, count - len(drawn))
    return drawn


def draw_anew(table: Table, cards: Cards, count: int) -> Cards:
    """Shuffles these cards into a deck in place of the empty one, and draws from it."""
    if cards:
        table.change(deck=table.chance.shuffled(cards))
        table.tell(DeckShuffled(len(cards)))
    return _off_the_top(table, count)


def _off_the_top(table: Table, count: int) -> Cards:
    deck = table.state.deck
    table.change(deck=deck[count:])
    return deck[:count]


def discard(table: Table, cards: Cards) -> None:
    if cards:
        table.change(pile=in_order(table.state.pile + cards))


def add_to_hand(table: Table, seat: Seat, cards: Cards) -> None:
    if cards:
        table.change_merchant(seat, hand=in_order(table[seat].hand + cards))
        table.tell(Drew(seat, in_order(cards)), only(seat))


def refill(table: Table, seats: Seats) -> None:
    """Deals a card at a time round the table, so that a shortage is shared."""
    lacking = {seat: table.state.rules.hand - len(table[seat].hand) for seat in seats}
    order = [seat for lap in range(max(lacking.values())) for seat in seats if lap < lacking[seat]]
    dealt: dict[Seat, list[Good]] = {seat: [] for seat in seats}
    for seat, card in zip(order, draw(table, len(order)), strict=False):
        dealt[seat].append(card)
    for seat, cards in dealt.items():
        add_to_hand(table, seat, tuple(cards))

"""Drawing, discarding and reshuffling cards."""

from core.engine import Seat, only
from core.games.sheriff.model.events import DeckShuffled, Drew
from core.games.sheriff.model.goods import Cards, Good, in_order
from core.games.sheriff.model.state import Seats
from core.games.sheriff.model.step import SheriffStep


def draw(step: SheriffStep, count: int) -> Cards:
    """Draws cards, reshuffling the pile if needed. It returns fewer than asked if the pile runs out too."""
    drawn = _off_the_top(step, count)
    if len(drawn) < count:
        pile = step.state.pile + step.state.buried
        step.set(pile=(), buried=())
        drawn += draw_anew(step, pile, count - len(drawn))
    return drawn


def draw_anew(step: SheriffStep, cards: Cards, count: int) -> Cards:
    """Shuffles these cards into a deck in place of the empty one, and draws from it."""
    if cards:
        step.set(deck=step.chance.shuffled(cards))
        step.tell(DeckShuffled(len(cards)))
    return _off_the_top(step, count)


def _off_the_top(step: SheriffStep, count: int) -> Cards:
    deck = step.state.deck
    step.set(deck=deck[count:])
    return deck[:count]


def discard(step: SheriffStep, cards: Cards) -> None:
    if cards:
        step.set(pile=in_order(step.state.pile + cards))


def add_to_hand(step: SheriffStep, seat: Seat, cards: Cards) -> None:
    if cards:
        step.set_merchant(seat, hand=in_order(step[seat].hand + cards))
        step.tell(Drew(seat, in_order(cards)), only(seat))


def refill(step: SheriffStep, seats: Seats) -> None:
    """Fills these seats' hands one card at a time in turn, so that a shortage of cards is shared."""
    lacking = {seat: step.state.rules.hand - len(step[seat].hand) for seat in seats}
    order = [seat for lap in range(max(lacking.values())) for seat in seats if lap < lacking[seat]]
    dealt: dict[Seat, list[Good]] = {seat: [] for seat in seats}
    for seat, card in zip(order, draw(step, len(order)), strict=False):
        dealt[seat].append(card)
    for seat, cards in dealt.items():
        add_to_hand(step, seat, tuple(cards))

"""The market, in which each merchant in turn exchanges cards.

With `together` all choose first, and the turns are played once the last has, so that neither the deck's size
nor a discard tells one merchant what another chose.
"""

from core.engine import Seat
from core.games.sheriff.model.events import ExchangeChosen, Exchanged, MarketOpened
from core.games.sheriff.model.goods import Cards, in_order, without
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deck


def open_market(step: SheriffStep, first: Seat) -> None:
    traders = step.state.traders
    start = traders.index(first)
    step.set(queue=traders[start:] + traders[:start])
    step.tell(MarketOpened(step.state.officers[0], first))


def exchange(step: SheriffStep, seat: Seat, cards: Cards) -> None:
    if not step.state.rules.together:
        _play_turn(step, seat, cards)
        return
    step.set_merchant(seat, exchange=cards)
    if step.state.choosing:
        step.tell(ExchangeChosen(seat))
        return
    for trader in step.state.traders:
        _play_turn(step, trader, step[trader].exchange or ())


def _play_turn(step: SheriffStep, seat: Seat, cards: Cards) -> None:
    step.set_merchant(seat, hand=without(step[seat].hand, cards), discarded=cards, exchange=None)
    step.tell(Exchanged(seat, cards))
    deck.add_to_hand(step, seat, _replacements(step, cards))
    step.set(queue=step.state.queue[1:])
    if not step.state.queue:
        deck.discard(step, step.state.discards)
        step.set(phase="packing", discards=())


def _replacements(step: SheriffStep, cards: Cards) -> Cards:
    """Draws as many cards as were discarded.

    If the deck and the pile run out, this market's discards are reshuffled, and the merchant's own last of
    all.
    """
    drawn = deck.draw(step, len(cards))
    waiting = [step.state.discards, cards]
    while len(drawn) < len(cards):
        drawn += deck.draw_anew(step, waiting.pop(0), len(cards) - len(drawn))
    step.set(discards=in_order(card for heap in waiting for card in heap))
    return drawn

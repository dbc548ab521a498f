"""Packing and declaring a bag, and the defaults for a merchant who runs out of time."""

from core.engine import Seat
from core.games.sheriff.model.events import BagSealed, Declared
from core.games.sheriff.model.goods import BAG_SIZE, GOODS, LEGAL, VALUE, Cards, Good, legal, without
from core.games.sheriff.model.state import Bag
from core.games.sheriff.model.step import SheriffStep


def pack(step: SheriffStep, seat: Seat, cards: Cards) -> None:
    step.set_merchant(seat, hand=without(step[seat].hand, cards), bag=Bag(cards, len(cards)))
    step.tell(BagSealed(seat))
    if not step.state.packing:
        step.set(phase="declaring", queue=step.state.traders)


def declare(step: SheriffStep, seat: Seat, good: Good) -> None:
    """With `together`, the declaration is kept secret until every merchant has made one."""
    if not step.state.rules.together:
        _play_turn(step, seat, good)
        return
    step.set_bag(seat, claim=good)
    if not step.state.packing:
        step.set(queue=step.state.traders)
        for trader in step.state.traders:
            claim = step[trader].bag.claim
            assert claim
            _play_turn(step, trader, claim)


def _play_turn(step: SheriffStep, seat: Seat, good: Good) -> None:
    step.set_bag(seat, declared=good, claim=None)
    step.tell(Declared(seat, good, step[seat].bag.size))
    queue = step.state.queue[1:]
    step.set(queue=queue, phase="declaring" if queue else "inspection")


def simple_bag(hand: Cards) -> Cards:
    """Returns the hand's most numerous legal kind, the dearer on a tie, or else its card with the least
    penalty.
    """
    if goods := legal(hand):
        best = max(goods, key=lambda good: (goods.count(good), VALUE[good]))
        return (best,) * min(goods.count(best), BAG_SIZE)
    return (min(hand, key=lambda card: GOODS[card].penalty),)


def simple_declaration(bag: Cards) -> Good:
    return max(LEGAL, key=bag.count)

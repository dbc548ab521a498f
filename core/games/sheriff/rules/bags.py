from core.engine import Seat
from core.games.sheriff.model.events import BagSealed, Declared
from core.games.sheriff.model.goods import BAG_SIZE, GOODS, LEGAL, VALUE, Cards, Good, legal, without
from core.games.sheriff.model.state import Bag
from core.games.sheriff.model.table import Table


def pack(table: Table, seat: Seat, cards: Cards) -> None:
    table.change_merchant(seat, hand=without(table[seat].hand, cards), bag=Bag(cards, len(cards)))
    table.tell(BagSealed(seat))
    if not table.state.unsealed:
        table.change(phase="declaring", queue=table.state.traders)


def declare(table: Table, seat: Seat, good: Good) -> None:
    table.change_bag(seat, declared=good)
    table.tell(Declared(seat, good, table[seat].bag.size))
    queue = table.state.queue[1:]
    table.change(queue=queue, phase="declaring" if queue else "inspection")


def simple_bag(hand: Cards) -> Cards:
    """The most numerous legal kind, the dearer on a tie, or else the card that risks least."""
    if goods := legal(hand):
        best = max(goods, key=lambda good: (goods.count(good), VALUE[good]))
        return (best,) * min(goods.count(best), BAG_SIZE)
    return (min(hand, key=lambda card: GOODS[card].penalty),)


def simple_declaration(bag: Cards) -> Good:
    return max(LEGAL, key=bag.count)

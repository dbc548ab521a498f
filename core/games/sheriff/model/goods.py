"""The cards, their values, and functions on sets of them.

A set of cards is a tuple in the order of `GOODS`, so that its order gives nothing away.
"""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

Good = str
Cards = tuple[Good, ...]


class Kind(Struct, frozen=True):
    value: int
    penalty: int
    copies: tuple[int, int]
    """How many are in the deck for three players, and how many in the deck for more."""
    title: Good | None = None
    weight: int = 0
    """How many goods it counts as in the race for that title."""


GOODS: dict[Good, Kind] = {
    "apples": Kind(2, 2, (48, 48), "apples", 1),
    "cheese": Kind(3, 2, (36, 36), "cheese", 1),
    "bread": Kind(3, 2, (0, 36), "bread", 1),
    "chickens": Kind(4, 2, (24, 24), "chickens", 1),
    "pepper": Kind(6, 4, (18, 22)),
    "mead": Kind(7, 4, (16, 21)),
    "silk": Kind(8, 4, (9, 12)),
    "crossbows": Kind(9, 4, (5, 5)),
    "green_apples": Kind(4, 3, (2, 2), "apples", 2),
    "golden_apples": Kind(6, 4, (1, 2), "apples", 3),
    "gouda": Kind(6, 4, (2, 2), "cheese", 2),
    "blue_cheese": Kind(9, 5, (0, 1), "cheese", 3),
    "rye": Kind(6, 4, (0, 2), "bread", 2),
    "pumpernickel": Kind(9, 5, (0, 1), "bread", 3),
    "royal_rooster": Kind(8, 4, (1, 2), "chickens", 2),
}
LEGAL: Cards = tuple(good for good, kind in GOODS.items() if kind.weight == 1)
ROYAL: Cards = tuple(good for good, kind in GOODS.items() if kind.weight > 1)
CONTRABAND = frozenset(GOODS) - frozenset(LEGAL)

FACE_DOWN: Good = "contraband"
"""Stands, in views and events, for a contraband card whose kind the viewer may not know."""


class Order(Struct, frozen=True):
    """A card of the black market, bought with contraband of one kind. It lies face up on a stall."""

    good: Good
    value: int


ORDERS: dict[Good, Order] = {
    f"{good}_{price}": Order(good, price)
    for good, prices in {"pepper": (30, 27), "mead": (32, 29), "silk": (34, 31)}.items()
    for price in prices
}

VALUE: dict[Good, int] = {
    **{good: kind.value for good, kind in GOODS.items()},
    FACE_DOWN: 0,
    **{card: order.value for card, order in ORDERS.items()},
}
RANK: dict[Good, int] = {card: rank for rank, card in enumerate(VALUE)}

BAG_SIZE = 5
EXCHANGE_SIZE = 5
ORDER_SIZE = 3


class Tally(dict[Good, int]):
    """Cards counted by kind. It is never changed, so that a view can be hashed."""

    __slots__ = ("cards",)

    def __init__(self, cards: Cards) -> None:
        super().__init__({good: cards.count(good) for good in dict.fromkeys(cards)})
        self.cards = cards

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.cards)


def deck_counts(seats: int, royal: bool) -> dict[Good, int]:
    """Returns how many cards of each kind the deck starts with. Kinds that it lacks are left out."""
    counts = {good: kind.copies[seats > 3] for good, kind in GOODS.items() if royal or good not in ROYAL}
    return {good: count for good, count in counts.items() if count}


def full_deck(seats: int, royal: bool) -> Cards:
    return tuple(Counter(deck_counts(seats, royal)).elements())


def in_order(cards: Iterable[Good]) -> Cards:
    return tuple(sorted(cards, key=RANK.__getitem__))


def kinds_of(cards: Cards) -> Cards:
    return tuple(dict.fromkeys(cards))


def value(cards: Cards) -> int:
    return sum(map(VALUE.__getitem__, cards))


def penalty(cards: Cards) -> int:
    return sum(GOODS[card].penalty for card in cards)


def legal(cards: Cards) -> Cards:
    return tuple(filter(LEGAL.__contains__, cards))


def contraband(cards: Cards) -> Cards:
    return tuple(filter(CONTRABAND.__contains__, cards))


def orders(cards: Cards) -> Cards:
    return tuple(filter(ORDERS.__contains__, cards))


def face_down(cards: Cards) -> Cards:
    """Returns the cards as everyone may see them, with the kinds of contraband hidden."""
    return tuple([FACE_DOWN if card in CONTRABAND else card for card in cards])


def as_pepper(cards: Cards) -> Cards:
    """Replaces all contraband with pepper, the commonest kind, so that a sum of the cards is safe to show."""
    return tuple("pepper" if card in CONTRABAND else card for card in cards)


def without(cards: Cards, taken: Cards) -> Cards:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def found_in(cards: Cards, wanted: Cards) -> Cards:
    """Returns those of the wanted cards that are among `cards`."""
    return tuple(good for good in kinds_of(wanted) for _ in range(min(cards.count(good), wanted.count(good))))


class Findings(Struct, frozen=True):
    """What opening a bag shows. The sheriff pays the fine if nothing is seized, else the merchant does."""

    kept: Cards
    seized: Cards
    fine: int


def search(cards: Cards, declared: Good) -> Findings:
    kept = (declared,) * cards.count(declared)
    seized = without(cards, kept)
    return Findings(kept, seized, penalty(seized or kept))

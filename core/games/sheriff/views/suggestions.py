"""Ready-made values for each form, best first, so that a common move takes one tap."""

from collections.abc import Iterable
from functools import lru_cache

from core.engine import Scalar, Values
from core.games.sheriff.model.goods import (
    BAG_SIZE,
    EXCHANGE_SIZE,
    LEGAL,
    VALUE,
    Cards,
    contraband,
    in_order,
    kinds_of,
    legal,
    orders,
    value,
)
from core.games.sheriff.rules.bags import simple_bag
from core.games.sheriff.rules.debts import cheapest_cover

SUMS = (3, 5, 7, 10)


def exchanges(hand: Cards) -> tuple[Values, ...]:
    """Suggests discarding all but the best legal kind, keeping the contraband or not, or nothing."""
    best = simple_bag(hand)[0]
    others = sorted(
        (card for card in hand if card != best), key=lambda card: (card not in LEGAL, VALUE[card])
    )
    spare = tuple(others[:EXCHANGE_SIZE])
    return _cards(filter(None, (legal(spare), spare)), ())


def bags(hand: Cards) -> tuple[Values, ...]:
    """Suggests the simple bag, the same with the dearest contraband, and the same with all that fits."""
    simple = simple_bag(hand)
    cover = legal(simple)[: BAG_SIZE - 1]
    smuggled = tuple(sorted(contraband(hand), key=VALUE.__getitem__, reverse=True))
    daring = (cover + smuggled[:1], (cover + smuggled)[:BAG_SIZE]) if smuggled else ()
    return _cards((simple,), *daring)


def declarations(bag: Cards, goods: Cards) -> tuple[Values, ...]:
    return each("good", sorted(goods, key=lambda good: (-bag.count(good), -VALUE[good] * (good in bag))))


def payments(cards: Cards, owed: int, paid: Cards) -> tuple[Values, ...]:
    """Suggests cards to pay with, those of the cheapest cover first.

    The ranking includes the cards already paid, so that the buttons keep their order between payments.
    """
    sort = next(sort for sort in (legal, contraband, orders) if sort(cards))
    at_first = in_order(cards + sort(paid))
    ranked = kinds_of(cheapest_cover(at_first, owed + value(sort(paid))) + at_first)
    return each("card", (kind for kind in ranked if kind in cards))


@lru_cache
def sums(purse: int) -> tuple[Values, ...]:
    return tuple({"coins": coins} for coins in dict.fromkeys(min(coins, purse) for coins in SUMS) if coins)


def prices(purse: int, goods: Cards) -> tuple[Values, ...]:
    """Suggests sums or, for a merchant who has no coins, one card of each kind on the stall."""
    return sums(purse) or each("stall", kinds_of(goods))


def each(field: str, options: Iterable[Scalar]) -> tuple[Values, ...]:
    return tuple({field: (option,)} for option in options)


def _cards(first: Iterable[Cards], *rest: Cards) -> tuple[Values, ...]:
    return tuple({"cards": cards} for cards in dict.fromkeys(map(in_order, (*first, *rest))))

"""A merchant's moves before the inspection: the exchange, the bag and the declaration."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, inf

from msgspec.structs import astuple

from core.engine import Move
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.strategy import Appraiser, BagPoints
from core.games.sheriff.computer.worth import HIDDEN_VALUE, Worth, draw_odds
from core.games.sheriff.model.goods import (
    BAG_SIZE,
    CONTRABAND,
    GOODS,
    Cards,
    Good,
    contraband,
    kinds_of,
    legal,
    search,
    without,
)

FINE = GOODS["apples"].penalty
CONTRABAND_FINE = GOODS["pepper"].penalty

Extra = tuple[float, int]
"""The worth and the penalty of an undeclared card."""


def _fill(
    points: BagPoints, cover: float, count: int, extras: Sequence[Extra], most: int
) -> tuple[float, int]:
    """Returns the points to expect, and how many extras to hide behind `count` cards worth `cover`."""
    best = (points(count, cover, 0, 0) if count else -inf, 0)
    hidden, fine = 0.0, 0
    for number, (worth, penalty) in enumerate(extras[: min(most, BAG_SIZE - count)], 1):
        hidden, fine = hidden + worth, fine + penalty
        if (expected := points(count + number, cover, hidden, fine)) > best[0]:
            best = (expected, number)
    return best


def pack(me: Player, appraiser: Appraiser) -> Move:
    hand = me.own.hand
    extra = {card: (appraiser.worth.of(card), GOODS[card].penalty) for card in kinds_of(hand)}
    dearest = tuple(sorted(hand, key=extra.__getitem__, reverse=True))
    safest = tuple(sorted(dearest, key=lambda card: extra[card][1]))
    bags = []
    for good in legal(me.view.rules.kinds):
        points = appraiser.at_gate(good, me.merchant.discarded or ())
        for ordered in dict.fromkeys((dearest, safest)):
            others = [card for card in ordered if card != good]
            extras = [extra[card] for card in others]
            for count in range(min(hand.count(good), BAG_SIZE) + 1):
                cover = appraiser.worth.of(good, count)
                expected, hidden = _fill(points, cover, count, extras, appraiser.most_hidden)
                bags.append((expected, (good,) * count + tuple(others[:hidden])))
    return Move("pack", {}, {"cards": max(bags)[1]})


def declare(me: Player, appraiser: Appraiser) -> Move:
    """Declares the truth if the bag is of one legal kind, and otherwise the lie that promises most."""
    bag, worth = me.own.bag, appraiser.worth

    def merit(good: Good) -> tuple[bool, float]:
        kept, seized, fine = astuple(search(bag, good))
        points = appraiser.at_gate(good, me.merchant.discarded or ())
        return not seized, points(len(bag), worth.of_all(kept), worth.of_all(seized), fine)

    return Move("declare", {}, {"good": (max(legal(me.view.rules.kinds), key=merit),)})


def exchange(me: Player, appraiser: Appraiser) -> Move:
    odds, hand = draw_odds(me), me.own.hand
    smuggled = sum(odds[card] for card in odds if card in CONTRABAND)
    plans = []
    for good in _promising(hand, appraiser.worth, odds):
        covers = [appraiser.worth.of(good, count) for count in range(BAG_SIZE + 1)]
        valued: dict[BagPoints, _HandValues] = {}
        for spare in _spares(hand, good, appraiser.worth, me.skill.swaps):
            at_gate, kept = appraiser.at_gate(good, spare), without(hand, spare)
            hand_values = valued.setdefault(
                at_gate, _HandValues(at_gate, covers, len(hand), appraiser.most_hidden)
            )
            count, hidden = kept.count(good), len(contraband(kept))
            draws = _draws(len(spare), round(odds[good], 2), round(smuggled, 2))
            points = sum(
                [chance * hand_values[count + more, hidden + extra] for more, extra, chance in draws]
            )
            plans.append((points + me.noise() / 3, spare))
    return Move("exchange", {}, {"cards": max(plans)[1]})


def _promising(hand: Cards, worth: Worth, odds: dict[Good, float]) -> list[Good]:
    """The two legal kinds that are best to collect."""

    def promise(good: Good) -> float:
        held = hand.count(good)
        return (held + odds[good] * (len(hand) - held)) * (worth.of(good, 3) / 3 + 1)

    return sorted(legal(tuple(odds)), key=promise, reverse=True)[:2]


def _spares(hand: Cards, good: Good, worth: Worth, most: int) -> list[Cards]:
    """Returns possible discards: all but this kind, all but it and the contraband, or all legal cards."""
    others = tuple(sorted((card for card in hand if card != good), key=worth.of))
    heaps = (others, legal(others), legal(others) + (good,) * hand.count(good))
    return list(dict.fromkeys(heap[:most] for heap in heaps))


class _HandValues(dict[tuple[int, int], float]):
    """The points to expect from a hand, by how many of one legal kind and how much contraband it holds."""

    FILLER: Extra = (5, FINE)
    """A legal card of some other kind."""

    def __init__(self, points: BagPoints, covers: Sequence[float], size: int, most_hidden: int) -> None:
        # Hands that differ by a card can pack mostly the same bags.
        self._points = cache(points)
        self._covers, self._size, self._most_hidden = covers, size, most_hidden

    def __missing__(self, held: tuple[int, int]) -> float:
        count, hidden = held
        dear, safe = [(HIDDEN_VALUE, CONTRABAND_FINE)] * hidden, [self.FILLER] * (self._size - count - hidden)
        count = min(count, BAG_SIZE)
        points = self[held] = max(
            _fill(self._points, self._covers[count], count, extras, self._most_hidden)[0]
            for extras in ((dear + safe, safe) if dear and safe else (dear + safe,))
        )
        return points


@lru_cache(2048)
def _draws(cards: int, wanted: float, smuggled: float) -> list[tuple[int, int, float]]:
    """Each likely number of the wanted kind and of contraband among so many new cards, with its chance."""
    rest = max(0, 1 - wanted - smuggled)
    ways = [
        (a, b, comb(cards, a) * comb(cards - a, b) * wanted**a * smuggled**b * rest ** (cards - a - b))
        for a in range(cards + 1)
        for b in range(cards - a + 1)
    ]
    likely = [way for way in ways if way[2] > 0.015]
    total = sum(way[2] for way in likely)
    return [(a, b, chance / total) for a, b, chance in likely]

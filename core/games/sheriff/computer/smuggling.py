"""A merchant's moves before the inspection: the exchange, the bag and the declaration."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, inf

from core.engine import Move
from core.games.sheriff.computer.officers import InspectionRisk
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import HIDDEN_VALUE, Worth, bags_left, draw_odds
from core.games.sheriff.model.goods import (
    BAG_SIZE,
    CONTRABAND,
    GOODS,
    Cards,
    Good,
    contraband,
    kinds_of,
    legal,
    without,
)

REPUTATION_COST = 0.3
"""Points that a lie costs for each bag still to come, in higher prices and more searches."""
BOLDNESS = 3
"""Points that the boldest character adds to any lie, and the most timid takes off."""
SIZE_PENALTY = {3: -1, 4: 1, 5: 5.5}
"""The average points that a lie costs, by the size of its bag.

A full bag pays best and is rarely honest, so without this people would learn to open just those.
"""
WATCHFUL = 0.3
"""`SIZE_PENALTY` is scaled down for officers who are less likely than this to open a full bag."""
FINE = GOODS["apples"].penalty
CONTRABAND_FINE = GOODS["pepper"].penalty

Extra = tuple[float, int]
"""The worth and the penalty of an undeclared card."""


class Packer:
    """Estimates the points of the bags that this merchant might pack."""

    def __init__(self, me: Player) -> None:
        self.worth, self._inspection = Worth(me), InspectionRisk(me)
        self._daring = BOLDNESS * me.nerve - REPUTATION_COST * bags_left(me.view) + 2 * me.noise()
        self._caution = me.skill.caution if me.memory else 1
        appetite = 1 + int(me.chance.fraction() * (3 + 1.5 * me.nerve))
        self._most_hidden = appetite if me.skill.modest else BAG_SIZE
        _, risk = self._inspection.risks(BAG_SIZE, lie=True)[0]
        self._stealth = 0 if me.skill.modest else 2 * me.chance.fraction() * min(1, risk / WATCHFUL)

    def best(self, cover: float, count: int, extras: Sequence[Extra]) -> tuple[float, int]:
        """The points to expect, and how many extras to hide behind `count` cards worth `cover`."""
        inspection = self._inspection
        best = (
            cover - inspection.expected_loss(count, -FINE * count * inspection.coin) if count else -inf,
            0,
        )
        hidden, fine = 0.0, 0
        for number, (worth, penalty) in enumerate(extras[: min(self._most_hidden, BAG_SIZE - count)], 1):
            hidden, fine = hidden + worth, fine + penalty
            expected_loss = self._caution * inspection.expected_loss(
                count + number, hidden + fine * inspection.coin
            )
            points = (
                cover
                + hidden
                + self._daring
                - expected_loss
                - self._stealth * SIZE_PENALTY.get(count + number, 0)
            )
            if points > best[0]:
                best = (points, number)
        return best


def pack(me: Player) -> Move:
    packer, hand = Packer(me), me.own.hand
    worth = {card: packer.worth.of(card) for card in kinds_of(hand)}
    dearest = sorted(hand, key=worth.__getitem__, reverse=True)
    bags = []
    for good in legal(me.view.rules.kinds):
        others = [card for card in dearest if card != good]
        extras = [(worth[card], GOODS[card].penalty) for card in others]
        for count in range(min(hand.count(good), BAG_SIZE) + 1):
            points, hidden = packer.best(packer.worth.of(good, count), count, extras)
            bags.append((points, (good,) * count + tuple(others[:hidden])))
    return Move("pack", {}, {"cards": max(bags)[1]})


def declare(me: Player) -> Move:
    """Declares the kind that saves most in a search.

    A tie goes to a kind that this merchant did not discard.
    """
    worth, bag = Worth(me), me.own.bag
    discarded = me.merchant.discarded or ()

    def merit(good: Good) -> tuple[float, bool]:
        return worth.of(good, bag.count(good)) + FINE * bag.count(good), good not in discarded

    return Move("declare", {}, {"good": (max(legal(me.view.rules.kinds), key=merit),)})


def exchange(me: Player) -> Move:
    packer, odds, hand = Packer(me), draw_odds(me), me.own.hand
    smuggled = sum(odds[card] for card in odds if card in CONTRABAND)
    plans = []
    for good in _promising(hand, packer.worth, odds):
        hand_values = _HandValues(packer, good, len(hand))
        for spare in _spares(hand, good, packer.worth, me.skill.swaps):
            kept = without(hand, spare)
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

    FILLER: Extra = (4, FINE)
    """A legal card of some other kind."""

    def __init__(self, packer: Packer, good: Good, size: int) -> None:
        self._packer, self._size = packer, size
        self._covers = [packer.worth.of(good, count) for count in range(BAG_SIZE + 1)]

    def __missing__(self, held: tuple[int, int]) -> float:
        count, hidden = held
        extras = [(HIDDEN_VALUE, CONTRABAND_FINE)] * hidden + [self.FILLER] * (self._size - count - hidden)
        count = min(count, BAG_SIZE)
        points = self[held] = self._packer.best(self._covers[count], count, extras)[0]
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

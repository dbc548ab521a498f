"""Pools and successes. A result is the number of successes, where 3 stands for three or more."""

from collections.abc import Sequence
from math import comb

from core.engine import Chance

FIRST_POOL = 2
LARGEST_POOL = 12
LOWEST_SUCCESS = 5
BEST = 2
TOO_MANY = 3


def throw(count: int, chance: Chance) -> tuple[int, ...]:
    return tuple(chance.die() for _ in range(count))


def successes(dice: Sequence[int]) -> int:
    return sum(die >= LOWEST_SUCCESS for die in dice)


def result_of(dice: Sequence[int]) -> int:
    return min(successes(dice), TOO_MANY)


def bounded(pool: int) -> int:
    """Keeps a pool's size between 1 and `LARGEST_POOL`."""
    return max(1, min(pool, LARGEST_POOL))


def refilled(dice: Sequence[int]) -> int:
    """The pool after this roll."""
    hits = successes(dice)
    gain = 3 if hits == 0 else 1 if hits == len(dice) else 2
    return bounded(len(dice) - hits + gain)


def chance_of(hits: int, pool: int) -> float:
    """The chance of exactly this many successes."""
    return comb(pool, hits) * 2.0 ** (pool - hits) / 3.0**pool


def odds(pool: int, already: int = 0) -> tuple[float, ...]:
    """The chance of each result from rolling this many dice, on top of the successes already there."""
    chances = [0.0] * (TOO_MANY + 1)
    for hits in range(pool + 1):
        chances[min(already + hits, TOO_MANY)] += chance_of(hits, pool)
    return tuple(chances)

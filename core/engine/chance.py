"""The seeded random numbers that rules and computer players use."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The random numbers for one step. The same seed gives the same numbers."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    @cached_property
    def _random(self) -> Random:
        # Most moves need no random number, so the generator is seeded only on first use.
        return Random(self._seed)

    def fraction(self) -> float:
        """Returns a number from 0 up to, but not including, 1."""
        return self._random.random()

    def die(self) -> int:
        return self._random.randint(1, 6)

    def pick(self, items: Sequence[T]) -> T:
        return self._random.choice(items)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        self._random.shuffle(pile)
        return tuple(pile)

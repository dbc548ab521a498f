"""How fast visitors may act. Each limit is well above what a real group needs, and counts on one server."""

import time
from collections.abc import Callable, Hashable

from cachetools import TTLCache

from core.engine.errors import TooFast

MOST_VISITORS_COUNTED = 100_000
DOUBLE_PRESS_SECONDS = 0.4
"""A press that follows the same person's last one this closely is an accident, on the page and in a chat."""


class Rate:
    """At most `most` in `seconds`, counted from each visitor's first."""

    def __init__(self, most: int, seconds: int, on: bool, now: Callable[[], float]) -> None:
        self._most = most
        self._seconds = seconds
        self._on = on
        self._now = now
        # A count is changed in place, since setting an item would restart its time.
        self._counts = TTLCache[Hashable, list[int]](MOST_VISITORS_COUNTED, seconds, timer=now)

    def check(self, visitor: Hashable) -> None:
        if self._on and self._counts.get(visitor, [0])[0] >= self._most:
            raise TooFast("too_fast", seconds=self._seconds)

    def spend(self, visitor: Hashable) -> None:
        if self._on:
            count = self._counts.setdefault(visitor, [0])
            if count[0] >= self._most:
                raise TooFast("too_fast", seconds=self._seconds)
            count[0] += 1


class Limits:
    def __init__(self, on: bool = True, now: Callable[[], float] = time.time) -> None:
        self.on = on
        # For each person
        self.moves = Rate(600, 60, on, now)
        self.lines = Rate(30, 60, on, now)
        self.rooms = Rate(30, 600, on, now)
        self.wrong_codes = Rate(30, 600, on, now)
        self.messages = Rate(3000, 60, on, now)
        # For each address, which a whole party may share
        self.requests = Rate(12_000, 60, on, now)
        self.sign_ins = Rate(300, 600, on, now)
        self.misses = Rate(100, 600, on, now)

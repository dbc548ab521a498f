"""Rate limits. Each is well above what a real group needs, and each server counts by itself."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from cachetools import LRUCache

from core.engine.errors import TooFast

MOST_VISITORS_COUNTED = 20_000
DOUBLE_PRESS_SECONDS = 0.4
"""A press that follows the same person's last one this closely is an accident, on the page and in a chat."""


@dataclass(slots=True)
class _Window:
    began: float
    count: int = 0


class RateLimit:
    """Allows each visitor `most` acts in a window of `seconds`, which begins with their first act."""

    def __init__(self, most: int, seconds: int, on: bool, now: Callable[[], float]) -> None:
        self._most = most
        self._seconds = seconds
        self._on = on
        self._now = now
        self._windows = LRUCache[Hashable, _Window](MOST_VISITORS_COUNTED)

    def check(self, visitor: Hashable) -> None:
        """Raises `TooFast` if the visitor has no act left, and counts nothing."""
        self._refuse_if_full(self._window(visitor, self._now()))

    def spend(self, visitor: Hashable, at: float | None = None) -> None:
        """Counts one act, or raises `TooFast`. `at` is when the visitor acted, if that was earlier."""
        if self._on:
            window = self._window(visitor, self._now() if at is None else at)
            self._refuse_if_full(window)
            window.count += 1
            self._windows[visitor] = window

    def refund(self, visitor: Hashable) -> None:
        window = self._window(visitor, self._now())
        window.count = max(0, window.count - 1)

    def _window(self, visitor: Hashable, at: float) -> _Window:
        """Returns the visitor's present window. One in the future, after the clock was set back, is over."""
        window = self._windows.get(visitor)
        return window if window and abs(at - window.began) < self._seconds else _Window(at)

    def _refuse_if_full(self, window: _Window) -> None:
        if window.count >= self._most:
            raise TooFast("too_fast", seconds=self._seconds)


class Limits:
    def __init__(self, on: bool = True, now: Callable[[], float] = time.time) -> None:
        self.on = on
        # For each person
        self.moves = RateLimit(600, 60, on, now)
        self.lines = RateLimit(30, 60, on, now)
        self.rooms = RateLimit(30, 600, on, now)
        self.profiles = RateLimit(60, 600, on, now)
        self.wrong_codes = RateLimit(30, 600, on, now)
        self.messages = RateLimit(3000, 60, on, now)
        # For each address, which a whole party may share
        self.requests = RateLimit(12_000, 60, on, now)
        self.sign_ins = RateLimit(300, 600, on, now)
        self.misses = RateLimit(100, 600, on, now)

"""Answers whether the database can store a move, sharing one trial write among all who ask."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable

from core.engine.errors import NotSaved

TRIAL_LOCK_WAIT_MS = 1000
ANSWER_SECONDS = 2
FRESH_SECONDS = 1
FULL_SECONDS = 10
"""A write that found the disk full counts for this long, since the smaller trial write might still fit."""


class Readiness:
    """Runs one trial at a time, and reuses its result for a second after it ends."""

    def __init__(
        self, trial: Callable[[], Awaitable[None]], now: Callable[[], float] = time.monotonic
    ) -> None:
        self._trial = trial
        self._now = now
        self._latest: asyncio.Task[bool] | None = None
        self._began = self._ended = self._full_at = -math.inf

    def found_full(self) -> None:
        self._full_at = self._now()

    async def ready(self) -> bool:
        now = self._now()
        if now < self._full_at + FULL_SECONDS:
            return False
        if self._latest is None or (self._latest.done() and now >= self._ended + FRESH_SECONDS):
            self._began, self._latest = now, asyncio.create_task(self._try())
        latest = self._latest
        if not latest.done():
            await asyncio.wait([latest], timeout=max(0, self._began + ANSWER_SECONDS - now))
        return latest.done() and latest.result()

    async def _try(self) -> bool:
        try:
            await self._trial()
        except NotSaved:
            return False
        finally:
            self._ended = self._now()
        return True

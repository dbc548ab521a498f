"""Telegram's flood limits, kept on our side, with the best share for what a player is waiting on."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from cachetools import LRUCache

SECOND = 1.0
"""How long Telegram's second lasts. Tests shorten it."""


class Urgency(IntEnum):
    PROMPT = 0
    """In private: the answer to a tap, a turn, a proof."""
    REPLY = 1
    """A group's answer to a command."""
    COUNTDOWN = 2
    """A board that brings a short deadline, such as a roll's."""
    BOARD = 3
    NEWS = 4
    """A panel catching up with what others did."""
    AUDIENCE = 5
    """The same for a spectator, of whom there can be hundreds."""


class Pace(NamedTuple):
    burst: int
    gap: float


CHAT = Pace(burst=4, gap=1)
# Slower than the limits, so that a board moves evenly instead of spending its minute and freezing, commands
# cannot crowd it out, and a player's own tap finds the chat's burst unspent.
PACES = {
    Urgency.PROMPT: CHAT,
    Urgency.REPLY: Pace(burst=3, gap=10),
    # From the board's own share, of which it alone may take the last.
    Urgency.COUNTDOWN: Pace(burst=4, gap=4),
    Urgency.BOARD: Pace(burst=3, gap=4),
    Urgency.NEWS: Pace(burst=1, gap=2.5),
    Urgency.AUDIENCE: Pace(burst=1, gap=10),
}
GROUP_CALLS, GROUP_SECONDS = 20, 60
ALL_SECONDS = 1
ALL_CALLS = {
    Urgency.PROMPT: 30,
    Urgency.REPLY: 24,
    Urgency.COUNTDOWN: 24,
    Urgency.BOARD: 22,
    Urgency.NEWS: 20,
    Urgency.AUDIENCE: 12,
}


class _Window:
    """The latest calls. A bucket would let nearly twice the limit through in its first minute."""

    def __init__(self, size: int, seconds: float) -> None:
        self.calls: deque[float] = deque(maxlen=size)
        self._seconds = seconds

    def free_at(self, allowed: int) -> float:
        return self.calls[-allowed] + self._seconds if len(self.calls) >= allowed else 0


class _Bucket:
    full_at = 0.0

    def free_at(self, pace: Pace) -> float:
        return self.full_at - (pace.burst - 1) * pace.gap

    def spend(self, pace: Pace, now: float) -> None:
        self.full_at = max(self.full_at, now) + pace.gap


class _Chat:
    def __init__(self) -> None:
        self.held_until = 0.0
        self.retry_at = 0.0
        self.bucket = _Bucket()
        self.shares = {urgency: _Bucket() for urgency in Urgency}
        self.shares[Urgency.COUNTDOWN] = self.shares[Urgency.BOARD]
        self.minute = _Window(GROUP_CALLS, GROUP_SECONDS)


class Budgets:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._all = _Window(max(ALL_CALLS.values()), ALL_SECONDS)
        self._under_way = 0
        self._chats: LRUCache[int, _Chat] = LRUCache(10_000)

    def wait(self, chat: int, urgency: Urgency) -> float:
        """Seconds until a call may be made. Zero means now."""
        now, spent, allowed = self._now(), self._of(chat), ALL_CALLS[urgency] - self._under_way
        free_at = max(
            spent.held_until,
            spent.retry_at,
            spent.bucket.free_at(CHAT),
            spent.shares[urgency].free_at(PACES[urgency]),
            spent.minute.free_at(GROUP_CALLS),
            self._all.free_at(allowed) if allowed > 0 else now + ALL_SECONDS,
        )
        return max(0, free_at - now) * SECOND

    @contextmanager
    def spending(self, chat: int, urgency: Urgency) -> Iterator[None]:
        """Around a call. Telegram counts it at some moment along the way, so here it counts throughout."""
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._spend(chat, urgency)

    def hold(self, chat: int, seconds: float) -> None:
        self._of(chat).held_until = self._now() + seconds / SECOND

    def back_off(self, chat: int, seconds: float) -> None:
        """Unlike a flood wait, this pause is our own, and a later one may shorten it."""
        self._of(chat).retry_at = self._now() + seconds / SECOND

    def _spend(self, chat: int, urgency: Urgency) -> None:
        now, spent = self._now(), self._of(chat)
        self._all.calls.append(now)
        spent.bucket.spend(CHAT, now)
        spent.shares[urgency].spend(PACES[urgency], now)
        if urgency is Urgency.PROMPT:
            # It carried the news too.
            spent.shares[Urgency.NEWS].full_at = now + PACES[Urgency.NEWS].gap
        if chat < 0:
            spent.minute.calls.append(now)

    def _of(self, chat: int) -> _Chat:
        if chat not in self._chats:
            self._chats[chat] = _Chat()
        return self._chats[chat]

    def _now(self) -> float:
        return self._clock() / SECOND

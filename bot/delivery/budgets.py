"""Keeps the bot within Telegram's flood limits, and gives the largest share to what a player waits for."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from cachetools import LRUCache

from bot.timing import Timing


class Urgency(IntEnum):
    PROMPT = 0
    """A private message that a player is waiting for: the answer to a tap, a turn or a proof."""
    REPLY = 1
    """A group's answer to a command."""
    NARRATION = 2
    """A narrated message in a group, such as a verdict, or a new board that makes a sound."""
    COUNTDOWN = 3
    """A board that brings a short deadline, such as a roll's."""
    BOARD = 4
    NEWS = 5
    """A panel catching up with what others did."""
    AUDIENCE = 6
    """The same for a spectator, of whom there can be hundreds."""


class Pace(NamedTuple):
    """A token bucket's size, and the seconds in which it regains one call."""

    burst: int
    gap: float


CHAT = Pace(burst=4, gap=1)
GROUP_CALLS, GROUP_SECONDS = 20, 60
ALL_SECONDS = 1
ALL_CALLS = {
    Urgency.PROMPT: 30,
    Urgency.REPLY: 28,
    Urgency.NARRATION: 28,
    Urgency.COUNTDOWN: 28,
    Urgency.BOARD: 25,
    Urgency.NEWS: 20,
    Urgency.AUDIENCE: 15,
}
"""How many calls to all chats together may have been made in that time for one more to be allowed.

Prompts that are waiting count as made, so the other calls need to leave them only a small reserve.
"""


def _paces(board_gap: float) -> dict[Urgency, Pace]:
    """Returns each urgency's share of a chat.

    The shares are below the limits, so that a board moves evenly instead of spending its minute and freezing,
    commands cannot crowd it out, and a player's own tap finds the chat's burst unspent.
    """
    return {
        Urgency.PROMPT: CHAT,
        Urgency.REPLY: Pace(burst=3, gap=10),
        # Narration and countdowns use the board's bucket, whose last calls are reserved for them.
        Urgency.NARRATION: Pace(burst=5, gap=board_gap),
        Urgency.COUNTDOWN: Pace(burst=4, gap=board_gap),
        Urgency.BOARD: Pace(burst=3, gap=board_gap),
        Urgency.NEWS: Pace(burst=1, gap=2.5),
        Urgency.AUDIENCE: Pace(burst=1, gap=10),
    }


class Place(NamedTuple):
    """A prompt's place in the line for the limit that all chats share. The least goes first."""

    unasked: bool
    """False for the answer to a tap. It goes ahead of a turn's message, whose wait is given back."""
    since: float


class _Window:
    """A sliding window of calls. A bucket would allow nearly twice the limit in its first minute."""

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


class _ChatBudget:
    def __init__(self) -> None:
        self.held_until = 0.0
        self.retry_at = 0.0
        self.bucket = _Bucket()
        self.shares = {urgency: _Bucket() for urgency in Urgency}
        self.shares[Urgency.NARRATION] = self.shares[Urgency.COUNTDOWN] = self.shares[Urgency.BOARD]
        self.minute = _Window(GROUP_CALLS, GROUP_SECONDS)


class Budgets:
    def __init__(self, timing: Timing) -> None:
        self._clock, self._second = timing.budget_clock, timing.budget_second
        self._paces = _paces(timing.board_gap)
        self._all = _Window(max(ALL_CALLS.values()), ALL_SECONDS)
        self._under_way = 0
        self._line: dict[int, tuple[Place, float]] = {}
        """The place of each chat that has a prompt waiting, and when that chat's own limits allow it."""
        self._chats: LRUCache[int, _ChatBudget] = LRUCache(10_000)

    def wait(self, chat: int, urgency: Urgency) -> float:
        """Returns the seconds until a call may be made, which is zero if it may be made now."""
        return self._wait(chat, urgency, self.now())

    def soonest(self, chat: int, urgencies: Iterable[Urgency]) -> Urgency:
        """Returns the urgency whose call may be made first, and the most urgent of those that tie."""
        now = self.now()
        return min(urgencies, key=lambda urgency: (self._wait(chat, urgency, now), urgency))

    def _wait(self, chat: int, urgency: Urgency, now: float) -> float:
        own = self._line.get(chat)
        ahead = sum(ready <= now and (own is None or place < own[0]) for place, ready in self._line.values())
        allowed = ALL_CALLS[urgency] - self._under_way - ahead
        all_free_at = self._all.free_at(allowed) if allowed > 0 else now + ALL_SECONDS
        return max(0, all_free_at - now, self._chat_free_at(chat, urgency) - now) * self._second

    def _chat_free_at(self, chat: int, urgency: Urgency) -> float:
        spent = self._of(chat)
        return max(
            spent.held_until,
            spent.retry_at,
            spent.bucket.free_at(CHAT),
            spent.shares[urgency].free_at(self._paces[urgency]),
            spent.minute.free_at(GROUP_CALLS),
        )

    @contextmanager
    def in_line(self, chat: int, place: Place) -> Iterator[None]:
        """Wraps a prompt's wait, and keeps a call for it from those that come later or are less urgent."""
        self._line[chat] = place, self._chat_free_at(chat, Urgency.PROMPT)
        try:
            yield
        finally:
            del self._line[chat]

    @contextmanager
    def spending(self, chat: int, urgency: Urgency) -> Iterator[None]:
        """Wraps a call. Telegram counts it at some moment along the way, so here it counts throughout."""
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._spend(chat, urgency)

    def hold(self, chat: int, seconds: float) -> None:
        """Records a flood wait that Telegram has asked for."""
        self._of(chat).held_until = self.now() + seconds / self._second

    def back_off(self, chat: int, seconds: float) -> None:
        """Unlike a flood wait, this pause is our own, and a later one may shorten it."""
        self._of(chat).retry_at = self.now() + seconds / self._second

    def _spend(self, chat: int, urgency: Urgency) -> None:
        now, spent = self.now(), self._of(chat)
        self._all.calls.append(now)
        spent.bucket.spend(CHAT, now)
        spent.shares[urgency].spend(self._paces[urgency], now)
        if urgency is Urgency.PROMPT:
            # A prompt brings the panel up to date, so the next news can wait.
            spent.shares[Urgency.NEWS].full_at = now + self._paces[Urgency.NEWS].gap
        if chat < 0:
            spent.minute.calls.append(now)

    def _of(self, chat: int) -> _ChatBudget:
        if chat not in self._chats:
            self._chats[chat] = _ChatBudget()
        return self._chats[chat]

    def now(self) -> float:
        """Reads the clock in the seconds of Telegram's flood limits."""
        return self._clock() / self._second

"""Flood limits on sending and editing."""

import math
from collections import defaultdict, deque

from .errors import flood

BURST = 5  # calls to one chat that pass at once; the allowance returns at one a second
GROUP = (20, 60)  # calls, seconds
OVERALL = (30, 1)


class Limits:
    """`speed` divides every window: 1 is Telegram's pace and None is no limit.

    `retry_after` is a whole number of real seconds at any speed, so waiting that long is always enough.
    """

    def __init__(self, now, speed):
        self.speed = speed
        self._now = now
        self._rested = defaultdict(float)  # when each chat has its whole burst again
        self._groups = defaultdict(lambda: deque(maxlen=GROUP[0]))
        self._overall = deque(maxlen=OVERALL[0])

    def spend(self, chat):
        if not self.speed:
            return
        now, second = self._now(), 1 / self.speed
        windows = [(self._overall, OVERALL[1])]
        if not chat.private:
            windows.append((self._groups[chat.id], GROUP[1]))
        free_at = max(
            [self._rested[chat.id] - (BURST - 1) * second]
            + [calls[0] + seconds * second for calls, seconds in windows if len(calls) == calls.maxlen]
        )
        if free_at > now:
            raise flood(math.ceil(free_at - now))
        self._rested[chat.id] = max(self._rested[chat.id], now) + second
        for calls, _ in windows:
            calls.append(now)

"""Turns a game's timers into deadlines. Times are Unix seconds, and are always passed in."""

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Seat, Timer

SLOW_SECONDS = 3600
"""With this long for a move or longer, a game is slow: its players put it aside between moves."""
SHORTEST_WARNING_SECONDS = 10


class Clock(Struct, frozen=True, gc=False):
    """One of a game's timers while it runs. `key`, `span` and `awaited` are those of its `Timer`."""

    key: str
    span: float
    began: float
    awaited: tuple[Seat, ...]
    stopped: float | None = None
    under: "Clock | None" = None
    """The clock that this one interrupted."""

    def deadline(self, seconds: int) -> float | None:
        return self.began + self.span * seconds if seconds and self.stopped is None else None

    def stop(self, now: float) -> "Clock":
        return replace(self, stopped=now)

    def resume(self, now: float) -> "Clock":
        lost = 0 if self.stopped is None else now - self.stopped
        return replace(self, began=self.began + lost, stopped=None)

    def rewound(self, now: float) -> "Clock":
        """Returns this clock with all of its time left, whether it is running or stopped."""
        return replace(self, began=now if self.stopped is None else self.stopped)

    def renewed(self, now: float) -> "Clock":
        """Returns this clock rewound, together with the clock that it interrupted."""
        return replace(self.rewound(now), under=self.under and self.under.rewound(now))


def reminder_time(called: float, deadline: float, seconds: int) -> float:
    """Returns when to remind a player who was called to move, in a room with `seconds` for a move.

    A player of a slow game may be asleep, and so gets at least half of the time that they had when called.
    One with several moves' time, like the sheriff, holds the table up for one move's time at most.
    """
    left = deadline - called
    if seconds >= SLOW_SECONDS:
        return called + min(left / 2, seconds)
    return deadline - max(left / 4, SHORTEST_WARNING_SECONDS)


def follow(clock: Clock | None, timer: Timer | None, now: float) -> Clock | None:
    """Returns the clock for the game's present timer: the same one, an interrupted one, or a new one."""
    if timer is None:
        return None
    under = None
    if clock is not None:
        if clock.key == timer.key:
            return replace(clock, awaited=timer.awaited)
        if clock.under is not None and clock.under.key == timer.key:
            return replace(clock.under.resume(now), awaited=timer.awaited)
        if clock.key == timer.freezes:
            under = clock.stop(now)
        elif timer.freezes is not None:
            under = clock.under
    return Clock(timer.key, timer.span, now, timer.awaited, under=under)

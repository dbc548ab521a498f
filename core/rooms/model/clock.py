"""Turns a game's timers into deadlines. Times are Unix seconds, and are always passed in."""

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Seat, Timer


class Clock(Struct, frozen=True):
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

    def go_on(self, now: float) -> "Clock":
        lost = 0 if self.stopped is None else now - self.stopped
        return replace(self, began=self.began + lost, stopped=None)

    def rewound(self, now: float) -> "Clock":
        """With all of its time ahead of it, whether it runs or not."""
        return replace(self, began=now if self.stopped is None else self.stopped)

    def renewed(self, now: float) -> "Clock":
        """Rewound, and so is the clock that it interrupted."""
        return replace(self.rewound(now), under=self.under and self.under.rewound(now))


def follow(clock: Clock | None, timer: Timer | None, now: float) -> Clock | None:
    """The clock for what the game now waits on."""
    if timer is None:
        return None
    under = None
    if clock is not None:
        if clock.key == timer.key:
            return replace(clock, awaited=timer.awaited)
        if clock.under is not None and clock.under.key == timer.key:
            return replace(clock.under.go_on(now), awaited=timer.awaited)
        if clock.key == timer.freezes:
            under = clock.stop(now)
        elif timer.freezes is not None:
            under = clock.under
    return Clock(timer.key, timer.span, now, timer.awaited, under=under)

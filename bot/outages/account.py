"""Counts the time that one running timer has lost to outages, and says how far to move its deadline."""

from dataclasses import dataclass, field
from typing import Any

from core.rooms.model.clock import Clock
from core.rooms.model.room import PersonId, Room
from core.rooms.rules.nudges import SECONDS_TO_ANSWER

MARGIN_SECONDS = 1
"""How long before a deadline it is decided whether the timer may run out. A very short turn has less."""
ADVANCE_SECONDS = 10
"""How much more than is owed a deadline gets while an outage lasts."""
PROBES_IN_TIME_LEFT = 20
LONGEST_PROBE_GAP_SECONDS = 60


@dataclass(eq=False)
class TimerAccount:
    """Its times are on the uptime clock, which leaves out the server's own downtime."""

    room: Room[Any]
    counted_to: float
    owed: float = 0
    """Seconds lost and not yet given back. It is negative after an advance."""
    dms: dict[PersonId, int] = field(default_factory=dict)
    """The DMs of those who are awaited and on Telegram."""
    check_at: float = 0
    """Unless something fails, the timer needs no attention before this."""
    blocked: bool = False
    """Whether time was being lost at `counted_to`."""
    moving: bool = False
    """Whether a move of the deadline is being stored."""

    @property
    def length(self) -> float:
        clock = _game_clock(self.room)
        return clock.span * self.room.seconds if clock else SECONDS_TO_ANSWER

    @property
    def margin(self) -> float:
        return min(MARGIN_SECONDS, self.length / 2)

    @property
    def last_stretch(self) -> float:
        """The time before the deadline in which Telegram must be seen to work for the timer to run out."""
        return min(3 * self.margin, self.length)

    def probe_gap(self, left: float) -> float:
        """Probes come closer together as the deadline nears. The gap is the error in dating an outage."""
        gap = (left + self.owed) / PROBES_IN_TIME_LEFT
        return min(max(gap, self.margin / 2), LONGEST_PROBE_GAP_SECONDS)

    def count(self, now: float, blocked_since: float | None, needs_telegram: bool) -> None:
        """Adds the time lost up to now. An outage is noticed late, so a healthy moment closes no account."""
        lost_from = self.counted_to if self.blocked else blocked_since
        if lost_from is not None:
            self.owed += max(now - max(lost_from, self.counted_to), 0)
        if lost_from is not None or not needs_telegram:
            self.counted_to = now
        self.blocked = blocked_since is not None

    def shift(self, left: float, blocked: bool, in_doubt: bool) -> float:
        """Returns by how much a deadline that is `left` seconds away must move at this moment.

        `in_doubt` means that calls which are still unanswered may turn out to be the start of an outage.
        """
        margin, fair = self.margin, left + self.owed
        if blocked:
            # It moves early, so that a busy server still stores it in time.
            return max(fair, 0) + ADVANCE_SECONDS - left if left <= min(3 * margin, self.length / 2) else 0
        if fair <= margin and in_doubt:
            return ADVANCE_SECONDS if left <= margin else 0
        if self.owed < 0:
            # A tap that the outage held up needs a moment to be handled.
            return min(max(fair, margin) - left, 0)
        return self.owed if self.owed >= margin / 2 else 0


def timer_of(room: Room[Any]) -> tuple[int, str] | None:
    """Returns a name for the room's timer, which stays the same through a pause."""
    if clock := _game_clock(room):
        return room.match, clock.key
    return None if room.answer_by is None else (room.match, "nudge")


def awaited_in(room: Room[Any]) -> list[PersonId]:
    """Returns the people for whom the room's timer runs."""
    if clock := _game_clock(room):
        seats = (room.seats[seat] for seat in clock.awaited)
        return [seat.person for seat in seats if seat.person is not None and not seat.computer]
    return [] if room.host is None else [room.host]


def _game_clock(room: Room[Any]) -> Clock | None:
    """Returns the game's clock, unless there is no timer or the deadline is that of a nudge to the host."""
    timed = room.running and room.seconds > 0 and (room.status == "playing" or room.answer_by is None)
    return room.clock if timed else None

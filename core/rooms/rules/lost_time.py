"""Moves a room's deadlines, to give back time in which its players could not move."""

from msgspec.structs import replace

from core.rooms.model.change import Change
from core.rooms.rules.nudges import SECONDS_TO_ANSWER

SECONDS_TO_RECONNECT = 10
"""After the server's downtime, a turn that had time left has at least this much."""


def give_back(change: Change, seconds: float) -> None:
    """Moves the deadline later, to at most a whole turn from now. `seconds` may be negative."""
    room = change.room
    if room.clock is not None and room.clock.stopped is None:
        change.set(clock=replace(room.clock, began=min(room.clock.began + seconds, change.now)))
    if room.answer_by is not None:
        change.set(answer_by=min(room.answer_by + seconds, change.now + SECONDS_TO_ANSWER))
    if room.think_at is not None and seconds < 0:
        change.set(think_at=room.think_at + seconds)


def allow_for_downtime(change: Change, downtime: float, unwritable_for: float) -> None:
    """Gives back the downtime that this room has not allowed for yet.

    `downtime` is the server's total, and `unwritable_for` is how long this room's writes have failed.
    """
    if lost := downtime - change.room.downtime + unwritable_for:
        change.set(downtime=downtime)
        give_back(change, lost)
        left = (change.room.deadline or 0) - change.now
        if lost > 0 and 0 < left < SECONDS_TO_RECONNECT:
            give_back(change, SECONDS_TO_RECONNECT - left)

"""What happens in a room when nobody does anything: a computer's move, or a timer's default."""

import logging

from msgspec.structs import replace

from core.rooms.model.change import Change
from core.rooms.rules import computers, match, nudges
from core.rooms.runtime.live_room import LiveRoom

log = logging.getLogger(__name__)


def do_what_is_due(live: LiveRoom, change: Change) -> bool:
    room = change.room
    if nudges.run_out(change):
        return True
    if room.status != "playing":
        return False
    late = room.deadline is not None and room.deadline <= change.now
    try:
        if room.think_at is not None and room.think_at <= change.now and computers.take_turn(change):
            return True
    except Exception:
        if not late:
            raise
        log.exception("A computer player failed in room %s, so the timer's default is played", room.code)
    if late:
        match.time_out(change)
        return True
    # That the computers looked and chose to wait is not worth a version.
    live.room = replace(live.room, think_at=change.room.think_at)
    return False

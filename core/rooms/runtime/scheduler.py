"""Does what is due in a room when no person acts: a computer's move, or a deadline's default."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from core.engine.errors import NotFound, NotSaved
from core.rooms.model.change import Change
from core.rooms.rules import computers, match, nudges
from core.rooms.runtime.live_room import LiveRoom
from core.rooms.runtime.timers import RoomTimers
from core.rooms.runtime.uptime import Uptime
from core.storage.journal import Journal

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
"""The wait before another try, after the database has failed to store a change."""
FAULT_RETRY_SECONDS = 60
"""The wait after a fault in the room itself, which will not pass as an outage does."""
GRACE_SECONDS = 1
"""How much later than the server that stored a version the other servers wake the room."""
WAKE_INTERVAL_SECONDS = 0.005
NEAR_SECONDS = 300
"""While a timer has less than this left, downtime is measured to the second."""


class Scheduler:
    """Wakes each room when something in it is due, and every running game after an outage."""

    def __init__(
        self,
        load: Callable[[str], Awaitable[LiveRoom]],
        journal: Journal,
        uptime: Uptime,
        now: Callable[[], float],
        retry_seconds: float,
    ) -> None:
        self.timers = RoomTimers(self.wake, now)
        self._load = load
        self._journal = journal
        self._uptime = uptime
        self._now = now
        self._retry_seconds = retry_seconds
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self, resume_games: bool) -> None:
        with suppress(NotSaved):
            await self._uptime.refresh()
        if resume_games:
            self._uptime.outage_ended.clear()
            await asyncio.gather(*map(self.wake, await self._journal.due(before=math.inf)))
        heartbeat = self._uptime.run(partial(self.timers.any_within, NEAR_SECONDS))
        self._tasks = [asyncio.create_task(heartbeat), asyncio.create_task(self._wake_after_outages())]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.timers.close()

    def schedule(self, code: str, wake_at: float | None, stored_here: bool) -> None:
        """Sets a room's timer. It covers for another server's too, since that server may be gone."""
        if wake_at is not None:
            self.timers.set(code, wake_at + (0 if stored_here else GRACE_SECONDS))

    def retry_soon(self, code: str) -> None:
        self.timers.set(code, self._now() + self._retry_seconds)

    async def wake(self, code: str) -> None:
        """Does one thing that is due in the room, if any is, and sets its next timer. It never raises."""
        try:
            live = await self._load(code)
            room = await live.change(partial(_do_what_is_due, live))
            self.timers.set(code, room.wake_at)
        except NotFound:
            pass
        except NotSaved as refusal:
            pause = self._retry_seconds if refusal.code == "not_saved" else FAULT_RETRY_SECONDS
            self.timers.set(code, self._now() + pause)
        except Exception:
            log.exception("Room %s could not be woken", code)
            self.timers.set(code, self._now() + FAULT_RETRY_SECONDS)

    async def _wake_after_outages(self) -> None:
        """Gives each table its new deadline, one at a time, so that players' moves get in between."""
        while await self._uptime.outage_ended.wait():
            self._uptime.outage_ended.clear()
            with suppress(NotSaved):
                for code in await self._journal.due(before=math.inf):
                    self.timers.set(code, self._now())
                    await asyncio.sleep(WAKE_INTERVAL_SECONDS)


def _do_what_is_due(live: LiveRoom, change: Change) -> bool:
    room = change.room
    # A change begins by giving back lost time. That is stored here, unless a move has stored it first.
    if change.moves_timers or nudges.run_out(change):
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
    live.postpone_computers(change.room.think_at)
    return False

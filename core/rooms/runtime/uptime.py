"""Measures downtime: time in which nobody could move, because no server was able to store a move.

Each server writes a heartbeat to the database. A restart, a suspended process, a locked database and a clock
that was set forward all leave a gap between two beats, and a clock that was set back leaves a negative one.
The gaps add up to one stored total. A room remembers the total that its deadlines allow for, and moves them
by the difference before its next change.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from core.engine.errors import NotSaved
from core.storage.database import Database
from core.storage.peers import Peers
from core.storage.uptime import LONG_GAP_SECONDS, store_beat

log = logging.getLogger(__name__)

BEAT_SECONDS = 1
IDLE_BEAT_SECONDS = 30
"""While no timer is about to run out, beats are written this seldom, to spare the disk."""
SHORTEST_GAP_SECONDS = 2
STALL_SECONDS = 10
"""A gap up to this long is most likely the server's own load, which waking every room would add to."""


class Uptime:
    def __init__(
        self,
        database: Database,
        peers: Peers,
        now: Callable[[], float],
        wall_clock: Callable[[], float],
    ) -> None:
        """Gaps are measured on `wall_clock`. A test moves only `now` to let time pass with the server up."""
        self.downtime = 0.0
        """The total of all gaps, in seconds. Await `refresh` before relying on it."""
        self.outage_ended = asyncio.Event()
        """Is set whenever a gap longer than a stall has been added to `downtime`."""
        self._database = database
        self._peers = peers
        self._now = now
        self._wall_clock = wall_clock
        self._written_at = 0.0
        self._up_at: float | None = None
        """The last time at which this server was known to be up."""
        self._beating: asyncio.Task[None] | None = None

    def seconds(self) -> float:
        """Reads a clock that stands still during downtime. Only the difference of two readings matters."""
        return self._now() - self.downtime - self._unrecorded_gap()

    async def refresh(self) -> None:
        """Makes `downtime` include any gap that has just ended. Raises `NotSaved` if the gap goes on."""
        if self._up_at is None or self._unrecorded_gap():
            await self._beat()

    async def run(self, timer_is_near: Callable[[], bool]) -> None:
        """Writes heartbeats until it is cancelled."""
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            now = self._wall_clock()
            idle = self._peers.alone and not timer_is_near()
            if idle and not self._unrecorded_gap() and now - self._written_at < IDLE_BEAT_SECONDS:
                self._up_at = now
            else:
                with suppress(NotSaved):
                    await self._beat()

    def _unrecorded_gap(self) -> float:
        passed = 0 if self._up_at is None else self._wall_clock() - self._up_at
        return passed if abs(passed) > SHORTEST_GAP_SECONDS else 0

    async def _beat(self) -> None:
        """Writes a heartbeat. Callers that need one at the same time share one write."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._write())
        await asyncio.shield(self._beating)

    async def _write(self) -> None:
        beat = await store_beat(self._database, self._wall_clock, self._gap)
        self._up_at = self._written_at = beat.at
        self.downtime = beat.downtime
        if abs(beat.gap) > LONG_GAP_SECONDS:
            log.warning(
                "The clock is %s %s than when the server last ran. If that is wrong, correct the clock. "
                "No timer has run out and nothing has expired because of it.",
                timedelta(seconds=round(abs(beat.gap))),
                "later" if beat.gap > 0 else "earlier",
            )
        if abs(beat.gap) > STALL_SECONDS:
            self.outage_ended.set()

    def _gap(self, last_beat: float, now: float) -> float:
        """Returns the downtime between the last stored heartbeat and now, or 0 if there was none."""
        gap = now - max(last_beat, self._up_at or last_beat)
        if gap > SHORTEST_GAP_SECONDS:
            return gap
        # A beat from the future may also come from another server whose clock runs ahead.
        set_back = self._peers.first if self._up_at is None else now < self._up_at
        noted_by_another = not self._peers.alone and last_beat < now + SHORTEST_GAP_SECONDS
        return gap if gap < -SHORTEST_GAP_SECONDS and set_back and not noted_by_another else 0

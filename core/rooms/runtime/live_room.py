"""The one way in which a room changes: the change is worked out, stored, and only then announced."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from typing import Any

from msgspec.structs import replace

from core.engine.errors import NotSaved, Refusal
from core.rooms.model.change import Change
from core.rooms.model.events import Erased
from core.rooms.model.room import Room
from core.rooms.rules import lost_time
from core.rooms.runtime import serialization
from core.rooms.runtime.uptime import Uptime
from core.rooms.views.screens import Screens
from core.storage.database import Clash
from core.storage.journal import Journal

log = logging.getLogger(__name__)

VERSIONS_REMEMBERED = 12
"""How many earlier versions are kept, to tell a player that a form has shrunk since they filled it in."""

Work = Callable[[Change], bool | None]
"""Works a change out, or returns False if there is nothing to do. It may be run more than once."""


class LiveRoom:
    """A room in memory, with one writer at a time."""

    def __init__(
        self,
        room: Room[Any],
        journal: Journal,
        uptime: Uptime,
        announce: Callable[[Change], None],
        on_failure: Callable[[str], None],
        now: Callable[[], float],
        alone: bool,
    ) -> None:
        self.room = room
        self.earlier: deque[Room[Any]] = deque(maxlen=VERSIONS_REMEMBERED)
        self.used_at = now()
        self._failed_at: float | None = None
        """When the room's writes began to fail, in `Uptime.seconds`."""
        self._journal = journal
        self._uptime = uptime
        self._announce = announce
        self._on_failure = on_failure
        self._now = now
        self._alone = alone
        self._lock = asyncio.Lock()
        self._screens: Screens | None = None

    @property
    def failing(self) -> bool:
        """Whether the last write did not finish. Only the database knows if it was kept."""
        return self._failed_at is not None

    @property
    def busy(self) -> bool:
        """Whether it holds something that is not stored: a change under way, or time to give back."""
        return self._lock.locked() or (self.failing and self.room.wake_at is not None)

    @property
    def screens(self) -> Screens:
        if self._screens is None or self._screens.room.version != self.room.version:
            self._screens = Screens(self.room, self.used_at, before=self._screens)
        return self._screens

    async def change(self, work: Work) -> Room[Any]:
        """Runs the work on the latest version, stores its result, and returns the room as it then is."""
        async with self._lock:
            try:
                return await self._change(work)
            except NotSaved:
                self._note_failure()
                raise

    async def change_with(self, others: Sequence["LiveRoom"], work: Callable[[Change], None]) -> Room[Any]:
        """Changes several rooms in one transaction.

        The work finds a change for each of the `others` in `Change.others`, and leaves there those to store.
        """
        rooms = {live.room.code: live for live in (self, *others)}
        async with AsyncExitStack() as locks:
            # Locks are always taken in the same order, so that two such changes cannot deadlock.
            for code in sorted(rooms):
                await locks.enter_async_context(rooms[code]._lock)
            while True:
                for live in rooms.values():
                    if live.failing or not self._alone:
                        await live._catch_up()
                change = await self._begin_change()
                change.others = [await live._begin_change() for live in others]
                work(change)
                changes = {rooms[each.room.code]: each for each in (change, *change.others)}
                try:
                    await self._journal.append(*map(serialization.entry_for, changes.values()))
                except BaseException as failure:
                    if isinstance(failure, Clash) and any([await live._catch_up() for live in changes]):
                        continue
                    for live in (live for live in changes if live.room.version):
                        live._note_failure()
                    raise
                for live, each in changes.items():
                    live._adopt(each)
                return self.room

    def postpone_computers(self, think_at: float | None) -> None:
        """Notes when to ask the computer players again. Their choice to wait is not worth a version."""
        if think_at != self.room.think_at:
            self.room = replace(self.room, think_at=think_at)

    async def catch_up(self, to: int | None = None) -> None:
        """Takes in what other servers have stored, unless version `to` is here already."""
        async with self._lock:
            if to is None or self.room.version < to:
                await self._catch_up()

    async def _change(self, work: Work) -> Room[Any]:
        if self.failing:
            await self._catch_up()
        while True:
            change = await self._begin_change()
            try:
                if work(change) is not False:
                    await self._store(change)
                elif not self._alone and await self._catch_up():
                    continue
                return self.room
            except Refusal as refusal:
                # Another server may have stored a version in which this is allowed, or already done.
                outdated = isinstance(refusal, Clash) or not (self._alone or self.failing)
                if not (outdated and await self._catch_up()):
                    raise

    async def _begin_change(self) -> Change:
        await self._uptime.refresh()
        change = Change(self.room, self._now())
        unwritable_for = 0 if self._failed_at is None else self._uptime.seconds() - self._failed_at
        lost_time.allow_for_downtime(change, self._uptime.downtime, unwritable_for)
        return change

    async def _store(self, change: Change) -> None:
        entry = serialization.entry_for(change)
        try:
            await self._journal.append(entry)
        except Clash:
            raise
        except BaseException:
            # A write goes on even if its caller is cancelled.
            self._note_failure()
            raise
        self._adopt(change)

    def _note_failure(self) -> None:
        if not self.failing:
            self._failed_at = self._uptime.seconds()
            self._on_failure(self.room.code)

    async def _catch_up(self) -> bool:
        room = self.room
        if (row := await self._journal.snapshot(room.code, newer_than=room.version)) is None:
            return False
        change = Change(room, self._now())
        change.room = serialization.read_room(row)
        stored = await self._journal.events(room.code, room.version, row.version)
        change.missed = serialization.read_events(room, stored)
        self._adopt(change)
        return True

    def _adopt(self, change: Change) -> None:
        self._failed_at = None
        self.earlier.appendleft(self.room)
        if any(isinstance(told.event, Erased) for _, told in change.events):
            self.earlier.clear()
            self._screens = None
        self.room = change.room
        self.used_at = change.now
        self._announce(change)

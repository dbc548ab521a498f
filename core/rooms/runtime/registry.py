"""The rooms that this server holds in memory, and the watchers that hear of their changes."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from core.engine.errors import NotFound
from core.rooms.model.change import Change
from core.rooms.model.codes import read_code
from core.rooms.model.room import Room
from core.rooms.runtime import serialization
from core.rooms.runtime.live_room import LiveRoom
from core.rooms.runtime.scheduler import Scheduler
from core.rooms.runtime.uptime import Uptime
from core.storage.journal import Journal
from core.storage.peers import Peers
from core.storage.results.daily import NewTry

log = logging.getLogger(__name__)

Watcher = Callable[[Change], None]
"""Is called once a change is stored. It must not block, because the mover is still waiting for an answer."""


class Registry:
    def __init__(
        self, journal: Journal, peers: Peers, uptime: Uptime, scheduler: Scheduler, now: Callable[[], float]
    ) -> None:
        self.live: dict[str, LiveRoom] = {}
        self._journal = journal
        self._peers = peers
        self._uptime = uptime
        self._scheduler = scheduler
        self._now = now
        self._watchers: dict[str | None, list[Watcher]] = {}

    async def load(self, code: str) -> LiveRoom:
        """Returns the room from memory, or else reads it from the database."""
        if code in self.live or (code := read_code(code)) in self.live:
            return self.live[code]
        if (snapshot := await self._journal.snapshot(code)) is None:
            raise NotFound("no_room")
        room = serialization.read_room(snapshot)
        self._scheduler.schedule(code, room.wake_at, stored_here=False)
        return self._keep(room)

    async def add(self, change: Change, daily: NewTry | None = None) -> None:
        """Stores and announces the first version of a new room, with the try at a daily deal that it is."""
        await self._journal.append(replace(serialization.entry_for(change), daily=daily))
        self._keep(change.room)
        self._announce(change)

    def unlisted(self, room: Room[Any]) -> LiveRoom:
        """Returns a writer that is not kept in memory, as for a room that may never be stored."""
        retry = self._scheduler.retry_soon
        return LiveRoom(
            room, self._journal, self._uptime, self._announce, retry, self._now, self._peers.alone
        )

    def unload(self, unused_since: float) -> None:
        """Frees the memory of rooms that nobody is using or watching. Their timers stay set."""
        for code, live in list(self.live.items()):
            if live.used_at < unused_since and not live.busy and code not in self._watchers:
                del self.live[code]

    async def hear_of(self, code: str, version: int) -> None:
        if code in self.live:
            await self.live[code].catch_up(version)
        elif self._peers.leading:
            room = (await self.load(code)).room
            self._announce(Change(replace(room, version=room.version - 1), self._now()))

    @contextmanager
    def watching(self, code: str | None, watcher: Watcher) -> Iterator[None]:
        self._watchers.setdefault(code, []).append(watcher)
        try:
            yield
        finally:
            self._watchers[code].remove(watcher)
            if not self._watchers[code]:
                del self._watchers[code]

    def _announce(self, change: Change) -> None:
        room = change.room
        self._scheduler.schedule(room.code, room.wake_at, stored_here=not change.missed)
        for watcher in (*self._watchers.get(room.code, ()), *self._watchers.get(None, ())):
            try:
                watcher(change)
            except Exception:
                log.exception("A watcher of room %s failed", room.code)

    def _keep(self, room: Room[Any]) -> LiveRoom:
        return self.live.setdefault(room.code, self.unlisted(room))

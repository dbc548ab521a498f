"""Keeps this server's open sockets by room, and sends them a frame for each stored change."""

import asyncio
import logging
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar, cast

from aiohttp import WSCloseCode, web

from core.engine.errors import TooFast
from core.rooms.model.change import Change
from core.rooms.runtime.service import Rooms
from core.rooms.views.screens import Screens
from webapp.live.updates import Subscriber, Update

log = logging.getLogger(__name__)

T = TypeVar("T")


class RoomSockets:
    """The sockets of one room. If changes come faster than they can be sent, one frame covers several."""

    def __init__(self, code: str, rooms: Rooms, batch_size: int) -> None:
        self.viewers: dict[Subscriber, None] = {}
        self.sending: asyncio.Task[None] | None = None
        """Finishes when every change so far has been sent."""
        self._rooms = rooms
        self._batch_size = batch_size
        self._shared: dict[Hashable, Any] = {}
        self._pending: list[Change] = []
        self._closing: set[asyncio.Task[None]] = set()
        self._subscription = ExitStack()
        self._subscription.enter_context(rooms.watching(code, self._enqueue))

    def shared(self, factory: Callable[..., T], *arguments: Hashable) -> T:
        """Returns the one `factory(*arguments)` of this room's sockets. It may hold only what is public."""
        key = factory, arguments
        if key not in self._shared:
            self._shared[key] = factory(*arguments)
        return cast(T, self._shared[key])

    def unsubscribe(self) -> None:
        self._subscription.close()

    def _enqueue(self, change: Change) -> None:
        if not self._pending:
            self.sending = asyncio.create_task(self._send_pending(after=self.sending))
        self._pending.append(change)

    async def _send_pending(self, after: asyncio.Task[None] | None) -> None:
        if after and not after.done():
            await asyncio.wait([after])
        changes, self._pending = self._pending, []
        update, for_all = Update(changes), not all(change.private for change in changes)
        for change in changes:
            viewers = list(self.viewers) if for_all and change is changes[-1] else self._cannot_skip(change)
            if not viewers:
                continue
            screens = self._rooms.screens(change.room)
            for first in range(0, len(viewers), self._batch_size):
                if first:
                    await asyncio.sleep(0)
                await self._send(change, screens, update, viewers[first : first + self._batch_size])

    def _cannot_skip(self, change: Change) -> list[Subscriber]:
        """Returns the mover's sockets, and those that the change removes, which must hear nothing later."""
        room, mover = change.room, change.played and change.played[0]
        return [
            viewer
            for viewer in self.viewers
            if (mover and viewer.person_id == mover) or not (change.private or viewer.may_watch(room))
        ]

    async def _send(
        self, change: Change, screens: Screens, update: Update, viewers: list[Subscriber]
    ) -> None:
        room, (mover, key) = change.room, change.played or (None, None)
        skips_versions = room.version > change.before.version + 1
        frames = []
        for viewer in viewers:
            if viewer.version >= room.version or viewer not in self.viewers:
                continue
            if skips_versions and not viewer.may_watch(room):
                # Another server stored these versions, and some may be from after the viewer was removed.
                self._disconnect(viewer, WSCloseCode.POLICY_VIOLATION)
                continue
            try:
                screen = screens.of(viewer.person_id, viewer.words)
                events = update.events_for(viewer, screen, screens)
                played = key if viewer.person_id == mover else None
                frames.append((viewer, viewer.encode_frame(screen, screens, events, played)))
            except Exception:
                # Later frames would build on one that was never sent.
                log.exception("A screen could not be drawn")
                self._disconnect(viewer, WSCloseCode.INTERNAL_ERROR)
                continue
            if not viewer.may_watch(room):
                self._disconnect(viewer, WSCloseCode.POLICY_VIOLATION)
        # Building frames is quicker when no system call comes between two of them.
        for viewer, frame in frames:
            await viewer.write(frame)

    def _disconnect(self, viewer: Subscriber, code: WSCloseCode) -> None:
        # No later change is newer than this, so none is sent while the socket closes.
        viewer.version = sys.maxsize
        closing = asyncio.create_task(viewer.close(code))
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)


class SocketHub:
    """Every open socket of this server."""

    def __init__(self, rooms: Rooms, batch_size: int = 50) -> None:
        self.rooms: dict[str, RoomSockets] = {}
        self.batch_size = batch_size
        """How many of a room's sockets are sent a change before other work gets a turn."""
        self._service = rooms
        self._open: Counter[Hashable] = Counter()

    def count_sockets(self) -> int:
        # The metrics exporter calls this from another thread, so it iterates over a copy.
        return sum(len(room.viewers) for room in list(self.rooms.values()))

    @contextmanager
    def counted(self, owner: Hashable, most: int) -> Iterator[None]:
        """Counts an open socket against a person, a room or an address, and refuses one too many."""
        if self._service.limits.on and self._open[owner] >= most:
            raise TooFast("too_many_sockets", most=most)
        self._open[owner] += 1
        try:
            yield
        finally:
            self._open[owner] -= 1
            if not self._open[owner]:
                del self._open[owner]

    @contextmanager
    def subscribed(self, viewer: Subscriber) -> Iterator[RoomSockets]:
        """Sends the viewer each change to their room until the block ends."""
        code = viewer.code
        if code not in self.rooms:
            self.rooms[code] = RoomSockets(code, self._service, self.batch_size)
        room = self.rooms[code]
        room.viewers[viewer] = None
        try:
            yield room
        finally:
            del room.viewers[viewer]
            if not room.viewers:
                self.rooms.pop(code).unsubscribe()

    async def caught_up(self, code: str) -> None:
        """Waits until every change to this room so far has been sent."""
        if (room := self.rooms.get(code)) and room.sending and not room.sending.done():
            await asyncio.wait([room.sending])

    async def close(self, _app: web.Application) -> None:
        viewers = [viewer for room in self.rooms.values() for viewer in room.viewers]
        await asyncio.gather(*(viewer.close(WSCloseCode.SERVICE_RESTART) for viewer in viewers))


SOCKET_HUB = web.AppKey("hub", SocketHub)

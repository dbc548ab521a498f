"""Everyone who is watching a room on this server, and how a stored change reaches them."""

import asyncio
import logging
import sys
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from aiohttp import WSCloseCode, web

from core.engine import Told
from core.engine.errors import TooFast
from core.rooms.model.change import Change
from core.rooms.runtime.service import Rooms
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens

if TYPE_CHECKING:
    from webapp.live.sockets import Viewer

log = logging.getLogger(__name__)

VIEWERS_AT_A_TIME = 50
"""After so many, other rooms get their turn."""


class Update:
    """The events of some versions, each made into a cue once for all who hear it alike."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._events: list[tuple[int, Told]] = [each for change in changes for each in change.events]
        self._cues: dict[Hashable, object] = {}

    def cues_for(self, viewer: "Viewer", screen: Screen, game_began: int) -> list[object]:
        """Since the viewer's last frame, and up to this screen."""
        cues = []
        for place, (version, told) in enumerate(self._events):
            if version < game_began and not viewer.hears_after_its_game(told.event):
                continue
            if viewer.version < version <= screen.version and viewer.person_id in told.audience:
                alike = (
                    place,
                    type(viewer),
                    viewer.words,
                    None if told.audience.inverted else viewer.person_id,
                )
                if (cue := self._cues.get(alike)) is None:
                    cue = self._cues[alike] = viewer.cue(told.event, version, screen)
                if cue is not None:
                    cues.append(cue)
        return cues


class RoomSockets:
    """One room's viewers. When changes outrun a crowd, one frame covers several and has their events."""

    def __init__(self, code: str, rooms: Rooms) -> None:
        self.viewers: dict[Viewer, None] = {}
        self.showing: asyncio.Task[None] | None = None
        """Done once every change so far has gone out."""
        self._rooms = rooms
        self._waiting: list[Change] = []
        self._closing: set[asyncio.Task[None]] = set()
        self.watch = ExitStack()
        self.watch.enter_context(rooms.watching(code, self._hear_of))

    def _hear_of(self, change: Change) -> None:
        if not self._waiting:
            self.showing = asyncio.create_task(self._show_waiting(after=self.showing))
        self._waiting.append(change)

    async def _show_waiting(self, after: asyncio.Task[None] | None) -> None:
        if after and not after.done():
            await asyncio.wait([after])
        changes, self._waiting = self._waiting, []
        news, for_all = Update(changes), not all(change.private for change in changes)
        for change in changes:
            viewers = list(self.viewers) if for_all and change is changes[-1] else self._concerned_by(change)
            screens = self._rooms.screens(change.room)
            for first in range(0, len(viewers), VIEWERS_AT_A_TIME):
                if first:
                    await asyncio.sleep(0)
                await self._show(change, screens, news, viewers[first : first + VIEWERS_AT_A_TIME])

    def _concerned_by(self, change: Change) -> "list[Viewer]":
        """Who cannot skip it: the mover, and whoever it sends away, who must hear of nothing later."""
        room, mover = change.room, change.played and change.played[0]
        return [
            viewer
            for viewer in self.viewers
            if (mover and viewer.person_id == mover) or not (change.private or viewer.is_welcome(room))
        ]

    async def _show(self, change: Change, screens: Screens, news: Update, viewers: "list[Viewer]") -> None:
        room, (mover, key) = change.room, change.played or (None, None)
        began, leaps = room.game_began, room.version > change.before.version + 1
        frames = []
        for viewer in viewers:
            if viewer.version >= room.version or viewer not in self.viewers:
                continue
            if leaps and not viewer.is_welcome(room):
                # Some of the versions that another server stored may have come after they had to go.
                self._send_away(viewer, WSCloseCode.POLICY_VIOLATION)
                continue
            try:
                screen = screens.of(viewer.person_id, viewer.words)
                played = key if viewer.person_id == mover else None
                cues = news.cues_for(viewer, screen, began)
                frames.append((viewer, viewer.frame(screen, cues, played)))
            except Exception:
                # Later frames would build on one that was never sent.
                log.exception("A screen could not be drawn")
                self._send_away(viewer, WSCloseCode.INTERNAL_ERROR)
                continue
            if not viewer.is_welcome(room):
                self._send_away(viewer, WSCloseCode.POLICY_VIOLATION)
        # Drawing is quicker when no trip to the kernel comes between two frames.
        for viewer, frame in frames:
            await viewer.write(frame)

    def _send_away(self, viewer: "Viewer", code: WSCloseCode) -> None:
        viewer.version = sys.maxsize
        closing = asyncio.create_task(viewer.close(code))
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)


class SocketHub:
    def __init__(self, rooms: Rooms) -> None:
        self.halls: dict[str, RoomSockets] = {}
        self._rooms = rooms
        self._open: Counter[Hashable] = Counter()

    @contextmanager
    def counted(self, visitor: Hashable, most: int) -> Iterator[None]:
        if self._rooms.limits.on and self._open[visitor] >= most:
            raise TooFast("too_many_sockets", most=most)
        self._open[visitor] += 1
        try:
            yield
        finally:
            self._open[visitor] -= 1
            if not self._open[visitor]:
                del self._open[visitor]

    @contextmanager
    def seated(self, viewer: "Viewer") -> Iterator[None]:
        code = viewer.code
        hall = self.halls[code] = self.halls.get(code) or RoomSockets(code, self._rooms)
        hall.viewers[viewer] = None
        try:
            yield
        finally:
            del hall.viewers[viewer]
            if not hall.viewers:
                self.halls.pop(code).watch.close()

    async def caught_up(self, code: str) -> None:
        """Waits until every change to this room so far has gone out."""
        if (hall := self.halls.get(code)) and hall.showing and not hall.showing.done():
            await asyncio.wait([hall.showing])

    async def close(self, _app: web.Application) -> None:
        everyone = [viewer for hall in self.halls.values() for viewer in hall.viewers]
        await asyncio.gather(*(viewer.close(WSCloseCode.SERVICE_RESTART) for viewer in everyone))


SOCKET_HUB = web.AppKey("hub", SocketHub)

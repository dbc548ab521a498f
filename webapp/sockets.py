"""Live sockets. A viewer signs in with its first message, and is then sent a frame for each change."""

import asyncio
import logging
import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Coroutine, Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Struct

from core.engine import Event
from core.engine.errors import Refusal, TooFast
from core.rooms.change import Change
from core.rooms.people import Person
from core.rooms.room import PersonId, Room
from core.rooms.screen import Screen
from core.rooms.service import Rooms
from webapp.auth import bearer_of
from webapp.errors import LARGEST_BODY, Unauthorized, decode, explain, words_for
from webapp.services import SERVICES
from webapp.visitors import address_of, guessing

log = logging.getLogger(__name__)

SECONDS_TO_SIGN_IN = 10
HEARTBEAT_SECONDS = 30
MOST_SOCKETS_A_PERSON = 20
MOST_SOCKETS_AN_ADDRESS = 500
LARGEST_BACKLOG = 512 * 1024
"""Bytes unread by a client. Past this it is dropped, and gets a whole screen when it reconnects."""

_encode = msgspec.json.Encoder().encode


class Hello(Struct, forbid_unknown_fields=True):
    token: str


class Play(Struct, forbid_unknown_fields=True):
    key: str
    values: dict[str, Any] = {}


class Viewer(ABC):
    """One socket. A subclass says what its frames are made of, and may take more kinds of message."""

    largest_message = LARGEST_BODY

    def __init__(self, request: web.Request) -> None:
        self.request = request
        self.services = request.app[SERVICES]
        self.words = words_for(request)
        self.person: Person | None = None
        self.code = ""
        self.version = 0
        # Compression triples the cost of a frame. With no writer limit, sending never waits for a client.
        self._socket = web.WebSocketResponse(
            compress=False,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=self.largest_message,
            writer_limit=sys.maxsize,
        )

    @property
    def person_id(self) -> PersonId | None:
        return self.person.id if self.person else None

    @abstractmethod
    def paint(self, screen: Screen, events: list[tuple[int, Event]], played: str | None) -> object:
        """The frame that brings the client up to this screen, as JSON values."""

    async def admit(self, hello: bytes | str) -> None:
        """Sets `code`, and `person` and `words` unless the viewer is the public. Or refuses."""
        self.person = await bearer_of(self.services.people, decode(hello, Hello).token)
        self.words = self.person.words
        self.code = (await self.services.rooms.joined(self.request.match_info["code"], self.person.id)).code

    def is_welcome(self, room: Room[Any]) -> bool:
        """Whether the viewer may still watch. If not, this frame is their last."""
        return self.person_id in room.members

    def joined(self) -> AbstractContextManager[object]:
        """Whatever should last from signing in until the socket closes."""
        return nullcontext()

    async def receive(self, message: bytes | str) -> None:
        await self.play(decode(message, Play))

    async def play(self, move: Play) -> None:
        try:
            if self.person is None:
                raise Unauthorized("bad_token")
            await self.services.rooms.play(self.code, self.person.id, move.key, move.values)
        except Refusal as refusal:
            await self.refuse(refusal, key=move.key)

    async def refuse(self, refusal: Refusal, **more: str) -> None:
        # The frame of a move just before this one may not have gone out yet.
        await asyncio.sleep(0)
        await self.send(explain(refusal, self.words) | more)

    async def serve(self) -> web.WebSocketResponse:
        with self.request.app[GALLERY].counted(address_of(self.request), MOST_SOCKETS_AN_ADDRESS):
            await self._socket.prepare(self.request)
            await self._converse()
        return self._socket

    async def _converse(self) -> None:
        try:
            hello = await self._socket.receive(SECONDS_TO_SIGN_IN)
            if hello.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                with guessing(self.request, open_to_all=False):
                    await self.admit(hello.data)
                await self._follow()
        except Refusal as refusal:
            await self.refuse(refusal)
        except TimeoutError:
            await self.refuse(Unauthorized("bad_token"))
        await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    async def show(self, screen: Screen, events: list[tuple[int, Event]], played: str | None = None) -> None:
        self.version = screen.version
        await self.send(self.paint(screen, events, played))

    async def send(self, frame: object) -> None:
        transport = self.request.transport
        if transport is not None and transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
        with suppress(ConnectionError):
            await self._socket.send_frame(_encode(frame), WSMsgType.TEXT)

    async def close(self, code: WSCloseCode) -> None:
        await self._socket.close(code=code, drain=False)

    async def _follow(self) -> None:
        rooms = self.services.rooms
        room = await rooms.get(self.code)
        gallery, visitor = self.request.app[GALLERY], self.person_id or self.code
        with gallery.counted(visitor, MOST_SOCKETS_A_PERSON), gallery.seated(self), self.joined():
            await self.show(rooms.screen(room, self.person_id, self.words), [])
            async for message in self._socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    try:
                        rooms.limits.messages.spend(visitor)
                        await self.receive(message.data)
                    except Refusal as refusal:
                        await self.refuse(refusal)


class Gallery:
    """Everyone who is watching a room on this server."""

    def __init__(self, rooms: Rooms) -> None:
        self.viewers: dict[str, dict[Viewer, None]] = {}
        self._rooms = rooms
        self._watches: dict[str, ExitStack] = {}
        self._open: Counter[Hashable] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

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
    def seated(self, viewer: Viewer) -> Iterator[None]:
        code = viewer.code
        if code not in self.viewers:
            self.viewers[code], self._watches[code] = {}, ExitStack()
            # Tasks start in order and `_show` never waits, so frames go out in order.
            watch = self._rooms.watching(code, lambda change: self._start(self._show(change)))
            self._watches[code].enter_context(watch)
        self.viewers[code][viewer] = None
        try:
            yield
        finally:
            del self.viewers[code][viewer]
            if not self.viewers[code]:
                del self.viewers[code]
                self._watches.pop(code).close()

    async def close(self, _app: web.Application) -> None:
        everyone = [viewer for viewers in self.viewers.values() for viewer in viewers]
        await asyncio.gather(*(viewer.close(WSCloseCode.SERVICE_RESTART) for viewer in everyone))

    async def _show(self, change: Change) -> None:
        room = change.room
        screens = self._rooms.screens(room)
        mover, key = change.played or (None, None)
        for viewer in list(self.viewers.get(room.code, ())):
            person = viewer.person_id
            if viewer.version >= room.version or (change.private and person != mover):
                continue
            try:
                await viewer.show(
                    screens.of(person, viewer.words),
                    change.heard_by(person),
                    key if person == mover else None,
                )
            except Exception:
                log.exception("A screen could not be drawn")
            if not viewer.is_welcome(room):
                viewer.version = sys.maxsize
                self._start(viewer.close(WSCloseCode.POLICY_VIOLATION))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


GALLERY = web.AppKey("gallery", Gallery)

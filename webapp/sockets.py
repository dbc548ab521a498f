"""Live sockets. A viewer signs in with its first message, and is then sent a frame for each change."""

import asyncio
import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Struct

from core.engine import Event
from core.engine.errors import Refusal
from core.rooms.change import Change
from core.rooms.people import Person
from core.rooms.room import PersonId, Room
from core.rooms.screen import Screen, Screens
from webapp.auth import bearer_of
from webapp.errors import LARGEST_BODY, Unauthorized, decode, explain, words_for
from webapp.services import SERVICES

log = logging.getLogger(__name__)

SECONDS_TO_SIGN_IN = 10
HEARTBEAT_SECONDS = 30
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
    def paint(self, screen: Screen, events: list[Event], played: str | None) -> object:
        """The frame that brings the client up to this screen, as JSON values."""

    async def admit(self, hello: bytes | str) -> None:
        """Sets `code`, and `person` and `words` unless the viewer is the public. Or refuses."""
        self.person = await bearer_of(self.services.people, decode(hello, Hello).token)
        self.words = self.person.words
        self.code = (await self.services.rooms.joined(self.request.match_info["code"], self.person.id)).code

    def is_welcome(self, room: Room[Any]) -> bool:
        """Whether the viewer may still watch. If not, this frame is their last."""
        return self.person_id in room.members

    async def receive(self, message: bytes | str) -> None:
        await self.play(decode(message, Play))

    async def play(self, move: Play) -> None:
        try:
            if self.person is None:
                raise Unauthorized("bad_token")
            await self.services.rooms.play(self.code, self.person.id, move.key, move.values)
        except Refusal as refusal:
            await self.send({**explain(refusal, self.words), "key": move.key})

    async def serve(self) -> web.WebSocketResponse:
        await self._socket.prepare(self.request)
        try:
            hello = await self._socket.receive(SECONDS_TO_SIGN_IN)
            if hello.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                await self.admit(hello.data)
                await self._follow()
        except Refusal as refusal:
            await self.send(explain(refusal, self.words))
        except TimeoutError:
            await self.send(explain(Unauthorized("bad_token"), self.words))
        await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)
        return self._socket

    async def show(self, screens: Screens, events: list[Event], played: str | None = None) -> None:
        screen = screens.of(self.person_id, self.words)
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
        with self.request.app[GALLERY].seated(self):
            await self.show(Screens(room, rooms.now()), [])
            async for message in self._socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    try:
                        await self.receive(message.data)
                    except Refusal as refusal:
                        await self.send(explain(refusal, self.words))


class Gallery:
    """Everyone who is watching a room on this server."""

    def __init__(self) -> None:
        self.viewers: dict[str, dict[Viewer, None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @contextmanager
    def seated(self, viewer: Viewer) -> Iterator[None]:
        viewers = self.viewers.setdefault(viewer.code, {})
        viewers[viewer] = None
        try:
            yield
        finally:
            del viewers[viewer]
            if not viewers:
                del self.viewers[viewer.code]

    def announce(self, change: Change) -> None:
        # Tasks start in order and this one never waits, so frames go out in order.
        if change.room.code in self.viewers:
            self._start(self._show(change))

    async def close(self, _app: web.Application) -> None:
        everyone = [viewer for viewers in self.viewers.values() for viewer in viewers]
        await asyncio.gather(*(viewer.close(WSCloseCode.SERVICE_RESTART) for viewer in everyone))

    async def _show(self, change: Change) -> None:
        room = change.room
        screens = Screens(room, change.now)
        mover, key = change.played or (None, None)
        for viewer in list(self.viewers.get(room.code, ())):
            if viewer.version >= room.version:
                continue
            person = viewer.person_id
            try:
                await viewer.show(screens, change.heard_by(person), key if person == mover else None)
            except Exception:
                log.exception("A screen could not be drawn")
            if not viewer.is_welcome(room):
                viewer.version = sys.maxsize
                self._start(viewer.close(WSCloseCode.POLICY_VIOLATION))

    def _start(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


GALLERY = web.AppKey("gallery", Gallery)

"""Live sockets. A viewer signs in with its first message, and is then sent a frame for each change."""

import asyncio
import sys
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Struct

from core.accounts.people import Person
from core.engine import Event
from core.engine.errors import Refusal
from core.rooms.model.room import PersonId, Room
from core.rooms.views.screen import Screen
from webapp.api.auth import bearer_of
from webapp.http.bodies import LARGEST_BODY, decode
from webapp.http.connections import CONNECTIONS
from webapp.http.errors import Unauthorized, explain, words_for
from webapp.http.rate_limits import address_of, guessing
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB

HEARTBEAT_SECONDS = 30
SECONDS_TO_CLOSE = 2
"""How long a client has to answer the closing of its socket."""
MOST_SOCKETS_A_PERSON = 20
MOST_SOCKETS_AN_ADDRESS = 500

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
        self.person_id: PersonId | None = None
        self.code = ""
        self.version = 0
        self._transport = request.transport
        self._connections = request.app[CONNECTIONS]
        # Compression triples the cost of a frame. With no writer limit, sending never waits for a client.
        self._socket = web.WebSocketResponse(
            timeout=SECONDS_TO_CLOSE,
            compress=False,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=self.largest_message,
            writer_limit=sys.maxsize,
        )

    @abstractmethod
    def paint(self, screen: Screen, cues: list[object], played: str | None) -> object:
        """The frame that brings the client up to this screen, as JSON values."""

    @abstractmethod
    def cue(self, event: Event, version: int, screen: Screen) -> object | None:
        """An event as frames carry it, if they do. Viewers of one class and language share what it gives."""

    def hears_after_its_game(self, event: Event) -> bool:
        """Whether a frame carries this event though its screen has moved on to the lobby or the next game."""
        return True

    async def admit(self, hello: bytes | str) -> None:
        """Sets `code`, and signs the viewer in unless they are the public. Or refuses."""
        person = await self.sign_in(decode(hello, Hello).token)
        self.code = (await self.services.rooms.joined(self.request.match_info["code"], person.id)).code

    async def sign_in(self, token: str) -> Person:
        person = await bearer_of(self.services.people, token)
        self.person_id, self.words = person.id, person.words
        return person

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
            if self.person_id is None:
                raise Unauthorized("bad_token")
            await self.services.rooms.play(self.code, self.person_id, move.key, move.values)
        except Refusal as refusal:
            await self.refuse(refusal, key=move.key)

    async def refuse(self, refusal: Refusal, **more: str) -> None:
        # The frame of a move just before this one may not have gone out yet.
        await self.request.app[SOCKET_HUB].caught_up(self.code)
        await self.send(explain(refusal, self.words) | more)

    async def serve(self) -> web.WebSocketResponse:
        with self.request.app[SOCKET_HUB].counted(address_of(self.request), MOST_SOCKETS_AN_ADDRESS):
            try:
                await self._socket.prepare(self.request)
            except ValueError:
                # aiohttp lets this out for a handshake whose headers are not ASCII.
                raise web.HTTPBadRequest from None
            await self._converse()
        return self._socket

    async def _converse(self) -> None:
        try:
            # The timeout of `receive` itself starts again with each ping.
            async with asyncio.timeout(self._connections.limits.sign_in_seconds):
                hello = await self._socket.receive()
            if hello.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                with guessing(self.request, open_to_all=False):
                    await self.admit(hello.data)
                await self._follow()
        except Refusal as refusal:
            await self.refuse(refusal)
        except TimeoutError:
            await self.refuse(Unauthorized("bad_token"))
        await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    def frame(self, screen: Screen, cues: list[object], played: str | None = None) -> bytes:
        self.version = screen.version
        return _encode(self.paint(screen, cues, played))

    async def send(self, message: object) -> None:
        await self.write(_encode(message))

    async def write(self, frame: bytes) -> None:
        """It never waits."""
        transport = self._transport
        if (
            transport is not None
            and transport.get_write_buffer_size() > self._connections.limits.largest_backlog
        ):
            transport.abort()
        try:
            await self._socket.send_frame(frame, WSMsgType.TEXT)
        except ConnectionError:
            return

    async def close(self, code: WSCloseCode) -> None:
        await self._socket.close(code=code, drain=False)

    async def _follow(self) -> None:
        rooms = self.services.rooms
        room = await rooms.get(self.code)
        if not self.is_welcome(room):
            return
        hub, visitor = self.request.app[SOCKET_HUB], self.person_id or self.code
        with (
            hub.counted(visitor, MOST_SOCKETS_A_PERSON),
            self._connections.signed_in(self.request),
            hub.seated(self),
            self.joined(),
        ):
            await self.write(self.frame(rooms.screen(room, self.person_id, self.words), []))
            async for message in self._socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    try:
                        rooms.limits.messages.spend(visitor)
                        await self.receive(message.data)
                    except Refusal as refusal:
                        await self.refuse(refusal)

"""The base class of a room's WebSockets. A client signs in with its first message, and then gets frames."""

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
from core.rooms.views.screens import Screens
from webapp.http.auth import bearer_of
from webapp.http.bodies import LARGEST_BODY, decode
from webapp.http.connections import CONNECTIONS
from webapp.http.errors import Unauthorized, explain, words_for
from webapp.http.rate_limits import address_of, limit_wrong_codes
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB, RoomSockets
from webapp.live.updates import EventJson

HEARTBEAT_SECONDS = 30
SECONDS_TO_CLOSE = 2
"""How long a client has to answer the closing of its socket."""


class Hello(Struct, forbid_unknown_fields=True):
    token: str


class Play(Struct, forbid_unknown_fields=True, gc=False):
    key: str
    values: dict[str, Any] = {}


class Viewer(ABC):
    """One socket. A subclass defines its frames, and may accept more kinds of message than moves."""

    def __init__(self, request: web.Request) -> None:
        self.request = request
        self.services = request.app[SERVICES]
        self.words = words_for(request)
        self.person_id: PersonId | None = None
        self.code = ""
        self.version = 0
        """The room's version in the last frame."""
        self._hub = request.app[SOCKET_HUB]
        self._connections = request.app[CONNECTIONS]
        self._transport = request.transport
        # Compression triples the cost of a frame. With no writer limit, sending never waits for a client.
        self._socket = web.WebSocketResponse(
            timeout=SECONDS_TO_CLOSE,
            compress=False,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=LARGEST_BODY,
            writer_limit=sys.maxsize,
        )

    @abstractmethod
    def build_frame(self, screen: Screen, screens: Screens, events: list[EventJson]) -> dict[str, Any]:
        """Returns the frame that brings the client up to its `screen`, which is one of `screens`."""

    @abstractmethod
    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson | None:
        """Returns the event as a frame carries it, or None to leave it out.

        Sockets of one class share the result for a public event, so it may use nothing of `self` but `words`.
        """

    def sends_after_its_game(self, event: Event) -> bool:
        """Says whether a frame carries this event when its screen is of the lobby or the next game."""
        return True

    async def admit(self, hello: bytes | str) -> None:
        """Reads the client's first message, and sets `code` and `person_id` or raises a refusal."""
        person = await self.sign_in(decode(hello, Hello).token)
        self.code = (await self.services.rooms.joined(self.request.match_info["code"], person.id)).code

    async def sign_in(self, token: str) -> Person:
        person = await bearer_of(self.services.people, token)
        self.person_id, self.words = person.id, person.words
        return person

    def may_watch(self, room: Room[Any]) -> bool:
        """Says whether the viewer may still watch. If not, the frame of this version is their last."""
        return self.person_id in room.members

    def session(self, room_sockets: RoomSockets) -> AbstractContextManager[object]:
        """Returns a context that is entered before the first frame, and left when the socket closes."""
        return nullcontext()

    async def receive(self, message: bytes | str) -> None:
        move = decode(message, Play)
        try:
            await self.services.rooms.play(self.code, self.require_person(), move.key, move.values)
        except Refusal as refusal:
            await self.refuse(refusal, key=move.key)

    def require_person(self) -> PersonId:
        if self.person_id is None:
            raise Unauthorized("bad_token")
        return self.person_id

    async def reply(self, message: object) -> None:
        """Sends a message after the frames of all changes so far, so that it cannot overtake them."""
        await self._hub.caught_up(self.code)
        await self.send(message)

    async def refuse(self, refusal: Refusal, **more: str) -> None:
        await self.reply(explain(refusal, self.words) | more)

    def encode_frame(
        self, screen: Screen, screens: Screens, events: list[EventJson], played: str | None
    ) -> bytes:
        self.version = screen.version
        frame = self.build_frame(screen, screens, events)
        if played is not None:
            frame["played"] = played
        return msgspec.json.encode(frame)

    async def send(self, message: object) -> None:
        await self.write(msgspec.json.encode(message))

    async def write(self, frame: bytes) -> None:
        """Sends without waiting for the client. A client that has left too much unread is disconnected."""
        transport, limits = self._transport, self._connections.limits
        if transport is not None and transport.get_write_buffer_size() > limits.largest_backlog:
            transport.abort()
        try:
            await self._socket.send_frame(frame, WSMsgType.TEXT)
        except ConnectionError:
            return

    async def close(self, code: WSCloseCode) -> None:
        await self._socket.close(code=code, drain=False)

    async def serve(self) -> web.WebSocketResponse:
        """Handles the request from the handshake until the socket closes."""
        with self._hub.counted(address_of(self.request), self._connections.limits.most_sockets_an_address):
            try:
                await self._socket.prepare(self.request)
            except ValueError:
                # aiohttp raises this for a handshake whose headers are not ASCII.
                raise web.HTTPBadRequest from None
            await self._admit_and_run()
        return self._socket

    async def _admit_and_run(self) -> None:
        try:
            # The timeout of `receive` itself starts again with each ping.
            async with asyncio.timeout(self._connections.limits.sign_in_seconds):
                hello = await self._socket.receive()
            if hello.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                with limit_wrong_codes(self.request, members_only=True):
                    await self.admit(hello.data)
                await self._run()
        except Refusal as refusal:
            await self.refuse(refusal)
        except TimeoutError:
            await self.refuse(Unauthorized("bad_token"))
        await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    async def _run(self) -> None:
        rooms = self.services.rooms
        room = await rooms.get(self.code)
        if not self.may_watch(room):
            return
        # The OBS views of a room have no person, so they share the limits of one.
        owner = self.person_id or self.code
        with (
            self._hub.counted(owner, self._connections.limits.most_sockets_a_person),
            self._connections.signed_in(self.request),
            self._hub.subscribed(self) as room_sockets,
            self.session(room_sockets),
        ):
            await self._send_first_frame(room)
            async for message in self._socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    try:
                        rooms.limits.messages.spend(owner)
                        await self.receive(message.data)
                    except Refusal as refusal:
                        await self.refuse(refusal)

    async def _send_first_frame(self, room: Room[Any]) -> None:
        rooms = self.services.rooms
        screen = rooms.screen(room, self.person_id, self.words)
        await self.write(self.encode_frame(screen, rooms.screens(room), [], None))

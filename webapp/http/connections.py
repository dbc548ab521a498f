"""Bounds the time, the memory and the descriptors that connections may take.

aiohttp closes an idle connection. It sets no limit on how many there are, on how long a body may take, or on
how long an answer may go unread, so each of its protocols is wrapped in a `Connection` that does.
"""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from aiohttp import StreamReader, hdrs, web
from aiohttp.typedefs import Handler

READ_BYTES = 2 * 1024
"""The size of one read. asyncio's is 256 kB, and aiohttp keeps a malformed one until a garbage collection."""
LARGEST_HEAD = 16 * 1024
"""The most bytes in a request's line and headers, or in all that a socket sends before it is signed in."""


@dataclass(frozen=True)
class ConnectionLimits:
    idle_seconds: float = 25
    """The time for a request's headers to arrive, counted from connecting or from the last response."""
    stalled_seconds: float = 50
    """The time for the whole request to arrive, and for a response to be read."""
    sign_in_seconds: float = 10
    """The time for a socket's first message to arrive."""
    most_open: int = sys.maxsize
    most_anonymous: int = 2000
    """The most connections other than signed-in sockets."""
    most_sockets_a_person: int = 20
    most_sockets_an_address: int = 500
    largest_backlog: int = 512 * 1024
    """The most bytes that one client may leave unread. A dropped socket reconnects and starts afresh."""
    most_buffered: int = 16 * 1024 * 1024
    """The most unanswered or unread bytes in total. Past it, none may hold over `LARGEST_HEAD`."""


DEFAULT_LIMITS = ConnectionLimits()


class Connections:
    """Tracks every connection to this process, on any of its ports."""

    def __init__(self, limits: ConnectionLimits) -> None:
        self.limits = limits
        self.open: dict[asyncio.BaseTransport | None, Connection] = {}
        self.anonymous: dict[Connection, None] = {}
        """Those that are not signed-in sockets. The one that was answered longest ago comes first."""
        self.buffered = 0
        self.stopping = False
        self.read_buffer = memoryview(bytearray(READ_BYTES))

    def install(self, app: web.Application) -> None:
        app.middlewares.insert(0, self._note_request)
        app.on_response_prepare.append(self._note_answer)
        app.on_shutdown.insert(0, self._stop)

    @contextmanager
    def signed_in(self, request: web.Request) -> Iterator[None]:
        """While the block runs, the request's socket has no time limit and is never closed to make room."""
        connection = self.open.get(request.transport)
        if connection:
            connection.set_signed_in(True)
        try:
            yield
        finally:
            if connection:
                connection.set_signed_in(False)

    def make_room(self) -> None:
        """Closes the longest idle connection if there are too many. A browser then simply opens another."""
        if len(self.open) > self.limits.most_open or len(self.anonymous) > self.limits.most_anonymous:
            next(each for each in self.anonymous if each.can_be_closed()).transport.abort()

    @web.middleware
    async def _note_request(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if (connection := self.open.get(request.transport)) is None:
            # The client has hung up, so nobody gets this answer.
            return web.Response(status=400)
        with connection.handling(request):
            return await handler(request)

    async def _note_answer(self, request: web.Request, _response: web.StreamResponse) -> None:
        if connection := self.open.get(request.transport):
            connection.answered(request)

    async def _stop(self, _app: web.Application) -> None:
        self.stopping = True
        for connection in self.open.values():
            if connection.blocked or (connection in self.anonymous and connection.can_be_closed()):
                connection.transport.abort()


class Connection(asyncio.BufferedProtocol):
    """Passes one connection's bytes to aiohttp's protocol, and aborts it when it exceeds a limit."""

    transport: asyncio.Transport

    def __init__(self, connections: Connections, http: asyncio.Protocol) -> None:
        self.blocked = False
        """Whether writing waits for the client to read."""
        self._all = connections
        self._http = http
        self._request: web.Request | None = None
        self._last_body: StreamReader | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._signed_in = False
        self._lost = False
        self._unanswered = 0
        self._buffered = 0

    def can_be_closed(self) -> bool:
        """Says no while the server is working on a complete request, which may be a move."""
        request = self._request
        working = request is not None and request.content.is_eof() and hdrs.UPGRADE not in request.headers
        # A transport that is closing stays open for as long as the client does not read what is left.
        closed = self.transport.is_closing() and not self.transport.get_write_buffer_size()
        return not (working or closed)

    @contextmanager
    def handling(self, request: web.Request) -> Iterator[None]:
        self._request, self._last_body = request, request.content
        try:
            yield
        finally:
            self._request = None
            self._forget_if_done()

    def answered(self, request: web.Request) -> None:
        self._last_body = request.content
        self._reset_limits()

    def set_signed_in(self, signed_in: bool) -> None:
        self._signed_in = signed_in
        self._reset_limits()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)
        self._all.open[transport] = self
        self._reset_limits()
        if self._all.stopping:
            self.transport.abort()
        else:
            self._all.make_room()

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._all.read_buffer

    def buffer_updated(self, nbytes: int) -> None:
        in_a_body = self._last_body is not None and not self._last_body.is_eof()
        if not (self._signed_in or in_a_body):
            if self._unanswered > LARGEST_HEAD:
                self.transport.abort()
            self._unanswered += nbytes
        elif in_a_body and self._request is not None:
            # The rest of a body whose request was refused is thrown away, and takes no memory.
            self._unanswered += nbytes
        self._count_buffers()
        if not self.transport.is_closing():
            self._http.data_received(bytes(self._all.read_buffer[:nbytes]))

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self.blocked = True
        self._http.pause_writing()
        self._count_buffers()
        if self._all.stopping:
            self.transport.abort()
        elif self._signed_in:
            self._restart_timer()

    def resume_writing(self) -> None:
        self.blocked = False
        self._http.resume_writing()
        self._count_buffers()
        if self._signed_in:
            self._restart_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._http.connection_lost(exc)
        if self._last_body is not None:
            # aiohttp would keep a refused request for ten seconds more, waiting for the rest of its body.
            self._last_body.feed_eof()
        del self._all.open[self.transport]
        self._restart_timer()
        self._forget_if_done()

    def _reset_limits(self) -> None:
        self._all.anonymous.pop(self, None)
        if not self._signed_in:
            self._all.anonymous[self] = None
        self._unanswered = 0
        self._count_buffers()
        self._restart_timer()

    def _restart_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if not self._lost and (self.blocked or not self._signed_in):
            self._timer = asyncio.get_running_loop().call_later(
                self._all.limits.stalled_seconds, self._expire
            )

    def _expire(self) -> None:
        if self.can_be_closed():
            self.transport.abort()

    def _count_buffers(self) -> None:
        limits, unread = self._all.limits, self.transport.get_write_buffer_size()
        self._all.buffered += self._unanswered + unread - self._buffered
        self._buffered = self._unanswered + unread
        over_its_share = self._all.buffered > limits.most_buffered and self._buffered > LARGEST_HEAD
        if over_its_share or unread > limits.largest_backlog:
            self.transport.abort()

    def _forget_if_done(self) -> None:
        """Stops counting a lost connection once its handler ends, so that hanging up frees no place."""
        if self._lost and self._request is None:
            self._all.anonymous.pop(self, None)
            self._all.buffered -= self._buffered
            self._buffered = 0


CONNECTIONS = web.AppKey("connections", Connections)

"""Carries signals, and lists of who is in the call, between the pages of a room on every server.

Nothing is stored. Each server repeats its callers as a heartbeat, and the others drop them when it stops.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, Protocol, TypeVar

import msgspec
from aiohttp import web
from cachetools import LRUCache
from msgspec import Struct

from core.engine.errors import Refusal
from core.rooms.runtime.limits import Limits, RateLimit
from core.storage.peers import Peers
from webapp.calls.roster import STREAM, Caller

log = logging.getLogger(__name__)

T = TypeVar("T")

TOPIC = "calls"
HEARTBEAT_SECONDS = 4.0
MOST_MISSED_HEARTBEATS = 3
MESSAGES_A_MINUTE = 600
"""The limit for each caller. A signal counts once more for each thousand characters."""
PEOPLE_REMEMBERED = 20_000
LONGEST_QUEUE = 1000
"""Past this, messages are dropped. The next heartbeat repeats the callers, and browsers signal again."""


class CallerList(Struct, tag=True):
    """Everyone who is in one room's call through one server."""

    code: str
    server: str
    callers: list[Caller]


class Signal(Struct, tag=True):
    code: str
    sender: str
    to: str
    attempt: int
    step: Literal["offer", "answer", "candidate"]
    body: str


class Page(Protocol):
    caller: Caller | None

    async def refresh(self) -> None: ...

    async def deliver(self, signal: Signal) -> None: ...


class Signalling:
    def __init__(self, peers: Peers, limits: Limits, heartbeat_seconds: float) -> None:
        self.rate = RateLimit(MESSAGES_A_MINUTE, 60, limits.on, time.time)
        self._peers = peers
        self._heartbeat_seconds = heartbeat_seconds
        self._name = secrets.token_hex(8)
        self._pages: dict[str, list[Page]] = {}
        self._remote: dict[str, dict[str, tuple[list[Caller], float]]] = {}
        """By room and server: its callers, and when it last named them."""
        self._latest = LRUCache[tuple[str, int], int](PEOPLE_REMEMBERED)
        """By room and member: when their last page joined. It is kept after they hang up."""
        self._inbox = asyncio.Queue[CallerList | Signal](LONGEST_QUEUE)
        self._outbox = asyncio.Queue[CallerList | Signal](LONGEST_QUEUE)

    def callers(self, code: str) -> list[Caller]:
        """Returns the callers on all servers, without those replaced by a later page of the same person."""
        asking = self._local_callers(code) + self._remote_callers(code)
        return [caller for caller in asking if caller.since >= (self.latest_join(code, caller.member) or 0)]

    def latest_join(self, code: str, member: int) -> int | None:
        """Returns the `since` of this person's last page in the call, as far as this server has heard."""
        return self._latest.get((code, member))

    @contextmanager
    def registered(self, code: str, page: Page) -> Iterator[None]:
        self._pages.setdefault(code, []).append(page)
        try:
            yield
        finally:
            self._pages[code].remove(page)
            if not self._pages[code]:
                del self._pages[code]
            if page.caller:
                self._announce(code)
                # Nothing can be awaited here, so an empty list is queued, which refreshes the pages.
                _put_or_drop(self._inbox, CallerList(code, self._name, []))

    async def changed(self, code: str) -> None:
        """Tells all pages that a page on this server has joined, left, or switched a device."""
        self._note_joins(code, self._local_callers(code))
        self._announce(code)
        await self._refresh_pages(code)

    async def route(self, signal: Signal) -> None:
        # A page that has just moved to another server may still have a dead socket on this one.
        if any(caller.id == signal.to for caller in self._remote_callers(signal.code)):
            _put_or_drop(self._outbox, signal)
        await self._deliver(signal)

    async def running(self, _app: web.Application) -> AsyncIterator[None]:
        loops = (
            _consume(self._inbox, self._handle),
            _consume(self._outbox, self._publish),
            self._send_heartbeats(),
        )
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            with self._peers.listening(TOPIC, self._on_peer_message):
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _local_callers(self, code: str) -> list[Caller]:
        return [page.caller for page in self._pages.get(code, ()) if page.caller]

    def _remote_callers(self, code: str) -> list[Caller]:
        return [caller for callers, _ in self._remote.get(code, {}).values() for caller in callers]

    def _note_joins(self, code: str, callers: list[Caller]) -> None:
        # An OBS view is never replaced for good: it is back as soon as the newer one closes.
        for caller in callers:
            if caller.member != STREAM:
                self._latest[code, caller.member] = max(
                    caller.since, self.latest_join(code, caller.member) or 0
                )

    def _announce(self, code: str) -> None:
        _put_or_drop(self._outbox, CallerList(code, self._name, self._local_callers(code)))

    async def _publish(self, message: CallerList | Signal) -> None:
        with suppress(Refusal):
            await self._peers.publish(TOPIC, f"{self._name} {msgspec.json.encode(message).decode()}")

    def _on_peer_message(self, text: str) -> None:
        server, _, message = text.partition(" ")
        if server != self._name:
            _put_or_drop(self._inbox, _decode(message))

    async def _handle(self, message: CallerList | Signal) -> None:
        if isinstance(message, Signal):
            await self._deliver(message)
        else:
            await self._update_remote_callers(message)

    async def _update_remote_callers(self, message: CallerList) -> None:
        self._note_joins(message.code, message.callers)
        servers = self._remote.pop(message.code, {})
        before, _ = servers.pop(message.server, (None, 0))
        if message.callers:
            servers[message.server] = message.callers, time.monotonic()
        if servers:
            self._remote[message.code] = servers
        if before is None and message.callers and self._local_callers(message.code):
            # That server may have only just started. It must know our callers before their offers come.
            self._announce(message.code)
        if message.callers != before:
            await self._refresh_pages(message.code)

    async def _deliver(self, signal: Signal) -> None:
        for page in list(self._pages.get(signal.code, ())):
            if page.caller and page.caller.id == signal.to:
                await page.deliver(signal)

    async def _refresh_pages(self, code: str) -> None:
        for page in list(self._pages.get(code, ())):
            await page.refresh()

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(self._heartbeat_seconds)
            for code in filter(self._local_callers, self._pages):
                self._announce(code)
            for code, servers in self._remote.items():
                for server, (_, heard_at) in servers.items():
                    if time.monotonic() - heard_at > MOST_MISSED_HEARTBEATS * self._heartbeat_seconds:
                        _put_or_drop(self._inbox, CallerList(code, server, []))


_decode = msgspec.json.Decoder(CallerList | Signal).decode


def _put_or_drop(queue: asyncio.Queue[T], item: T) -> None:
    with suppress(asyncio.QueueFull):
        queue.put_nowait(item)


async def _consume(queue: asyncio.Queue[T], work: Callable[[T], Awaitable[None]]) -> None:
    while True:
        try:
            await work(await queue.get())
        except Exception:
            log.exception("A call's message could not be passed on")


SIGNALLING = web.AppKey("signalling", Signalling)

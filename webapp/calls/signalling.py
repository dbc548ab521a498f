"""Carries signals, and news of who is calling, between the pages of a room on every server.

Nothing is stored. Each server repeats who is calling through it, and is forgotten when it falls silent.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Literal, Protocol, TypeVar

import msgspec
from aiohttp import web
from cachetools import LRUCache
from msgspec import Struct

from core.engine.errors import Refusal
from core.rooms.runtime.limits import Limits, Rate
from core.storage.peers import Peers
from webapp.calls.roster import STREAM, Caller

log = logging.getLogger(__name__)

T = TypeVar("T")

TOPIC = "calls"
PULSE_SECONDS = 4.0
SILENT_PULSES = 3
MESSAGES_A_MINUTE = 600
"""For each caller. A signal counts once more for each thousand characters, so none can choke a socket."""
PEOPLE_REMEMBERED = 20_000
LONGEST_QUEUE = 1000
"""Past this, news is dropped: the next pulse repeats who is calling, and browsers dial again."""


class Calling(Struct, tag=True):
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

    async def repaint(self) -> None: ...

    async def deliver(self, signal: Signal) -> None: ...


class Signalling:
    def __init__(self, peers: Peers, limits: Limits) -> None:
        self.rate = Rate(MESSAGES_A_MINUTE, 60, limits.on, time.time)
        self._peers = peers
        self._name = secrets.token_hex(8)
        self._pages: dict[str, list[Page]] = {}
        self._elsewhere: dict[str, dict[str, tuple[list[Caller], float]]] = {}
        """By room and server: its callers, and when it last named them."""
        self._latest = LRUCache[tuple[str, int], int](PEOPLE_REMEMBERED)
        """By room and member: when their last page joined. It is kept after they hang up."""
        self._heard = asyncio.Queue[Calling | Signal](LONGEST_QUEUE)
        self._unsent = asyncio.Queue[Calling | Signal](LONGEST_QUEUE)

    def callers(self, code: str) -> list[Caller]:
        """Without the pages that a later one of the same person has replaced."""
        asking = self._here(code) + self._there(code)
        return [caller for caller in asking if caller.since >= (self.latest_join(code, caller.member) or 0)]

    def latest_join(self, code: str, member: int) -> int | None:
        """The `since` of this person's last page in the call, as far as this server has heard."""
        return self._latest.get((code, member))

    @contextmanager
    def plugged(self, code: str, page: Page) -> Iterator[None]:
        self._pages.setdefault(code, []).append(page)
        try:
            yield
        finally:
            self._pages[code].remove(page)
            if not self._pages[code]:
                del self._pages[code]
            if page.caller:
                self._announce(code)
                # Repainting cannot be awaited here, so it is queued as news of nobody.
                _offer(self._heard, Calling(code, self._name, []))

    async def changed(self, code: str) -> None:
        """A page here has joined, left, or switched something."""
        self._note_joins(code, self._here(code))
        self._announce(code)
        await self._repaint(code)

    async def route(self, signal: Signal) -> None:
        # A page that has just moved to another server may still have a dead socket on this one.
        if any(caller.id == signal.to for caller in self._there(signal.code)):
            _offer(self._unsent, signal)
        await self._deliver(signal)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = _drain(self._heard, self._take), _drain(self._unsent, self._publish), self._pulse()
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            with self._peers.listening(TOPIC, self._hear):
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _here(self, code: str) -> list[Caller]:
        return [page.caller for page in self._pages.get(code, ()) if page.caller]

    def _there(self, code: str) -> list[Caller]:
        return [caller for callers, _ in self._elsewhere.get(code, {}).values() for caller in callers]

    def _note_joins(self, code: str, callers: list[Caller]) -> None:
        # An OBS view is never replaced for good: it is back as soon as the newer one closes.
        for caller in callers:
            if caller.member != STREAM:
                self._latest[code, caller.member] = max(
                    caller.since, self.latest_join(code, caller.member) or 0
                )

    def _announce(self, code: str) -> None:
        _offer(self._unsent, Calling(code, self._name, self._here(code)))

    async def _publish(self, news: Calling | Signal) -> None:
        with suppress(Refusal):
            await self._peers.publish(TOPIC, f"{self._name} {msgspec.json.encode(news).decode()}")

    def _hear(self, message: str) -> None:
        server, _, news = message.partition(" ")
        if server != self._name:
            _offer(self._heard, _decode(news))

    async def _take(self, news: Calling | Signal) -> None:
        if isinstance(news, Signal):
            await self._deliver(news)
        else:
            await self._note(news)

    async def _note(self, news: Calling) -> None:
        self._note_joins(news.code, news.callers)
        servers = self._elsewhere.pop(news.code, {})
        before, _ = servers.pop(news.server, (None, 0))
        if news.callers:
            servers[news.server] = news.callers, time.monotonic()
        if servers:
            self._elsewhere[news.code] = servers
        if before is None and news.callers and self._here(news.code):
            # That server may have only just started. It must know our callers before their offers come.
            self._announce(news.code)
        if news.callers != before:
            await self._repaint(news.code)

    async def _deliver(self, signal: Signal) -> None:
        for page in list(self._pages.get(signal.code, ())):
            if page.caller and page.caller.id == signal.to:
                await page.deliver(signal)

    async def _repaint(self, code: str) -> None:
        for page in list(self._pages.get(code, ())):
            await page.repaint()

    async def _pulse(self) -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            for code in filter(self._here, self._pages):
                self._announce(code)
            for code, servers in self._elsewhere.items():
                for server, (_, heard_at) in servers.items():
                    if time.monotonic() - heard_at > SILENT_PULSES * PULSE_SECONDS:
                        _offer(self._heard, Calling(code, server, []))


_decode = msgspec.json.Decoder(Calling | Signal).decode


def _offer(queue: asyncio.Queue[T], item: T) -> None:
    with suppress(asyncio.QueueFull):
        queue.put_nowait(item)


async def _drain(queue: asyncio.Queue[T], work: Callable[[T], Awaitable[None]]) -> None:
    while True:
        try:
            await work(await queue.get())
        except Exception:
            log.exception("News of a call could not be passed on")


SIGNALLING = web.AppKey("switchboard", Signalling)

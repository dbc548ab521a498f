"""The failures and outages that a test can order through `telegram.faults`."""

import asyncio
import inspect
import math
from contextlib import asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from http import HTTPStatus

from .errors import Refusal, flood

FLOODABLE = ("send", "edit")


class Disconnect(Exception):
    """The connection drops with no answer."""


@dataclass(eq=False)
class Fault:
    """Strikes `times` calls of a method to a chat. With neither named, that is any call but getUpdates."""

    method: str | None
    chat: object
    times: float = math.inf
    struck: int = 0

    def strikes(self, call):
        wanted = call.method == self.method if self.method else call.method != "getUpdates"
        if not wanted or self.struck >= self.times or (self.chat and self.chat.id != call.chat_id):
            return False
        self.struck += 1
        return True

    def end(self):
        self.times = 0


class Faults:
    def __init__(self, now, port_closed, recovered):
        self.down = None  # the kind of outage, during one
        self.delay = 0  # seconds that every call takes to arrive
        self._port_closed, self._recovered = port_closed, recovered
        self._waiting = {}  # the timeouts of calls that wait, with the kind of outage that has struck each
        self._empty_polls = Fault("getUpdates", None, times=0)
        self._now = now
        self._floods = {}
        self._holds = []
        self._failures = []
        self._losses = []

    def flood_wait(self, seconds, chat=None):
        """Sends and edits get 429 for so many real seconds, in one chat or in all."""
        self._floods[chat and chat.id] = self._now() + seconds

    def network_failure(self, method=None, *, chat=None, times=1):
        """The request never arrives."""
        return self._fail(Fault(method, chat, times), Disconnect)

    def server_error(self, method=None, *, chat=None, times=1, status=502):
        return self._fail(Fault(method, chat, times), lambda: Refusal(HTTPStatus(status).phrase, status))

    def lost_reply(self, method=None, *, chat=None, times=1):
        """The request takes effect, but the bot sees a network failure."""
        self._losses.append(Fault(method, chat, times))
        return self._losses[-1]

    @contextmanager
    def slow(self, chat=None, *, method=None):
        """Calls hang until the block ends. The fault's `struck` counts them."""
        fault, released = Fault(method, chat), asyncio.Event()
        self._holds.append((fault, released))
        try:
            yield fault
        finally:
            fault.end()
            released.set()

    @asynccontextmanager
    async def outage(self, kind):
        """Telegram is down until the block ends, for the poll that is under way and for webhooks too.

        Calls get "502", are "reset", are "refused" a connection, or "hang". One that hangs is never answered.
        """
        assert kind in ("502", "reset", "refused", "hang")
        self.down = kind
        self._interrupt(kind)
        try:
            async with self._port_closed() if kind == "refused" else nullcontext():
                yield
        finally:
            self.down = None
            self._recovered()

    def dead_poll(self):
        """The poll that is under way is never answered, as when a router has forgotten its connection."""
        self._interrupt("hang")

    def empty_polls(self, times=math.inf):
        """Polls return at once with nothing."""
        self._empty_polls = Fault("getUpdates", None, times)
        return self._empty_polls

    async def perform(self, call, handle):
        """Runs the method's handler, unless an outage strikes before it is done."""
        if self._empty_polls.strikes(call):
            return []
        kind = self.down
        if kind is None:
            result = handle()
            if not inspect.isawaitable(result):
                return result
            try:
                async with asyncio.timeout(None) as waiting:
                    self._waiting[waiting] = None
                    return await result
            except TimeoutError:
                kind = self._waiting[waiting]
            finally:
                del self._waiting[waiting]
        if kind == "hang":
            await asyncio.Event().wait()
        raise Refusal("Bad Gateway", 502) if kind == "502" else Disconnect

    def _interrupt(self, kind):
        for waiting in self._waiting:
            if not waiting.expired():
                self._waiting[waiting] = kind
                waiting.reschedule(0)

    def _fail(self, fault, error):
        self._failures.append((fault, error))
        return fault

    async def before(self, call):
        if self.delay:
            await asyncio.sleep(self.delay)
        for fault, released in self._holds:
            if fault.strikes(call):
                await released.wait()
        for fault, error in self._failures:
            if fault.strikes(call):
                raise error()
        wait = max(self._floods.get(key, 0) for key in (None, call.chat_id)) - self._now()
        if wait > 0 and call.method.startswith(FLOODABLE):
            raise flood(math.ceil(wait))

    def after(self, call):
        if any(fault.strikes(call) for fault in self._losses):
            raise Disconnect

    @property
    def lost_any_reply(self):
        return any(fault.struck for fault in self._losses)

"""Trouble that a test orders: `telegram.faults`."""

import asyncio
import math
from contextlib import contextmanager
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
    def __init__(self, now):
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

    def _fail(self, fault, error):
        self._failures.append((fault, error))
        return fault

    async def before(self, call):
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

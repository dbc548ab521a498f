"""The queue of updates, and long polling: `telegram.updates`."""

import time
from dataclasses import dataclass
from itertools import count

from .errors import Refusal
from .waiting import Signal

TAP_LIFE, MESSAGE_LIFE = 150, 24 * 3600  # seconds an undelivered update is kept
HASTY_POLL = 0.5  # seconds; asking for the same offset again so soon brings only one update
SECOND_POLLER = "terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False)
class Update:
    id: int
    kind: str
    payload: dict
    expires: float
    deliveries: int = 0
    repeat: bool = False  # comes once more, whatever the offset

    def deliver(self):
        self.deliveries += 1
        self.repeat = False
        return {"update_id": self.id, self.kind: self.payload}


class StoppedClock:
    """Moves only when told to, so that the gap between two taps is exact however slow the machine is."""

    def __init__(self):
        self.seconds = 0

    def __call__(self):
        return self.seconds

    def skip(self, seconds):
        self.seconds += seconds


class Updates:
    def __init__(self, now):
        self.allowed = []  # empty allows every kind that the stand-in makes
        self.last = None
        self.date = time.time  # dates messages
        self.tap_clock = None  # a StoppedClock that the bot shares; without one, people pause in real time
        self.changed = Signal()
        self._now = now
        self._ids = count(700_000_001)
        self._queue = []
        self._poller = None
        self._last_poll = None, 0
        self._interruption = SECOND_POLLER

    @property
    def pending(self):
        """What the bot has not acknowledged."""
        now = self._now()
        self._queue = [update for update in self._queue if update.expires > now]
        return list(self._queue)

    @property
    def polling(self):
        return self._poller is not None

    def push(self, kind, payload):
        life = TAP_LIFE if kind == "callback_query" else MESSAGE_LIFE
        update = Update(next(self._ids), kind, payload, self._now() + life)
        if not self.allowed or kind in self.allowed:
            self.last = update
            self._queue.append(update)
            self.changed.fire()
        return update

    def repeat(self, update=None):
        """Deliver an update, by default the latest, once more under the same id."""
        update = update or self.last
        if update in self._queue and not update.deliveries:
            self._queue.append(update)
        else:
            update.repeat = True
            self._queue = [update, *(other for other in self._queue if other is not update)]
        self.changed.fire()

    def unparseable(self):
        """Queue an update that aiogram's models reject."""
        return self.push("message", {"message_id": 1, "date": 1, "chat": {"type": "private"}})

    def restart_ids(self):
        """Ids start again from a lower number, as after a quiet week."""
        assert not self.pending, "Ids restart only when nothing is pending"
        self._ids = count(1)

    def acknowledge(self, update):
        if update in self._queue and not update.repeat:
            self._queue.remove(update)
            self.changed.fire()

    def drop(self):
        self._queue.clear()

    def interrupt(self, reason):
        self._poller, self._interruption = None, reason
        self.changed.fire()

    async def poll(self, offset, limit, seconds):
        self.interrupt(SECOND_POLLER)
        me = self._poller = object()
        (last_offset, last_time), self._last_poll = self._last_poll, (offset, self._now())
        if offset == last_offset and self._now() < last_time + HASTY_POLL:
            limit = 1
        if offset < 0:
            self._queue = self._queue[offset:]
        # An offset far past the newest id is ignored, which is how a bot survives restarted ids.
        elif self.last and offset <= self.last.id + 10:
            self._queue = [update for update in self._queue if update.id >= offset or update.repeat]
        deadline = self._now() + seconds
        try:
            while self._poller is me:
                if self.pending or self._now() >= deadline:
                    return [update.deliver() for update in self.pending[:limit]]
                await self.changed.wait(deadline - self._now())
            raise Refusal(self._interruption, 409)
        finally:
            if self._poller is me:
                self._poller = None

"""Delivery by webhook: `telegram.webhook`."""

import asyncio
import time

import aiohttp
from yarl import URL

from . import links

RETRY_AFTER = 0.05  # seconds


class Webhook:
    """The bot registers a public HTTPS address, which is never contacted.

    `route_to` plays the reverse proxy: it names the loopback server that receives that address's path.
    """

    def __init__(self, updates, faults):
        self.url = ""
        self.secret = None
        self.max_connections = 40
        self.last_error = {}
        self.failures = 0
        self._updates, self._faults = updates, faults
        self._origin = None
        self._in_flight = set()

    def route_to(self, origin):
        assert links.is_loopback(str(origin)), "Webhooks are delivered to loopback addresses only"
        self._origin = URL(origin)
        self._updates.changed.fire()

    async def run(self):
        """Updates travel side by side, so they can arrive out of order, as Telegram's do."""
        async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as tasks:
            while True:
                for update in (
                    self._updates.pending if self.url and self._origin and not self._faults.down else ()
                ):
                    if update not in self._in_flight and len(self._in_flight) < self.max_connections:
                        self._in_flight.add(update)
                        tasks.create_task(self._deliver(session, update))
                await self._updates.changed.wait(None)

    async def _deliver(self, session, update):
        if problem := await self._post(session, update):
            self.failures += 1
            self.last_error = {"last_error_date": int(time.time()), "last_error_message": problem}
            await asyncio.sleep(RETRY_AFTER)
        else:
            self._updates.acknowledge(update)
        self._in_flight.remove(update)
        self._updates.changed.fire()

    async def _post(self, session, update):
        public = URL(self.url)
        url = self._origin.with_path(public.path).with_query(public.query)
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        try:
            async with session.post(
                url, json=update.deliver(), headers=headers, allow_redirects=False
            ) as reply:
                if reply.status // 100 != 2:
                    return f"Wrong response from the webhook: {reply.status} {reply.reason}"
        except (aiohttp.ClientError, TimeoutError):
            return "Connection refused"
        return None

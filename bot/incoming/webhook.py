"""Updates that Telegram posts to whichever server it reaches, on their way to the one that runs the bot."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from bot.incoming.receiving import Inbox, RawUpdate
from bot.tasks import Tasks
from core.engine.errors import NotSaved
from core.storage.peers import Peers

UPDATES, RECEIPTS = "telegram-updates", "telegram-receipts"
RELAY_SECONDS = 5


class Webhook:
    def __init__(self, peers: Peers) -> None:
        self.inbox: Inbox | None = None
        self._peers = peers

    async def deliver(self, update: RawUpdate) -> bool:
        """Whether the update has been handled. If not, Telegram must send it again."""
        if not self._peers.leading:
            return await self._relay(update)
        return self.inbox is not None and await self.inbox.handled(update)

    @contextmanager
    def feeding(self, inbox: Inbox, tasks: Tasks) -> Iterator[None]:
        """On the server that runs the bot."""

        async def take(update: RawUpdate) -> None:
            if await inbox.handled(update):
                await self._peers.publish(RECEIPTS, str(update["update_id"]))

        def relayed(update: str) -> None:
            tasks.start(take(msgspec.json.decode(update)))

        self.inbox = inbox
        try:
            with self._peers.listening(UPDATES, relayed):
                yield
        finally:
            self.inbox = None

    async def _relay(self, update: RawUpdate) -> bool:
        handled = asyncio.Event()

        def receipt(number: str) -> None:
            if number == str(update["update_id"]):
                handled.set()

        with self._peers.listening(RECEIPTS, receipt), suppress(TimeoutError, NotSaved):
            await self._peers.publish(UPDATES, msgspec.json.encode(update).decode())
            await asyncio.wait_for(handled.wait(), RELAY_SECONDS)
        return handled.is_set()

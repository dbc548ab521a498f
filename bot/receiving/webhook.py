"""Takes the updates that Telegram posts to any server, and relays them to the server that runs the bot."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from bot.api.connection import Connection
from bot.receiving.inbox import Inbox, RawUpdate
from bot.tasks import Tasks
from core.engine.errors import NotSaved
from core.storage.peers import Peers

UPDATES, RECEIPTS = "telegram-updates", "telegram-receipts"


class Webhook:
    def __init__(self, peers: Peers, relay_seconds: float) -> None:
        self._relay_seconds = relay_seconds
        self.inbox: Inbox | None = None
        self._connection: Connection | None = None
        self._peers = peers

    async def deliver(self, update: RawUpdate) -> bool:
        """Returns whether the update has been handled or stored. If not, Telegram must send it again."""
        if not self._peers.leading:
            return await self._relay(update)
        return await self._accept(update)

    @contextmanager
    def receiving(self, inbox: Inbox, connection: Connection, tasks: Tasks) -> Iterator[None]:
        """Passes this server's updates, and those that others relay, to the inbox of the running bot."""

        async def take(update: RawUpdate) -> None:
            if await self._accept(update):
                await self._peers.publish(RECEIPTS, str(update["update_id"]))

        def relayed(update: str) -> None:
            tasks.start(take(msgspec.json.decode(update)))

        self.inbox, self._connection = inbox, connection
        try:
            with self._peers.listening(UPDATES, relayed):
                yield
        finally:
            self.inbox = self._connection = None

    async def _accept(self, update: RawUpdate) -> bool:
        if self.inbox is None or self._connection is None or not self._peers.leading:
            return False
        self._connection.note_update()
        # The next leader reads the stored updates only once, and may have done so before this one was stored.
        return await self.inbox.accept(update) and self._peers.leading

    async def _relay(self, update: RawUpdate) -> bool:
        handled = asyncio.Event()

        def receipt(number: str) -> None:
            if number == str(update["update_id"]):
                handled.set()

        with self._peers.listening(RECEIPTS, receipt), suppress(TimeoutError, NotSaved):
            await self._peers.publish(UPDATES, msgspec.json.encode(update).decode())
            await asyncio.wait_for(handled.wait(), self._relay_seconds)
        return handled.is_set()

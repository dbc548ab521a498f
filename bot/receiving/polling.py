"""Fetches updates from Telegram by long polling."""

from contextlib import suppress
from math import ceil

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError
from aiogram.methods import TelegramMethod

from bot.api.connection import Connection
from bot.receiving.inbox import KINDS, Inbox, RawUpdate
from bot.timing import Timing

POLL_SECONDS = 25


class GetRawUpdates(TelegramMethod[list[RawUpdate]]):
    """Fetches updates unparsed. aiogram's own method would fail for good on one that it cannot parse."""

    __returning__ = list[RawUpdate]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = KINDS


class Poller:
    def __init__(self, client: Bot, connection: Connection, inbox: Inbox, timing: Timing) -> None:
        self._timing = timing
        self._connection = connection
        self._client = client
        self._inbox = inbox
        self._offset: int | None = None
        """Sending it acknowledges every update with a lower id."""

    async def run(self) -> None:
        await self._connection.persistently(self._client.delete_webhook)
        while True:
            updates = await self._connection.poll(self._fetch, POLL_SECONDS)
            if not updates:
                # Ids start again after a quiet week, so an old offset could skip new updates.
                self._offset = None
            elif await self._inbox.accept(*updates):
                self._offset = max(update["update_id"] for update in updates) + 1

    async def close(self) -> None:
        """Acknowledges the last batch, so that Telegram does not deliver it again after a restart."""
        if self._offset is not None:
            with suppress(TelegramAPIError):
                await self._client(
                    GetRawUpdates(offset=self._offset, timeout=0), ceil(self._timing.shutdown_seconds)
                )

    async def _fetch(self, seconds: int) -> list[RawUpdate]:
        poll = GetRawUpdates(offset=self._offset, timeout=seconds)
        return await self._client(poll, seconds + ceil(self._timing.request_seconds))

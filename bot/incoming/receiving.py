"""Takes updates in, by polling or from the webhook, and acknowledges each only once it is handled."""

import asyncio
import logging
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from aiogram import Bot, Dispatcher
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.exceptions import TelegramAPIError
from aiogram.methods import TelegramMethod
from aiogram.types import Update
from cachetools import TTLCache
from pydantic import ValidationError

from bot.client import REQUEST_SECONDS, persistently
from bot.tasks import PARTING_SECONDS, Tasks

log = logging.getLogger(__name__)

KINDS = ["message", "callback_query", "my_chat_member"]
POLL_SECONDS = 25
STRAGGLER_SECONDS = 0.55
"""Telegram gives just one update, the straggler, to a poll that repeats its offset within half a second."""

RawUpdate = dict[str, Any]


class GetRawUpdates(TelegramMethod[list[RawUpdate]]):
    """aiogram's own method fails a whole batch, for good, over one update that it cannot parse."""

    __returning__ = list[RawUpdate]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = KINDS


class Inbox:
    """Handles each update once: those of one chat in order, and chats side by side."""

    def __init__(self, client: Bot, dispatcher: Dispatcher) -> None:
        self._client = client
        self._dispatcher = dispatcher
        self._tasks = Tasks()
        # Ids start again after a quiet week, so they are remembered for a time and never compared.
        self._taken: TTLCache[int, asyncio.Task[None]] = TTLCache(20_000, ttl=3600)
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._batch: dict[int, asyncio.Task[None]] = {}

    async def handled(self, update: RawUpdate) -> bool:
        """False if a shutdown cut it short."""
        await asyncio.wait([handling := self._take(update)])
        return not handling.cancelled()

    async def poll(self) -> None:
        await persistently(self._client.delete_webhook)
        while True:
            updates = await persistently(self._fetch)
            self._batch = {update["update_id"]: self._take(update) for update in updates}
            if self._batch:
                await asyncio.wait(self._batch.values(), timeout=STRAGGLER_SECONDS)

    async def close(self) -> None:
        await self._tasks.close()
        if self._batch:
            with suppress(TelegramAPIError):
                await self._client(GetRawUpdates(offset=self._offset(), timeout=0), PARTING_SECONDS)

    def _take(self, update: RawUpdate) -> asyncio.Task[None]:
        number = update["update_id"]
        if number not in self._taken or self._taken[number].cancelled():
            self._taken[number] = self._tasks.start(self._handle(update))
        return self._taken[number]

    async def _fetch(self) -> list[RawUpdate]:
        poll = GetRawUpdates(offset=self._offset(), timeout=POLL_SECONDS)
        return await self._client(poll, POLL_SECONDS + REQUEST_SECONDS)

    def _offset(self) -> int | None:
        """Stops short of an update still being handled, which then comes again along with newer ones."""
        open_ = [number for number, task in self._batch.items() if not task.done() or task.cancelled()]
        return min(open_, default=max(self._batch) + 1) if self._batch else None

    async def _handle(self, raw: RawUpdate) -> None:
        try:
            update = Update.model_validate(raw, context={"bot": self._client})
        except ValidationError:
            log.warning("Update %d cannot be read, and is skipped", raw["update_id"])
            return
        if raw.keys().isdisjoint(KINDS):
            return
        chat = UserContextMiddleware.resolve_event_context(update).chat_id
        async with self._turns.setdefault(chat, asyncio.Lock()):
            await self._dispatcher.feed_update(self._client, update)

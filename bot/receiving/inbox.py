"""Takes updates from a poll or the webhook. Each is handled or stored before it is acknowledged."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from aiogram import Bot, Dispatcher
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.types import Message, Update
from cachetools import TTLCache
from pydantic import ValidationError

from bot.handlers.answers import Answer, Answers
from bot.handlers.late_messages import LATE_SECONDS
from bot.receiving.double_taps import DoubleTaps
from bot.render.taps import Op, read_tap
from bot.tasks import Tasks
from bot.timing import Timing
from core.engine.errors import NotSaved
from core.rooms.runtime.scheduler import RETRY_SECONDS
from core.storage.telegram.updates import StoredUpdates

log = logging.getLogger(__name__)

KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]
HANDLING_SECONDS = 0.05
"""An update that takes longer is stored, so that Telegram can go on to deliver other chats' updates."""

RawUpdate = dict[str, Any]


@dataclass
class _Handling:
    update: Update
    task: asyncio.Task[None]
    stored: bool
    """Whether it may be in the database. It is set before the write, which may fail."""
    safe: bool
    """Whether it may be acknowledged while it is unfinished."""


class Inbox:
    """Handles each update once: those of one chat in order, and chats side by side."""

    def __init__(
        self,
        client: Bot,
        dispatcher: Dispatcher,
        stored: StoredUpdates,
        answers: Answers,
        now: Callable[[], float],
        timing: Timing,
    ) -> None:
        self._client = client
        self._dispatcher = dispatcher
        self._stored = stored
        self._double_taps = DoubleTaps(timing.tap_clock)
        self._answers = answers
        self._now = now
        self._tasks = Tasks(timing.shutdown_seconds)
        # Ids start again after a quiet week, so they are remembered for a time and never compared.
        self._seen: TTLCache[int, bool] = TTLCache(20_000, ttl=3600)
        self._unfinished: dict[int, _Handling] = {}
        self._chat_locks: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._storing = asyncio.Lock()
        self._closed = False

    @property
    def idle(self) -> bool:
        return not self._tasks

    async def restore(self) -> None:
        """Resumes the updates that were stored and still unhandled when the bot last stopped."""
        while True:
            try:
                rows = await self._stored.recent(self._now())
                break
            except NotSaved:
                await asyncio.sleep(RETRY_SECONDS)
        for row in rows:
            self._seen[row.id] = True
            if row.body is None:
                continue
            update = Update.model_validate_json(row.body, context={"bot": self._client})
            if update.callback_query and self._now() - row.stored_at > LATE_SECONDS:
                self._tasks.start(self._mark_handled(row.id))
            else:
                self._start(update, stored=True)

    async def accept(self, *updates: RawUpdate) -> bool:
        """Starts to handle the updates, and returns whether they may be acknowledged.

        They may not if the bot stopped before each was either handled or stored.
        """
        if self._closed:
            return False
        for raw in updates:
            self._take(raw)
        handlings = [each for raw in updates if (each := self._unfinished.get(raw["update_id"]))]
        if not handlings:
            return True
        tasks = [each.task for each in handlings]
        await asyncio.wait(tasks, timeout=HANDLING_SECONDS)
        try:
            if self._any_unsafe(handlings):
                async with self._storing:
                    if self._any_unsafe(handlings):
                        await self._store_unfinished()
        except NotSaved:
            await asyncio.wait(tasks)
            return not any(task.cancelled() for task in tasks)
        return True

    async def close(self) -> None:
        self._closed = True
        await self._tasks.close()

    def _take(self, raw: RawUpdate) -> None:
        number = raw["update_id"]
        if number in self._seen or raw.keys().isdisjoint(KINDS):
            return
        self._seen[number] = True
        try:
            update = Update.model_validate(raw, context={"bot": self._client})
        except ValidationError:
            log.warning("Update %d cannot be read, and is skipped", number)
            return
        if (query := update.callback_query) and self._double_taps.is_accident(query):
            self._answers.send(query, Answer())
        else:
            self._start(update, stored=False)

    def _start(self, update: Update, stored: bool) -> None:
        task, safe = self._tasks.start(self._handle(update)), stored or _asks_to_be_forgotten(update)
        self._unfinished[update.update_id] = _Handling(update, task, stored, safe)

    async def _handle(self, update: Update) -> None:
        chat = UserContextMiddleware.resolve_event_context(update).chat_id
        async with self._chat_locks.setdefault(chat, asyncio.Lock()):
            try:
                await self._dispatcher.feed_update(self._client, update)
            except Exception:
                log.exception("Update %d could not be handled", update.update_id)
            if self._unfinished.pop(update.update_id).stored:
                await self._mark_handled(update.update_id)

    def _any_unsafe(self, some: list[_Handling]) -> bool:
        return any(not each.safe and each.update.update_id in self._unfinished for each in some)

    async def _store_unfinished(self) -> None:
        """Stores all unfinished updates in one write, since a webhook brings many of a flood at once."""
        unsafe = [each for each in self._unfinished.values() if not each.safe]
        for each in unsafe:
            each.stored = True
        await self._stored.add({each.update.update_id: _body(each.update) for each in unsafe}, self._now())
        for each in unsafe:
            each.safe = True

    async def _mark_handled(self, number: int) -> None:
        # If this fails, a restart handles the update again, as it does one that Telegram repeats.
        with suppress(NotSaved):
            await self._stored.mark_handled(number)


def _asks_to_be_forgotten(update: Update) -> bool:
    """Such a tap is never stored, since it holds the name to be erased. After a crash it can be repeated."""
    tap = read_tap(update.callback_query.data) if update.callback_query else None
    return tap is not None and tap.op is Op.FORGET


def _body(update: Update) -> bytes:
    """Encodes an update without the text of a message tapped or replied to, which has names and cards."""
    if (query := update.callback_query) and isinstance(query.message, Message):
        query = query.model_copy(update={"message": _without_content(query.message)})
        update = update.model_copy(update={"callback_query": query})
    elif (message := update.message or update.edited_message) and message.reply_to_message:
        message = message.model_copy(update={"reply_to_message": _without_content(message.reply_to_message)})
        update = update.model_copy(update={"message" if update.message else "edited_message": message})
    return update.model_dump_json(by_alias=True, exclude_unset=True).encode()


def _without_content(message: Message) -> Message:
    kept = {"message_id", "date", "chat", "from_user", "message_thread_id", "is_topic_message", "photo"}
    return Message.model_validate(message.model_dump(include=kept, exclude_unset=True))

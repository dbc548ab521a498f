"""Carries errands to Telegram. Each chat has a lane of its own, so a slow one holds up no other.

A lane keeps no queue of edits. It knows only which feeds may be behind, and asks what they need when it
is free to send, so ten moves during a flood wait become one edit.
"""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

from aiogram import Bot
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)
from aiogram.methods import SendChatAction
from aiogram.utils.backoff import Backoff

from bot.api.client import RETRIES, may_have_arrived
from bot.delivery import budgets, calls
from bot.delivery.budgets import Budgets, Urgency
from bot.delivery.plan import ApiCall
from bot.delivery.subscriptions import Subscription
from bot.render.posts import Post
from bot.tasks import Tasks
from core.engine.errors import NotSaved
from core.results.picture import Painter

log = logging.getLogger(__name__)

MOST_LETTERS_WAITING = 5
REPLACED_BOARD_SECONDS = 60
"""How long an old board stays. In privacy mode the bot would not get a reply to one that is deleted."""
# Telegram tells these from a faulty message only by its words.
CHAT_SHUT = re.compile("chat not found|rights to send|CHAT_WRITE_FORBIDDEN|CHAT_RESTRICTED")
TOPIC_SHUT = re.compile("thread not found|TOPIC_CLOSED|TOPIC_DELETED")


class Source(Protocol):
    """Whom the courier works for."""

    async def errand(self, feed: Subscription) -> ApiCall | None: ...
    async def delivered(self, feed: Subscription) -> None: ...
    async def lost(self, chat: int, topic: int | None, whole_chat: bool) -> None: ...
    async def moved(self, old: int, new: int) -> None: ...


@dataclass
class _Lane:
    feeds: dict[Subscription, None] = field(default_factory=dict)
    letters: deque[ApiCall] = field(default_factory=deque)
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    backoff: Backoff = field(default_factory=lambda: Backoff(RETRIES))
    unanswered_letters: set[str] = field(default_factory=set)
    calling_since: float | None = None
    failing_since: float | None = None

    def unanswered(self, errand: ApiCall) -> set[str]:
        """Where it is noted that this message was sent without an answer."""
        return errand.feed.sent.unanswered if errand.feed else self.unanswered_letters

    def note_failure(self, began: float) -> None:
        if self.failing_since is None:
            self.failing_since = began

    def note_answer(self, errand: ApiCall) -> None:
        self.failing_since = None
        self.unanswered(errand).discard(errand.name)


class Sender:
    def __init__(self, client: Bot, sender: Source, painter: Painter, now: Callable[[], float]) -> None:
        self.on_failure: list[Callable[[], None]] = []
        self._now = now
        self._painter = painter
        self._client = client
        self._sender = sender
        self._budgets = Budgets()
        self._lanes: dict[int, _Lane] = {}
        self._tasks = Tasks()
        self._closing = asyncio.Event()

    @property
    def idle(self) -> bool:
        return not self._tasks

    def stalled_since(self, chat: int, patience: float) -> float | None:
        """Since when this chat's calls have been failing, or one has been under way for over `patience`."""
        if (lane := self._lanes.get(chat)) is None:
            return None
        if lane.failing_since is not None:
            return lane.failing_since
        hanging = lane.calling_since is not None and self._now() - lane.calling_since > patience
        return lane.calling_since if hanging else None

    def any_stalled(self, patience: float) -> bool:
        return any(self.stalled_since(chat, patience) is not None for chat in self._lanes)

    def retry_now(self) -> None:
        """Ends the pauses that follow failed calls, for when Telegram answers again."""
        for chat, lane in self._lanes.items():
            self._budgets.back_off(chat, 0)
            lane.backoff.reset()
            lane.stirred.set()

    def stir(self, feed: Subscription) -> None:
        self._lane(feed.chat).feeds[feed] = None

    def write(self, chat: int, topic: int | None, *posts: Post, edits: int | None = None) -> None:
        """Messages outside any feed, such as the answer to a command. They are not stored."""
        letters = self._lane(chat).letters
        if len(letters) >= MOST_LETTERS_WAITING:
            return
        urgency = Urgency.REPLY if chat < 0 else Urgency.PROMPT
        for post in posts:
            if not any((post, topic) == (waiting.post, waiting.topic) for waiting in letters):
                letters.append(ApiCall(post, urgency, lambda _message: letters.popleft(), topic, edits))

    def delete(self, chat: int, message: int) -> None:
        self._tasks.start(self._delete(chat, message))

    async def close(self) -> None:
        """Lets calls that are under way finish, or a restart would send them again."""
        self._closing.set()
        for lane in self._lanes.values():
            lane.stirred.set()
        await self._tasks.close()

    def _lane(self, chat: int) -> _Lane:
        if chat not in self._lanes:
            self._lanes[chat] = _Lane()
            self._tasks.start(self._serve(chat, self._lanes[chat]))
        self._lanes[chat].stirred.set()
        return self._lanes[chat]

    async def _serve(self, chat: int, lane: _Lane) -> None:
        try:
            while (lane.feeds or lane.letters) and not self._closing.is_set():
                lane.stirred.clear()
                try:
                    errand = await self._most_pressing(chat, lane)
                    if errand and await self._admitted(chat, lane, errand.urgency):
                        await self._run(chat, lane, errand)
                except NotSaved:
                    await lane.backoff.asleep()
        finally:
            del self._lanes[chat]

    async def _most_pressing(self, chat: int, lane: _Lane) -> ApiCall | None:
        errands = list(lane.letters)[:1]
        for feed in list(lane.feeds):
            # Taken off first, so that a change during the look is not missed.
            del lane.feeds[feed]
            try:
                errand = await self._sender.errand(feed) if feed.chat == chat else None
            except NotSaved:
                lane.feeds[feed] = None
                raise
            except Exception:
                log.exception("A message could not be drawn")
                continue
            if errand:
                lane.feeds[feed] = None
                errands.append(errand)
        return min(errands, key=lambda e: (self._budgets.wait(chat, e.urgency), e.urgency), default=None)

    async def _admitted(self, chat: int, lane: _Lane, urgency: Urgency) -> bool:
        """False if something changed during the wait, which makes the errand old."""
        while wait := self._budgets.wait(chat, urgency):
            with suppress(TimeoutError):
                await asyncio.wait_for(lane.stirred.wait(), wait)
                return False
        return True

    async def _run(self, chat: int, lane: _Lane, errand: ApiCall) -> None:
        feed, began = errand.feed, self._now()
        try:
            message = await self._call(chat, lane, errand)
        except TelegramRetryAfter as flood:
            lane.note_failure(began)
            self._budgets.hold(chat, flood.retry_after)
        except TelegramMigrateToChat as move:
            self.write(move.migrate_to_chat_id, None, *(letter.post for letter in lane.letters))
            lane.letters.clear()
            await self._sender.moved(chat, move.migrate_to_chat_id)
        except (TelegramForbiddenError, TelegramBadRequest) as error:
            lane.note_answer(errand)
            await self._refused(chat, lane, errand, error)
        except TelegramAPIError as error:
            if not lane.backoff.counter:
                log.warning("A message is delayed: %s", error.message)
            lane.note_failure(began)
            self._budgets.back_off(chat, next(lane.backoff))
            for listener in self.on_failure:
                listener()
            if may_have_arrived(error) and not isinstance(error.method, SendChatAction):
                await self._unanswered(chat, lane, errand)
        else:
            lane.note_answer(errand)
            lane.backoff.reset()
            if feed is None or feed.chat == chat:
                errand.delivered(message)
            if errand.replaces:
                self._tasks.start(self._delete_replaced(chat, errand.replaces))
            if feed:
                await self._sender.delivered(feed)

    async def _call(self, chat: int, lane: _Lane, errand: ApiCall) -> int:
        lane.calling_since = self._now()
        try:
            with self._budgets.spending(chat, errand.urgency):
                if errand.edits is not None:
                    return await calls.edit(self._client, chat, errand.edits, errand)
                if errand.name in lane.unanswered(errand):
                    # An outage must not use up the message's one repeat.
                    await calls.probe(self._client, chat)
                return await calls.send(self._client, self._painter, chat, errand)
        finally:
            lane.calling_since = None

    async def _unanswered(self, chat: int, lane: _Lane, errand: ApiCall) -> None:
        """An edit can be made any number of times. A new message is repeated once, and then given up."""
        feed, unanswered = errand.feed, lane.unanswered(errand)
        if errand.edits is not None:
            if feed:
                # The edit may have gone through, so what the chat shows is not known.
                feed.sent.digest, feed.shown = "", None
            return
        if errand.name not in unanswered:
            unanswered.add(errand.name)
        else:
            log.warning("Telegram has not confirmed a message or its repeat, so it is not sent again")
            unanswered.remove(errand.name)
            if errand.abandoned is None:
                errand.delivered(None)
            elif feed and feed.chat == chat:
                errand.abandoned()
        if feed:
            await self._sender.delivered(feed)

    async def _refused(self, chat: int, lane: _Lane, errand: ApiCall, error: TelegramAPIError) -> None:
        feed = errand.feed
        whole_chat = isinstance(error, TelegramForbiddenError) or bool(CHAT_SHUT.search(error.message))
        if whole_chat and feed and chat > 0 and lane.stirred.is_set():
            # The person may have opened the DM while this call was on its way.
            return
        if whole_chat or TOPIC_SHUT.search(error.message):
            if feed is None:
                errand.delivered(None)
            await self._sender.lost(chat, errand.topic, whole_chat)
        elif feed and errand.edits:
            # Someone deleted it, most likely. Whatever the reason, a new message may still go through.
            feed.sent.message = None
        else:
            log.warning("Telegram refuses a message: %s", error.message)
            errand.delivered(None)
            if feed:
                lane.feeds.pop(feed, None)

    async def _delete_replaced(self, chat: int, message: int) -> None:
        if chat < 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), REPLACED_BOARD_SECONDS * budgets.SECOND)
        await self._delete(chat, message)

    async def _delete(self, chat: int, message: int) -> None:
        # If it stays, as one two days old must, its buttons are stale and harmless.
        with suppress(TelegramAPIError):
            await self._client.delete_message(chat, message)

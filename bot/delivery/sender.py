"""Makes the planned calls within the flood limits, and records their outcomes.

Each chat has a queue and a task of its own, so a slow one holds up no other. A queue holds no edits, only
the subscriptions that may be behind. They are planned when the chat is free, so ten moves during a flood
wait become one edit.
"""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)
from aiogram.methods import SendChatAction
from aiogram.utils.backoff import Backoff

from bot.api.client import may_have_arrived
from bot.delivery.budgets import Budgets, Place, Urgency
from bot.delivery.calls import Caller
from bot.delivery.messages import OneOff
from bot.delivery.outcomes import Delivered, Refused, Unanswered
from bot.delivery.plan import ApiCall
from bot.delivery.state import Key
from bot.delivery.subscriptions import Subscriptions
from bot.render.posts import Post
from bot.tasks import Tasks
from bot.timing import Timing
from core.engine.errors import NotSaved

log = logging.getLogger(__name__)

MOST_REPLIES_WAITING = 5
OVERDUE_SECONDS = 6
"""A board that has waited this long among other tables goes ahead even of their verdicts."""
LONG_OVERDUE_SECONDS = 11
"""One that has waited this long, as when tables end together, may also use the calls kept for replies."""
# Telegram tells these errors from a faulty message only by their text.
CHAT_CLOSED = re.compile("chat not found|rights to send|CHAT_WRITE_FORBIDDEN|CHAT_RESTRICTED")
TOPIC_CLOSED = re.compile("thread not found|TOPIC_CLOSED|TOPIC_DELETED")


class CallSource(Protocol):
    """Tells the sender what to send, and hears from it when a chat has closed or moved."""

    async def next_call(self, key: Key) -> ApiCall | None: ...
    async def chat_lost(self, chat: int) -> None: ...
    async def topic_lost(self, chat: int, topic: int | None) -> None: ...
    async def chat_moved(self, old: int, new: int) -> None: ...


class _Job(NamedTuple):
    call: ApiCall
    key: Key | None
    """None for the first of the queue's replies."""


@dataclass
class _Queue:
    chat: int
    backoff: Backoff
    subscriptions: dict[Key, bool] = field(default_factory=dict)
    """Those that may be behind, the longest waiting first. True if it has changed since it was planned."""
    waiting_since: dict[Key, float] = field(default_factory=dict)
    """Since when each subscription has had a call to make, on the budgets' clock."""
    last_served: Key | None = None
    replies: deque[ApiCall] = field(default_factory=deque)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    calling_since: float | None = None
    failing_since: float | None = None
    prompt_since: float | None = None
    """Since when a message that a player needs has been held back by the budgets."""


class Sender:
    def __init__(
        self,
        caller: Caller,
        source: CallSource,
        subscriptions: Subscriptions,
        now: Callable[[], float],
        timing: Timing,
    ) -> None:
        self.on_failure: list[Callable[[], None]] = []
        """Called when a call fails in a way that may be an outage."""
        self._caller = caller
        self._source = source
        self._subscriptions = subscriptions
        self._now = now
        self._timing = timing
        self._budgets = Budgets(timing)
        self._queues: dict[int, _Queue] = {}
        self._tasks = Tasks(timing.shutdown_seconds)
        self._closing = asyncio.Event()

    @property
    def idle(self) -> bool:
        return not self._tasks

    def schedule(self, key: Key) -> None:
        """Has the subscription planned. If it is waiting already, it keeps its place."""
        self._queue(key.chat).subscriptions[key] = True

    def reply(
        self, chat: int, topic: int | None, *posts: Post, edits: int | None = None, silent: bool = False
    ) -> None:
        """Queues messages that belong to no subscription. A chat that has many waiting gets no more."""
        replies = self._queue(chat).replies
        if len(replies) >= MOST_REPLIES_WAITING:
            return
        for post in posts:
            if not any((post, topic, edits) == (each.post, each.topic, each.edits) for each in replies):
                urgency = Urgency.REPLY if chat < 0 else Urgency.PROMPT
                replies.append(ApiCall(post, urgency, topic, edits, silent=silent))

    def delete(self, chat: int, message: int) -> None:
        self._tasks.start(self._caller.delete(chat, message))

    async def close(self) -> None:
        """Lets calls that are under way finish, since a restart would otherwise send them again."""
        self._closing.set()
        for queue in self._queues.values():
            queue.changed.set()
        await self._tasks.close()

    # Outages

    def stalled_since(self, chat: int, patience: float) -> float | None:
        """Returns since when the chat's calls have been failing, or one has been hanging or held back.

        The last two count only after `patience` seconds.
        """
        if (queue := self._queues.get(chat)) is None:
            return None
        if queue.failing_since is not None:
            return queue.failing_since
        since = queue.calling_since if queue.prompt_since is None else queue.prompt_since
        return since if since is not None and self._now() - since > patience else None

    def any_stalled(self, patience: float) -> bool:
        return any(self.stalled_since(chat, patience) is not None for chat in self._queues)

    def retry_now(self) -> None:
        """Ends the pauses that follow failed calls. It is called when Telegram answers again."""
        for queue in self._queues.values():
            self._budgets.back_off(queue.chat, 0)
            queue.backoff.reset()
            queue.changed.set()

    # Choosing a call

    def _queue(self, chat: int) -> _Queue:
        if chat not in self._queues:
            self._queues[chat] = _Queue(chat, Backoff(self._timing.retries))
            self._tasks.start(self._serve(self._queues[chat]))
        self._queues[chat].changed.set()
        return self._queues[chat]

    async def _serve(self, queue: _Queue) -> None:
        try:
            while (queue.subscriptions or queue.replies) and not self._closing.is_set():
                queue.changed.clear()
                try:
                    job = await self._next_job(queue)
                    if not (job and job.key and job.call.urgency is Urgency.PROMPT):
                        queue.prompt_since = None
                    elif queue.prompt_since is None:
                        queue.prompt_since = self._now()
                    if job and await self._wait_for_budget(queue, job.call):
                        await self._run(queue, job)
                        queue.prompt_since = None
                except NotSaved:
                    await queue.backoff.asleep()
        finally:
            del self._queues[queue.chat]

    async def _next_job(self, queue: _Queue) -> _Job | None:
        """Picks the call that the budgets allow soonest, then the most urgent, then the longest waiting."""
        jobs = [_Job(queue.replies[0], None)] if queue.replies else []
        for key in list(queue.subscriptions):
            queue.subscriptions[key] = False
            if call := await self._call_for(key):
                jobs.append(_Job(call, key))
            elif not queue.subscriptions[key]:
                del queue.subscriptions[key]
        now, since = self._budgets.now(), queue.waiting_since
        since = queue.waiting_since = {job.key: since.get(job.key, now) for job in jobs if job.key}
        if not jobs:
            return None
        if queue.chat < 0 and since and len({*since, queue.last_served} - {None}) > 1:
            oldest = min(since, key=since.__getitem__)
            if now - since[oldest] >= OVERDUE_SECONDS:
                call = next(job.call for job in jobs if job.key == oldest)
                shares = {min(call.urgency, Urgency.NARRATION)}
                if now - since[oldest] >= LONG_OVERDUE_SECONDS:
                    shares.add(Urgency.REPLY)
                overdue = _Job(replace(call, urgency=self._budgets.soonest(queue.chat, shares)), oldest)
                jobs = [overdue, *(job for job in jobs if job.key != oldest)]
        urgency = self._budgets.soonest(queue.chat, {job.call.urgency for job in jobs})
        return next(job for job in jobs if job.call.urgency is urgency)

    async def _call_for(self, key: Key) -> ApiCall | None:
        try:
            return await self._source.next_call(key)
        except NotSaved:
            raise
        except Exception:
            log.exception("A message could not be drawn")
            return None

    async def _wait_for_budget(self, queue: _Queue, call: ApiCall) -> bool:
        """Returns False if something changed during the wait, so that the call must be planned again."""
        place = Place(not call.answers_input, queue.prompt_since or self._now())
        with self._budgets.in_line(queue.chat, place) if call.urgency is Urgency.PROMPT else nullcontext():
            while wait := self._budgets.wait(queue.chat, call.urgency):
                with suppress(TimeoutError):
                    await asyncio.wait_for(queue.changed.wait(), wait)
                    return False
        return True

    # Making it

    async def _run(self, queue: _Queue, job: _Job) -> None:
        chat, call, began = queue.chat, job.call, self._now()
        failing_since = began if queue.failing_since is None else queue.failing_since
        try:
            delivered = await self._call(queue, call)
        except TelegramRetryAfter as flood:
            queue.failing_since = failing_since
            self._budgets.hold(chat, flood.retry_after)
        except TelegramMigrateToChat as move:
            self.reply(move.migrate_to_chat_id, None, *(reply.post for reply in queue.replies))
            queue.replies.clear()
            await self._source.chat_moved(chat, move.migrate_to_chat_id)
        except (TelegramForbiddenError, TelegramBadRequest) as error:
            queue.failing_since = None
            await self._refused(queue, job, error)
        except TelegramAPIError as error:
            queue.failing_since = failing_since
            await self._failed(queue, job, error)
        else:
            queue.failing_since = None
            queue.backoff.reset()
            if call.replaces:
                self._tasks.start(self._delete_replaced(chat, call.replaces))
            await self._record(queue, job, delivered)

    async def _call(self, queue: _Queue, call: ApiCall) -> Delivered:
        queue.calling_since = self._now()
        try:
            with self._budgets.spending(queue.chat, call.urgency):
                return await self._caller.make(queue.chat, call)
        finally:
            queue.calling_since = None

    async def _record(self, queue: _Queue, job: _Job, outcome: Delivered | Refused | Unanswered) -> None:
        call, key = job
        if key is not None:
            queue.last_served = key
            # A board that must follow a message, as the result follows the last verdicts, keeps its turn.
            if not isinstance(call.carries, OneOff) or call.carries.becomes_live:
                queue.waiting_since.pop(key, None)
            if key in queue.subscriptions:
                queue.subscriptions[key] = queue.subscriptions.pop(key)  # It goes to the back of the queue.
            self._subscriptions.record(key, outcome)
            await self._subscriptions.save(key)
        elif not isinstance(outcome, Unanswered) or call.repeat:
            queue.replies.popleft()
        elif call.edits is None:
            queue.replies[0] = replace(call, repeat=True)

    async def _failed(self, queue: _Queue, job: _Job, error: TelegramAPIError) -> None:
        if not queue.backoff.counter:
            log.warning("A message is delayed: %s", error.message)
        self._budgets.back_off(queue.chat, next(queue.backoff))
        for listener in self.on_failure:
            listener()
        if may_have_arrived(error) and not isinstance(error.method, SendChatAction):
            if job.call.repeat:
                log.warning("Telegram has not confirmed a message or its repeat, so it is not sent again")
            await self._record(queue, job, Unanswered(job.call))

    async def _refused(self, queue: _Queue, job: _Job, error: TelegramAPIError) -> None:
        chat, (call, key) = queue.chat, job
        whole_chat = isinstance(error, TelegramForbiddenError) or bool(CHAT_CLOSED.search(error.message))
        if whole_chat and key and chat > 0 and queue.changed.is_set():
            # The person may have opened the DM while this call was on its way.
            return
        if whole_chat or TOPIC_CLOSED.search(error.message):
            if key is None:
                queue.replies.popleft()
            await (self._source.chat_lost(chat) if whole_chat else self._source.topic_lost(chat, call.topic))
            return
        if key is None or call.edits is None:
            log.warning("Telegram refuses a message: %s", error.message)
            # A refused live message would be planned again at once, so it waits for the next change.
            if key is not None:
                del queue.subscriptions[key]
        await self._record(queue, job, Refused(call))

    async def _delete_replaced(self, chat: int, message: int) -> None:
        if chat < 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), self._timing.replaced_board_seconds)
        await self._caller.delete(chat, message)

"""Finds out whether Telegram is working: whether it answers calls, and whether its updates arrive."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import TelegramAPIError, TelegramNetworkError
from aiogram.methods import TelegramMethod
from aiogram.utils.backoff import Backoff

from bot.api.client import OUTAGE_ERRORS, REJECTED_TOKEN_ERRORS, persistently
from bot.timing import Timing

log = logging.getLogger(__name__)

T = TypeVar("T")

SHORTEST_POLL_SECONDS = 1
LEFTOVER_CALL_SECONDS = 1
"""How long a call that was made during an outage may still take once Telegram answers again."""


class Connection:
    """All rooms share one probe, `getWebhookInfo`, which also counts the updates waiting for a poll."""

    def __init__(self, client: Bot, now: Callable[[], float], timing: Timing) -> None:
        self.worked_at = -math.inf
        """When a probe last found everything working. An outage is taken to have begun then."""
        self.token_rejected = False
        self.on_recovery: list[Callable[[], None]] = []
        """Called when Telegram answers a probe after it had failed to."""
        self._client = client
        self._now = now
        self._timing = timing
        self._probed_at = self._update_at = -math.inf
        self._probe_failed = self._updates_stuck = self._poll_failed = False
        self._probe_wanted, self._update_arrived = asyncio.Event(), asyncio.Event()
        self._poll_timeout: asyncio.Timeout | None = None
        self._call_timeouts: set[asyncio.Timeout] = set()
        self._empty_polls = Backoff(self._timing.quick_retries)

    @property
    def down(self) -> bool:
        """Whether there is an outage. A rejected token is none, since waiting does not mend it."""
        return not self.token_rejected and (self._probe_failed or self._updates_stuck or self._poll_failed)

    def check(self, unless_within: float = 0) -> None:
        """Asks for a probe, unless one has ended within so many seconds."""
        if self._now() - self._probed_at >= unless_within:
            self._probe_wanted.set()

    def note_update(self) -> None:
        """Records that an update has arrived, by a poll or through the webhook."""
        self._update_at, self._updates_stuck = self._now(), False
        self._update_arrived.set()

    async def monitor(self) -> None:
        """Probes when asked to, and throughout an outage, until it is cancelled."""
        self._client.session.middleware.register(self._with_timeout)
        backoff = Backoff(self._timing.quick_retries)
        try:
            while await self._probe_wanted.wait():
                began = self._now()
                await self._probe()
                self._probed_at = self._now()
                if self._probe_failed or self._updates_stuck or self.token_rejected:
                    # The time for which a probe hung counts towards the pause.
                    await asyncio.sleep(next(backoff) - max(self._probed_at - began, 0))
                else:
                    backoff.reset()
                if not (self._probe_failed or self._updates_stuck):
                    self._probe_wanted.clear()
        finally:
            self._client.session.middleware.unregister(self._with_timeout)

    async def persistently(self, call: Callable[[], Awaitable[T]]) -> T:
        """Retries with a growing pause, which the end of an outage cuts short."""
        return await persistently(call, self._timing.retries, self._pause)

    async def poll(self, fetch: Callable[[int], Awaitable[list[T]]], seconds: int) -> list[T]:
        """Returns the next updates, if any come. `fetch` is told how long Telegram may hold the request."""
        return await self.persistently(lambda: self._poll(fetch, seconds))

    async def _poll(self, fetch: Callable[[int], Awaitable[list[T]]], seconds: int) -> list[T]:
        clock = asyncio.get_running_loop().time
        # After a failure, only a poll that returns at once shows promptly that polling works.
        began, seconds = clock(), 0 if self._poll_failed else seconds
        try:
            async with asyncio.timeout(None) as self._poll_timeout:
                updates = await fetch(seconds)
        except TimeoutError:
            return []
        except TelegramAPIError as error:
            self._poll_failed = isinstance(error, OUTAGE_ERRORS)
            raise
        finally:
            self._poll_timeout = None
        self._poll_failed = False
        if updates:
            self.note_update()
        if updates or clock() - began >= SHORTEST_POLL_SECONDS:
            self._empty_polls.reset()
        elif seconds:
            await self._empty_polls.asleep()
        return updates

    def _end_poll(self) -> None:
        """Cancels the poll under way, which hangs until its timeout if its connection has died silently."""
        if self._poll_timeout and not self._poll_timeout.expired():
            self._poll_timeout.reschedule(0)

    async def _probe(self) -> None:
        began, waiting = self._now(), 0
        try:
            waiting = (await self._client.get_webhook_info(self._timing.probe_seconds)).pending_update_count
            self.token_rejected = False
        except TelegramAPIError as error:
            self.token_rejected = isinstance(error, REJECTED_TOKEN_ERRORS)
            if isinstance(error, OUTAGE_ERRORS):
                if not self._probe_failed:
                    log.warning(
                        "Telegram is down (%s). Timers wait for the players who need it.", error.message
                    )
                self._probe_failed = True
                return
        if self._probe_failed:
            self._recover()
        stuck = waiting > 0 and not await self._updates_arrive(since=began - self._timing.arrival_seconds)
        if stuck and not self.down:
            log.warning(
                "Telegram holds updates that do not reach the bot. Timers wait for the players who need it. "
                "If this lasts, run `nottingham doctor`."
            )
        self._probe_failed, self._updates_stuck = False, stuck
        if stuck and not self._poll_failed:
            self._end_poll()
        if not self.down:
            self.worked_at = self._now()

    def _recover(self) -> None:
        """Ends the calls and pauses that are left over from an outage."""
        log.info("Telegram answers again.")
        self._end_poll()
        for timeout in self._call_timeouts:
            if timeout.when() is None:
                timeout.reschedule(asyncio.get_running_loop().time() + LEFTOVER_CALL_SECONDS)
        for listener in tuple(self.on_recovery):
            listener()

    async def _with_timeout(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        """Gives every call a timeout that is unset until an outage ends."""
        try:
            async with asyncio.timeout(None) as timeout:
                self._call_timeouts.add(timeout)
                return await make_request(bot, method)
        except TimeoutError:
            raise TelegramNetworkError(method, "Request timeout error") from None
        finally:
            self._call_timeouts.discard(timeout)

    async def _updates_arrive(self, since: float) -> bool:
        if self._update_at < since:
            self._update_arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._update_arrived.wait(), self._timing.arrival_seconds)
        return self._update_at >= since

    async def _pause(self, seconds: float) -> None:
        """Sleeps between two retries, or until Telegram answers a probe again."""
        recovered = asyncio.Event()
        self.on_recovery.append(recovered.set)
        self.check()
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(recovered.wait(), seconds)
        finally:
            self.on_recovery.remove(recovered.set)

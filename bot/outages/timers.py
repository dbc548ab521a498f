"""Gives players on Telegram the time back that its outages cost them.

A timer may fire on any server, and only one runs the bot. So the bot does not stop timers: it moves a
deadline shortly before it comes. While an outage lasts it adds what has been lost so far and an advance,
and when the outage ends it settles the difference. If the bot stops, every timer simply runs on.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from cachetools import LRUCache

from bot.api.connection import Connection
from bot.delivery.service import Delivery
from bot.delivery.tracker import RESUMED_SECONDS
from bot.outages.account import MARGIN_SECONDS, TimerAccount, awaited_in, timer_of
from bot.tasks import Tasks
from bot.timing import Timing
from core.accounts.people import Forgotten, People
from core.engine.errors import NotFound, NotSaved, Refusal
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId, Room
from core.rooms.rules import lost_time
from core.rooms.runtime.scheduler import RETRY_SECONDS
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.telegram.subscriptions import SubscriptionStore

TICK_SECONDS = 0.1


class OutageTimers:
    def __init__(
        self, rooms: Rooms, people: People, database: Database, connection: Connection, timing: Timing
    ) -> None:
        self._rooms = rooms
        self._people = people
        self._subscriptions = SubscriptionStore(database)
        self._connection = connection
        self._patience = timing.slow_call_seconds
        self._delivery: Delivery | None = None
        self._accounts: dict[str, TimerAccount] = {}
        self._telegram_ids: LRUCache[PersonId, int | None] = LRUCache(50_000)
        self._has_accounts = asyncio.Event()
        self._tasks = Tasks(timing.shutdown_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Enter it before the first call to Telegram, which may be down from the start."""
        loops = [
            self._tasks.start(work) for work in (self._connection.monitor(), self._resume(), self._tick())
        ]
        try:
            with self._rooms.watching(None, lambda change: self._follow(change.room)):
                yield
        finally:
            for task in loops:
                task.cancel()
            await self._tasks.close()

    def attach(self, delivery: Delivery) -> None:
        """Call it when the bot has started. Until then nobody can play through it."""
        self._delivery = delivery
        self._connection.on_recovery.append(delivery.sender.retry_now)
        delivery.sender.on_failure.append(self._connection.check)

    # Which timers are running, and for whom

    async def _resume(self) -> None:
        started = self._rooms.uptime.seconds()
        while True:
            with suppress(NotSaved):
                codes = await self._subscriptions.unsettled_rooms(self._rooms.now() - RESUMED_SECONDS)
                break
            await asyncio.sleep(RETRY_SECONDS)
        for code in codes:
            with suppress(Refusal):
                self._follow(await self._rooms.get(code), since=started)

    def _follow(self, room: Room[Any], since: float | None = None) -> None:
        """Opens, updates or closes the account of the room's timer."""
        account = self._accounts.pop(room.code, None)
        if (timer := timer_of(room)) is None:
            return
        now = self._rooms.uptime.seconds()
        if account is None or timer_of(account.room) != timer:
            account = TimerAccount(room, counted_to=now if since is None else since)
        elif (account.room.deadline is None) != (room.deadline is None):
            # A pause begins or ends, and what is lost during it costs nobody anything.
            self._count(account, now)
            account.blocked = False
        if room.deadline is None and abs(account.owed) < account.margin / 2:
            return
        account.room, account.check_at = room, now
        self._accounts[room.code] = account
        self._has_accounts.set()
        if all(person in self._telegram_ids for person in awaited_in(room)):
            self._set_dms(account)
        else:
            self._tasks.start(self._look_up_dms(account))

    async def _look_up_dms(self, account: TimerAccount) -> None:
        for person in awaited_in(account.room):
            with suppress(Forgotten, NotSaved):
                self._telegram_ids[person] = (await self._people.get(person)).telegram_id
        self._set_dms(account)

    def _set_dms(self, account: TimerAccount) -> None:
        awaited = awaited_in(account.room)
        account.dms = {person: dm for person in awaited if (dm := self._telegram_ids.get(person))}

    # Whether they can move

    def _chats_needed(self, account: TimerAccount) -> list[int]:
        """Returns the chats through which the awaited must move, because they are not looking at the page."""
        room, delivery, presence = account.room, self._delivery, self._rooms.presence
        if room.deadline is None or self._connection.token_rejected:
            return []
        dms = [dm for person, dm in account.dms.items() if not presence.is_looking(room.code, person)]
        return (
            dms if delivery is None else [chat for dm in dms if (chat := delivery.chat_for_moves(room, dm))]
        )

    def _blocked_since(self, account: TimerAccount, patience: float) -> float | None:
        """Returns since when someone who is awaited has been unable to move, or None if they all can."""
        if not (chats := self._chats_needed(account)):
            return None
        if self._delivery is None:
            return account.counted_to
        starts = [self._delivery.sender.stalled_since(chat, patience) for chat in chats]
        starts.append(self._connection.worked_at if self._connection.down else None)
        return min((start for start in starts if start is not None), default=None)

    def _count(self, account: TimerAccount, now: float) -> None:
        account.count(now, self._blocked_since(account, self._patience), bool(self._chats_needed(account)))

    def _shift(self, account: TimerAccount, left: float) -> float:
        last_stretch_at = self._rooms.uptime.seconds() + left + account.owed - account.last_stretch
        unconfirmed = self._connection.worked_at < last_stretch_at and bool(self._chats_needed(account))
        in_doubt = unconfirmed or self._blocked_since(account, account.margin) is not None
        return account.shift(left, self._blocked_since(account, self._patience) is not None, in_doubt)

    # Moving deadlines

    async def _tick(self) -> None:
        while await self._has_accounts.wait():
            now, delivery = self._rooms.uptime.seconds(), self._delivery
            trouble = delivery is None or self._connection.down or delivery.sender.any_stalled(self._patience)
            for account in self._accounts.values():
                due = account.dms and (trouble or now >= account.check_at)
                if not account.moving and (due or account.blocked or account.owed):
                    self._check(account, now)
            if not self._accounts:
                self._has_accounts.clear()
            await asyncio.sleep(TICK_SECONDS)

    def _check(self, account: TimerAccount, now: float) -> None:
        self._count(account, now)
        if account.room.deadline is None:
            return
        left = account.room.deadline - self._rooms.now()
        gap = account.probe_gap(left)
        account.check_at = now if left < 3 * MARGIN_SECONDS else now + gap / 4
        if self._chats_needed(account):
            self._connection.check(unless_within=gap)
        if self._shift(account, left):
            account.moving = True
            self._tasks.start(self._move_deadline(account))

    async def _move_deadline(self, account: TimerAccount) -> None:
        moved, settled = 0.0, False

        def move(change: Change) -> bool:
            nonlocal moved, settled
            moved, settled, before = 0, False, change.room.deadline
            if before is None or timer_of(change.room) != timer_of(account.room):
                return False
            shift = self._shift(account, before - change.now)
            settled = shift < 0 or shift == account.owed
            lost_time.give_back(change, shift)
            moved = (change.room.deadline or before) - before
            return bool(moved)

        try:
            self._follow(await self._rooms.change(account.room.code, move))
            account.owed = 0 if settled else account.owed - moved
        except NotFound:
            self._accounts.pop(account.room.code, None)
        except NotSaved:
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            account.moving = False

"""Gives players on Telegram the time back that its outages cost them.

A timer may fire on any server, and only one runs the bot. So the bot does not stop timers: it moves a
deadline shortly before it comes. While an outage lasts it adds what has been lost so far and an advance,
and when the outage ends it settles the difference. If the bot stops, every timer simply runs on.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache

from bot.api.connection import Connection
from bot.delivery.service import RESUMED_SECONDS, Delivery
from bot.tasks import Tasks
from core.accounts.people import Forgotten, People
from core.engine.errors import NotFound, NotSaved, Refusal
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId, Room
from core.rooms.rules import lost_time
from core.rooms.rules.nudges import SECONDS_TO_ANSWER
from core.rooms.runtime.scheduler import RETRY_SECONDS
from core.rooms.runtime.service import Rooms
from core.storage.telegram.chats import Chats

TICK_SECONDS = 0.1
MARGIN_SECONDS = 1
"""How long before a deadline it is decided whether the timer may run out. A very short turn has less."""
ADVANCE_SECONDS = 10
SLOW_CALL_SECONDS = 3
"""A call to a player's chat that takes longer counts as an outage for that player."""
PROBES_IN_TIME_LEFT = 20
"""Probes come closer together as a deadline nears. The gap is the error in dating an outage's start."""
LONGEST_PROBE_GAP_SECONDS = 60


@dataclass(eq=False)
class _Turn:
    """One timer's account. Its times are on the uptime clock, which leaves out the server's own downtime."""

    room: Room[Any]
    counted_to: float
    owed: float = 0
    """Seconds lost and not yet given back. It is negative after an advance."""
    chats: dict[PersonId, int] = field(default_factory=dict)
    """The DMs of those who are awaited and on Telegram."""
    look_at: float = 0
    """Unless something fails, the turn needs no attention before this."""
    blocked: bool = False
    """Whether time was being lost at `counted_to`."""
    moving: bool = False

    @property
    def length(self) -> float:
        room = self.room
        return room.clock.span * room.seconds if room.clock and _is_timed(room) else SECONDS_TO_ANSWER

    @property
    def margin(self) -> float:
        return min(MARGIN_SECONDS, self.length / 2)


class OutageTimers:
    def __init__(self, rooms: Rooms, people: People, chats: Chats, connection: Connection) -> None:
        self._rooms = rooms
        self._people = people
        self._chats = chats
        self._connection = connection
        self._office: Delivery | None = None
        self._turns: dict[str, _Turn] = {}
        self._telegram_ids: LRUCache[PersonId, int | None] = LRUCache(50_000)
        self._has_turns = asyncio.Event()
        self._tasks = Tasks()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Enter it before the first call to Telegram, which may be down from the start."""
        endless = [
            self._tasks.start(work) for work in (self._connection.monitor(), self._resume(), self._tick())
        ]
        try:
            with self._rooms.watching(None, lambda change: self._follow(change.room)):
                yield
        finally:
            if self._office:
                self._connection.on_recovery.remove(self._office.courier.retry_now)
            for task in endless:
                task.cancel()
            await self._tasks.close()

    def attach(self, delivery: Delivery) -> None:
        """The bot has started. Until then nobody can play through it."""
        self._office = delivery
        self._connection.on_recovery.append(delivery.courier.retry_now)
        delivery.courier.on_failure.append(self._connection.check)

    # Which timers are running, and for whom

    async def _resume(self) -> None:
        started = self._rooms.uptime.seconds()
        while True:
            with suppress(NotSaved):
                codes = await self._chats.unsettled_rooms(self._rooms.now() - RESUMED_SECONDS)
                break
            await asyncio.sleep(RETRY_SECONDS)
        for code in codes:
            with suppress(Refusal):
                self._follow(await self._rooms.get(code), since=started)

    def _follow(self, room: Room[Any], since: float | None = None) -> None:
        turn = self._turns.pop(room.code, None)
        if (timer := _timer_of(room)) is None:
            return
        now = self._rooms.uptime.seconds()
        if turn is None or _timer_of(turn.room) != timer:
            turn = _Turn(room, counted_to=now if since is None else since)
        elif (turn.room.deadline is None) != (room.deadline is None):
            # A pause begins or ends, and what is lost during it costs nobody anything.
            self._count(turn, now)
            turn.blocked = False
        if room.deadline is None and abs(turn.owed) < turn.margin / 2:
            return
        turn.room, turn.look_at = room, now
        self._turns[room.code] = turn
        self._has_turns.set()
        if all(person in self._telegram_ids for person in _awaited(room)):
            self._note_chats(turn)
        else:
            self._tasks.start(self._find_chats(turn))

    async def _find_chats(self, turn: _Turn) -> None:
        for person in _awaited(turn.room):
            with suppress(Forgotten, NotSaved):
                self._telegram_ids[person] = (await self._people.get(person)).telegram_id
        self._note_chats(turn)

    def _note_chats(self, turn: _Turn) -> None:
        turn.chats = {
            person: chat for person in _awaited(turn.room) if (chat := self._telegram_ids.get(person))
        }

    def _chats_needed(self, turn: _Turn) -> list[int]:
        """Those through which the awaited must move, because they are not looking at the page."""
        room, delivery = turn.room, self._office
        away = [
            dm for person, dm in turn.chats.items() if not self._rooms.presence.is_looking(room.code, person)
        ]
        if room.deadline is None or self._connection.token_rejected:
            return []
        return (
            away if delivery is None else [chat for dm in away if (chat := delivery.chat_for_moves(room, dm))]
        )

    # The account

    async def _tick(self) -> None:
        while await self._has_turns.wait():
            now, delivery = self._rooms.uptime.seconds(), self._office
            trouble = (
                delivery is None or self._connection.down or delivery.courier.any_stalled(SLOW_CALL_SECONDS)
            )
            for turn in self._turns.values():
                due = turn.chats and (trouble or now >= turn.look_at)
                if not turn.moving and (due or turn.blocked or turn.owed):
                    self._look_at(turn, now)
            if not self._turns:
                self._has_turns.clear()
            await asyncio.sleep(TICK_SECONDS)

    def _look_at(self, turn: _Turn, now: float) -> None:
        self._count(turn, now)
        if turn.room.deadline is None:
            return
        left = turn.room.deadline - self._rooms.now()
        gap = min(max((left + turn.owed) / PROBES_IN_TIME_LEFT, turn.margin / 2), LONGEST_PROBE_GAP_SECONDS)
        turn.look_at = now if left < 3 * MARGIN_SECONDS else now + gap / 4
        if self._chats_needed(turn):
            self._connection.check(unless_within=gap)
        if self._shift(turn, left):
            turn.moving = True
            self._tasks.start(self._move_deadline(turn))

    def _count(self, turn: _Turn, now: float) -> None:
        """An outage is noticed late, so a healthy moment does not close the account up to that moment."""
        since = self._blocked_since(turn, SLOW_CALL_SECONDS)
        lost_from = turn.counted_to if turn.blocked else since
        if lost_from is not None:
            turn.owed += max(now - max(lost_from, turn.counted_to), 0)
        if lost_from is not None or not self._chats_needed(turn):
            turn.counted_to = now
        turn.blocked = since is not None

    def _blocked_since(self, turn: _Turn, patience: float) -> float | None:
        """Since when someone who is awaited has been unable to move, if anyone is."""
        if not (chats := self._chats_needed(turn)):
            return None
        if self._office is None:
            return turn.counted_to
        starts = [self._office.courier.stalled_since(chat, patience) for chat in chats]
        starts.append(self._connection.worked_at if self._connection.down else None)
        return min((start for start in starts if start is not None), default=None)

    def _shift(self, turn: _Turn, left: float) -> float:
        """By how much the deadline, which is `left` seconds away, must move at this moment."""
        margin, fair = turn.margin, left + turn.owed
        if self._blocked_since(turn, SLOW_CALL_SECONDS) is not None:
            # Early, so that a busy server still stores it in time.
            return max(fair, 0) + ADVANCE_SECONDS - left if left <= min(3 * margin, turn.length / 2) else 0
        if fair <= margin and self._in_doubt(turn, fair):
            return ADVANCE_SECONDS if left <= margin else 0
        if turn.owed < 0:
            # A tap that the outage held up needs a moment to be handled.
            return min(max(fair, margin) - left, 0)
        return turn.owed if turn.owed >= margin / 2 else 0

    def _in_doubt(self, turn: _Turn, fair: float) -> bool:
        """Whether calls that are still unanswered may turn out to be the start of an outage."""
        recently = self._rooms.uptime.seconds() + fair - min(3 * turn.margin, turn.length)
        unconfirmed = self._connection.worked_at < recently and bool(self._chats_needed(turn))
        return unconfirmed or self._blocked_since(turn, turn.margin) is not None

    async def _move_deadline(self, turn: _Turn) -> None:
        moved, settled = 0.0, False

        def move(change: Change) -> bool:
            nonlocal moved, settled
            moved, settled, before = 0, False, change.room.deadline
            if before is None or _timer_of(change.room) != _timer_of(turn.room):
                return False
            shift = self._shift(turn, before - change.now)
            settled = shift < 0 or shift == turn.owed
            lost_time.give_back(change, shift)
            moved = (change.room.deadline or before) - before
            return bool(moved)

        try:
            self._follow(await self._rooms.change(turn.room.code, move))
            turn.owed = 0 if settled else turn.owed - moved
        except NotFound:
            self._turns.pop(turn.room.code, None)
        except NotSaved:
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            turn.moving = False


def _is_timed(room: Room[Any]) -> bool:
    """Whether the room's deadline is the game's own, and not the host's time to answer a nudge."""
    return (
        room.running
        and room.clock is not None
        and room.seconds > 0
        and (room.status == "playing" or room.answer_by is None)
    )


def _timer_of(room: Room[Any]) -> tuple[int, str] | None:
    """Names the room's timer, which keeps its name through a pause."""
    if room.clock and _is_timed(room):
        return room.match, room.clock.key
    return None if room.answer_by is None else (room.match, "nudge")


def _awaited(room: Room[Any]) -> list[PersonId]:
    if room.clock and _is_timed(room):
        chairs = (room.chairs[seat] for seat in room.clock.awaited)
        return [chair.person for chair in chairs if chair.person is not None and not chair.computer]
    return [] if room.host is None else [room.host]

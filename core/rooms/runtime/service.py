"""Rooms, as the bot and the web app use them."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Event
from core.engine.errors import Forbidden, NotFound, NotSaved, Unfit
from core.games import GAMES
from core.rooms.model.change import Change, heard_by
from core.rooms.model.codes import new_code, read_code
from core.rooms.model.options import read_options
from core.rooms.model.room import Identity, PersonId, Room
from core.rooms.rules import guessing, lost_time, match, moves, seating
from core.rooms.rules.due import do_what_is_due
from core.rooms.runtime import serialization
from core.rooms.runtime.limits import Limits
from core.rooms.runtime.live_room import LiveRoom, Work
from core.rooms.runtime.presence import Presence
from core.rooms.runtime.timers import RoomTimers
from core.rooms.runtime.uptime import Uptime
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from core.storage.database import Database
from core.storage.journal import Journal, Listing
from core.storage.peers import Peers
from core.text import Words, one_line

log = logging.getLogger(__name__)

VERSIONS_A_PAGE = 200
RETRY_SECONDS = 2
FAULT_RETRY_SECONDS = 60
"""For what is wrong with the room itself, and will not pass as an outage does."""
GRACE_SECONDS = 1
"""How long the server that stored a version has the room's next alarm to itself."""
WAKE_INTERVAL_SECONDS = 0.005
NEAR_SECONDS = 300
"""While a timer has less than this left, downtime is measured to the second."""

Watcher = Callable[[Change], None]
"""Called once a change is stored. It must not block: the mover is still waiting for an answer."""


class History(Struct):
    events: list[tuple[int, Event]]
    """Each with the version that it happened in."""
    next: int | None
    """Where the next page starts, if there is one."""


def random_seed() -> str:
    return secrets.token_hex(16)


class Rooms:
    """A `code` may be given as it was typed. Whatever is refused raises a `Refusal` and changes nothing."""

    def __init__(
        self,
        database: Database,
        now: Callable[[], float] = time.time,
        peers: Peers | None = None,
        limits: Limits | None = None,
        wall_clock: Callable[[], float] = time.time,
        new_seed: Callable[[], str] = random_seed,
    ) -> None:
        self._new_seed = new_seed
        self.now = now
        self.peers = peers or Peers()
        self.limits = limits or Limits(now=now)
        self.presence = Presence()
        self.journal = Journal(database, self.peers)
        self.live: dict[str, LiveRoom] = {}
        self.timers = RoomTimers(self.wake, now)
        self._gap_ended = asyncio.Event()
        self.uptime = Uptime(database, self.peers, now, wall_clock, self._gap_ended.set)
        self._background: list[asyncio.Task[None]] = []
        self._watchers: dict[str | None, list[Watcher]] = {}

    async def open(self) -> None:
        """Resumes the games that were running, with the time they lost given back."""
        with suppress(NotSaved):
            await self.uptime.refresh()
        if self.peers.first:
            self._gap_ended.clear()
            await asyncio.gather(*map(self.wake, await self.journal.due(before=math.inf)))
        beating = self.uptime.run(partial(self.timers.any_within, NEAR_SECONDS))
        self._background = [asyncio.create_task(beating), asyncio.create_task(self._wake_after_gaps())]

    async def close(self) -> None:
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        await self.timers.close()
        await self.journal.drain()

    # Reading

    async def get(self, code: str) -> Room[Any]:
        """The whole room, secrets included. Only its screens may leave the server."""
        live = await self._load(code)
        if not self.peers.alone:
            await live.catch_up()
        return live.room

    async def joined(self, code: str, person: PersonId) -> Room[Any]:
        await self._load_for(person, code)
        room = await self.get(code)
        if person not in room.members:
            raise Forbidden("removed" if person in room.banned else "not_joined")
        return room

    async def streamed(self, secret: str) -> Room[Any]:
        """The room behind an OBS link."""
        code = await self.journal.linked("stream", secret) if secret.isalnum() else None
        if code is None:
            raise NotFound("no_stream")
        return await self.get(code)

    def screen(self, room: Room[Any], person: PersonId | None, words: Words) -> Screen:
        return replace(self.screens(room).of(person, words), now=datetime.fromtimestamp(self.now(), UTC))

    def screens(self, room: Room[Any]) -> Screens:
        """Their `now` is when the room last changed."""
        live = self.live.get(room.code)
        return live.screens if live and live.room is room else Screens(room, self.now())

    async def of(self, person: PersonId) -> list[Listing]:
        return await self.journal.rooms_of(person)

    async def history(self, room: Room[Any], person: PersonId | None, after: int) -> History:
        """Returns one page of what `events` yields."""
        until = min(room.version, after + VERSIONS_A_PAGE)
        stored = await self.journal.events(room.code, after, until) if after < until else []
        events = heard_by(serialization.read_events(room, stored), person)
        return History(events, until if until < room.version else None)

    async def events(
        self, room: Room[Any], person: PersonId | None, after: int = 0, until: int | None = None
    ) -> AsyncIterator[tuple[int, Event]]:
        """Yields each event that this person may hear, with its version, in order.

        It starts after the version `after`, and ends with `until` or else with the given room's version.
        """
        last = room.version if until is None else min(until, room.version)
        for start in range(after, last, VERSIONS_A_PAGE):
            stored = await self.journal.events(room.code, start, min(last, start + VERSIONS_A_PAGE))
            for each in heard_by(serialization.read_events(room, stored), person):
                yield each

    @contextmanager
    def watching(self, code: str | None, watcher: Watcher) -> Iterator[None]:
        """Watches the room with exactly this code. With `None`, on the leading server, every room."""
        self._watchers.setdefault(code, []).append(watcher)
        try:
            yield
        finally:
            self._watchers[code].remove(watcher)
            if not self._watchers[code]:
                del self._watchers[code]

    # Writing

    async def create(
        self,
        host: Identity | None,
        game: str,
        options: Mapping[str, object],
        play: bool = True,
        carried: Any = None,
        scope: str | None = None,
        circle: str | None = None,  # TEMPORARY
    ) -> Room[Any]:
        """With no host, the first person to join hosts."""
        if game not in GAMES:
            raise Unfit("unknown_game", game=one_line(game[:32]), known=", ".join(GAMES))
        chosen = read_options(GAMES[game], options)
        if host is not None:
            self.limits.rooms.spend(host.id)
        while await self.journal.snapshot(code := new_code()):
            pass
        empty = Room[Any](
            code=code,
            game_name=game,
            seed=self._new_seed(),
            options=chosen,
            carried=carried,
            scope=scope or circle,
        )
        change = Change(empty, self.now())
        if host is not None:
            seating.join(change, host.id, host.name, play)
        await self.journal.append(serialization.entry_for(change))
        self._keep(change.room)
        self._announce(change)
        return change.room

    async def join(self, code: str, person: Identity, play: bool = True) -> Room[Any]:
        def join(change: Change) -> bool:
            if new := person.id not in change.room.members:
                seating.join(change, person.id, person.name, play)
            return new

        self.limits.moves.spend(person.id)
        return await (await self._load_for(person.id, code)).change(join)

    async def play(
        self,
        code: str,
        person: PersonId,
        key: str,
        values: Mapping[str, object],
        sent_at: float | None = None,
    ) -> Room[Any]:
        """`sent_at` is when a message that was delivered later was typed. Lines of chat are counted by it."""
        self.limits.moves.spend(person)
        live = await self._load_for(person, code)
        return await live.change(lambda change: self._play(live, change, person, key, values, sent_at))

    async def command(
        self, code: str, person: PersonId, verb: str, sent_at: float | None = None, **values: object
    ) -> Room[Any]:
        """Plays a verb without its key, for typed commands, which mean "now" and cannot be stale."""

        def play(change: Change) -> None:
            self._play(live, change, person, moves.key_for(change.room, person, verb), values, sent_at)

        self.limits.moves.spend(person)
        live = await self._load_for(person, code)
        return await live.change(play)

    async def guess(self, code: str, person: Identity, slot: str, answer: str) -> None:
        """Takes a guess from an onlooker who need not have joined. The caller vouches that they may watch."""
        self.limits.moves.spend(person.id)
        room = await self.get(code)
        if person.id not in room.guessers:
            await self.journal.add_onlooker(room.code, person.id)
        await self.change(
            code,
            lambda change: guessing.guess_as_onlooker(change, person, slot, answer, seating.MOST_MEMBERS),
        )

    async def stop(self, code: str) -> Room[Any]:
        """On an authority from outside the room, such as a group's admin."""

        def stop(change: Change) -> bool:
            match.stop(change)
            return change.before.status != "over"

        return await self.change(code, stop)

    async def give_back(self, code: str, seconds: float) -> Room[Any]:
        """Moves the running deadline later, for time that was lost outside the server."""

        def give_back(change: Change) -> bool:
            lost_time.give_back(change, seconds)
            return change.room.deadline != change.before.deadline

        return await self.change(code, give_back)

    async def change(self, code: str, work: Work) -> Room[Any]:
        """For changes that are nobody's move."""
        return await (await self._load(code)).change(work)

    # Upkeep

    async def wake(self, code: str) -> None:
        """Does what is due: a computer's move or a timer's default."""
        try:
            live = await self._load(code)
            room = await live.change(partial(do_what_is_due, live))
            self.timers.set(code, room.wake_at)
        except NotFound:
            pass
        except NotSaved as refusal:
            pause = RETRY_SECONDS if refusal.code == "not_saved" else FAULT_RETRY_SECONDS
            self.timers.set(code, self.now() + pause)
        except Exception:
            log.exception("Room %s could not be woken", code)
            self.timers.set(code, self.now() + FAULT_RETRY_SECONDS)

    async def hear_of(self, code: str, version: int) -> None:
        """Another server has stored this version."""
        if code in self.live:
            await self.live[code].catch_up(version)
        elif self.peers.leading:
            room = (await self._load(code)).room
            self._announce(Change(replace(room, version=room.version - 1), self.now()))

    def unload(self, unused_since: float) -> None:
        """Frees the memory of rooms that nobody is using or watching. Their alarms stand."""
        for code, live in list(self.live.items()):
            if live.used_at < unused_since and not live.busy and code not in self._watchers:
                del self.live[code]

    async def _wake_after_gaps(self) -> None:
        """Shows every table its new deadline. One at a time, since a gap may mean that the server is busy."""
        while await self._gap_ended.wait():
            self._gap_ended.clear()
            with suppress(NotSaved):
                for code in await self.journal.due(before=math.inf):
                    self.timers.set(code, self.now())
                    await asyncio.sleep(WAKE_INTERVAL_SECONDS)

    def _retry_soon(self, code: str) -> None:
        self.timers.set(code, self.now() + RETRY_SECONDS)

    def _play(
        self,
        live: LiveRoom,
        change: Change,
        person: PersonId,
        key: str,
        values: Mapping[str, object],
        sent_at: float | None,
    ) -> None:
        moves.play(change, person, key, values, live.earlier)
        if change.room.chat is not change.before.chat:
            self.limits.lines.spend(person, sent_at)

    def _announce(self, change: Change) -> None:
        room = change.room
        if (wake_at := room.wake_at) is not None:
            self.timers.set(room.code, wake_at + (GRACE_SECONDS if change.missed else 0))
        for watcher in (*self._watchers.get(room.code, ()), *self._watchers.get(None, ())):
            try:
                watcher(change)
            except Exception:
                log.exception("A watcher of room %s failed", room.code)

    async def _load_for(self, person: PersonId, code: str) -> LiveRoom:
        """Someone who has tried too many wrong codes is not told which are right."""
        try:
            live = await self._load(code)
        except NotFound:
            self.limits.wrong_codes.spend(person)
            raise
        if person not in live.room.members:
            self.limits.wrong_codes.check(person)
        return live

    async def _load(self, code: str) -> LiveRoom:
        if code in self.live or (code := read_code(code)) in self.live:
            return self.live[code]
        if (row := await self.journal.snapshot(code)) is None:
            raise NotFound("no_room")
        room = serialization.read_room(row)
        if (wake_at := room.wake_at) is not None:
            # The server that set this alarm may be gone.
            self.timers.set(code, wake_at + GRACE_SECONDS)
        return self._keep(room)

    def _keep(self, room: Room[Any]) -> LiveRoom:
        live = LiveRoom(
            room, self.journal, self.uptime, self._announce, self._retry_soon, self.now, self.peers.alone
        )
        return self.live.setdefault(room.code, live)

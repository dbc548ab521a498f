"""The one way to change a room: work the change out, store it, and only then announce it."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Event
from core.engine.choices import one_line
from core.engine.errors import Conflict, Forbidden, NotFound, Unfit
from core.games import GAMES
from core.rooms import computers, match, moves, records, seating
from core.rooms.alarms import Alarms
from core.rooms.change import Change
from core.rooms.codes import new_code, read_code
from core.rooms.options import read_options
from core.rooms.people import Person
from core.rooms.presence import Presence
from core.rooms.room import PersonId, Room
from core.rooms.screen import Screen, Screens
from core.storage.database import Database
from core.storage.journal import Journal, Listing
from core.text import Words

log = logging.getLogger(__name__)

VERSIONS_A_PAGE = 200
VERSIONS_REMEMBERED = 12
RETRY_SECONDS = 2

Watcher = Callable[[Change], None]
"""Called once a change is stored. It must not block: the mover is still waiting for an answer."""


class History(Struct):
    events: list[tuple[int, Event]]
    """Each with the version that it happened in."""
    next: int | None
    """Where the next page starts, if there is one."""


class _Live:
    """A room in memory. Its lock makes one writer at a time."""

    def __init__(self, room: Room[Any]) -> None:
        self.room = room
        self.lock = asyncio.Lock()
        self.earlier: deque[Room[Any]] = deque(maxlen=VERSIONS_REMEMBERED)
        self.in_doubt = False


class Rooms:
    """A `code` may be given as it was typed. Whatever is refused raises a `Refusal` and changes nothing."""

    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self.presence = Presence()
        self._journal = Journal(database)
        self._alarms = Alarms(self.wake, now)
        self._live: dict[str, _Live] = {}
        self._watchers: dict[str | None, list[Watcher]] = {}

    async def open(self) -> None:
        """Resumes the games that were running, with the time they lost given back."""
        await asyncio.gather(*map(self._resume, await self._journal.codes_with_alarms()))

    async def close(self) -> None:
        await self._alarms.close()
        await self._journal.drain()

    # Reading

    async def get(self, code: str) -> Room[Any]:
        """The whole room, secrets included. Only its screens may leave the server."""
        return (await self._load(code)).room

    async def joined(self, code: str, person: PersonId) -> Room[Any]:
        room = await self.get(code)
        if person not in room.members:
            raise Forbidden("not_joined")
        return room

    async def streamed(self, secret: str) -> Room[Any]:
        """The room behind an OBS link."""
        if (code := await self._journal.linked("stream", secret)) is None:
            raise NotFound("no_stream")
        return await self.get(code)

    def screen(self, room: Room[Any], person: PersonId | None, words: Words) -> Screen:
        return Screens(room, self.now()).of(person, words)

    async def of(self, person: PersonId) -> list[Listing]:
        return await self._journal.rooms_of(person)

    async def history(self, room: Room[Any], person: PersonId | None, after: int) -> History:
        """What this person may know of the versions after `after`, up to the one given."""
        until = min(room.version, after + VERSIONS_A_PAGE)
        stored = await self._journal.events(room.code, after, until) if after < until else []
        events = [
            (version, event)
            for version, encoded in stored
            for event in records.read_events(room.game_name, encoded, person)
        ]
        return History(events, until if until < room.version else None)

    @contextmanager
    def watching(self, code: str | None, watcher: Watcher) -> Iterator[None]:
        """Watches the room with exactly this code, or with `None` every room."""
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
        host: Person | None,
        game: str,
        options: Mapping[str, object],
        play: bool = True,
        carried: Any = None,
    ) -> Room[Any]:
        """With no host, the first person to join hosts."""
        if game not in GAMES:
            raise Unfit("unknown_game", game=one_line(game[:32]), known=", ".join(GAMES))
        chosen = read_options(GAMES[game], options)
        while await self._journal.snapshot(code := new_code()):
            pass
        live = _Live(
            Room(code=code, game_name=game, seed=secrets.token_hex(16), options=chosen, carried=carried)
        )
        change = Change(live.room, self.now())
        if host is not None:
            seating.join(change, host.id, host.name, play)
        await self._commit(live, change)
        return change.room

    async def join(self, code: str, person: Person, play: bool = True) -> Room[Any]:
        def join(change: Change) -> bool:
            if new := person.id not in change.room.members:
                seating.join(change, person.id, person.name, play)
            return new

        return await self._change(await self._load(code), join)

    async def play(self, code: str, person: PersonId, key: str, values: Mapping[str, object]) -> Room[Any]:
        live = await self._load(code)
        return await self._change(live, lambda change: moves.play(change, person, key, values, live.earlier))

    async def command(self, code: str, person: PersonId, verb: str, **values: object) -> Room[Any]:
        """Plays a verb without its key, for typed commands, which mean "now" and cannot be stale."""

        def play(change: Change) -> None:
            form = next((form for form in moves.forms_of(change.room, person) if form.verb == verb), None)
            if form is None:
                raise Conflict("not_offered") if person in change.room.members else Forbidden("not_joined")
            moves.play(change, person, form.key, values)

        return await self._change(await self._load(code), play)

    async def stop(self, code: str) -> Room[Any]:
        """On an authority from outside the room, such as a group's admin."""

        def stop(change: Change) -> bool:
            match.stop(change)
            return change.before.status != "over"

        return await self._change(await self._load(code), stop)

    async def wake(self, code: str) -> None:
        """Does what is due: a computer's move or a timer's default."""
        try:
            live = await self._load(code)
            await self._change(live, lambda change: _do_what_is_due(live, change))
            self._alarms.set(code, live.room.wake_at)
        except Exception:
            log.exception("A room could not be woken")
            self._alarms.set(code, self.now() + RETRY_SECONDS)

    async def _resume(self, code: str) -> None:
        try:
            await self._change(await self._load(code), match.give_time_back)
        except Exception:
            log.exception("A room could not be resumed")

    async def _change(self, live: _Live, work: Callable[[Change], bool | None]) -> Room[Any]:
        """`work` returns False if it finds nothing to do."""
        async with live.lock:
            if live.in_doubt:
                live.room, live.in_doubt = await self._read(live.room.code), False
            change = Change(live.room, self.now())
            if work(change) is not False:
                await self._commit(live, change)
            return live.room

    async def _commit(self, live: _Live, change: Change) -> None:
        room = change.room
        # If the wait fails or is cancelled, only the database knows whether the change was kept.
        live.in_doubt = True
        await self._journal.append(records.entry_for(change))
        live.in_doubt = False
        live.earlier.appendleft(live.room)
        live.room = room
        self._live[room.code] = live
        self._alarms.set(room.code, room.wake_at)
        for watcher in (*self._watchers.get(room.code, ()), *self._watchers.get(None, ())):
            try:
                watcher(change)
            except Exception:
                log.exception("A watcher failed")

    async def _load(self, code: str) -> _Live:
        if code not in self._live and (code := read_code(code)) not in self._live:
            self._live.setdefault(code, _Live(await self._read(code)))
        return self._live[code]

    async def _read(self, code: str) -> Room[Any]:
        if (row := await self._journal.snapshot(code)) is None:
            raise NotFound("no_room")
        return records.read_room(row.game, row.snapshot)


def _do_what_is_due(live: _Live, change: Change) -> bool:
    room = change.room
    if room.status != "playing":
        return False
    if room.think_at is not None and room.think_at <= change.now and computers.take_turn(change):
        return True
    if room.deadline is not None and room.deadline <= change.now:
        match.time_out(change)
        return True
    # That the computers looked and chose to wait is not worth a version.
    live.room = replace(live.room, think_at=change.room.think_at)
    return False

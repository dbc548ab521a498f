"""`Rooms`, the interface through which the bot and the web app read and change rooms."""

import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import replace

from core.engine import Event
from core.engine.errors import NotFound, Unfit
from core.games import GAMES
from core.results.daily import check_may_look
from core.rooms.model.change import Change
from core.rooms.model.codes import new_code
from core.rooms.model.keys import parse_key
from core.rooms.model.options import read_options
from core.rooms.model.room import COLOURS, Colour, Identity, PersonId, Room
from core.rooms.rules import guessing, match, membership, moves
from core.rooms.rules.verbs import VERBS
from core.rooms.runtime import history
from core.rooms.runtime.limits import Limits
from core.rooms.runtime.live_room import LiveRoom, Work
from core.rooms.runtime.presence import Presence
from core.rooms.runtime.registry import Registry, Watcher
from core.rooms.runtime.scheduler import RETRY_SECONDS, Scheduler
from core.rooms.runtime.uptime import Uptime
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from core.storage.database import Database
from core.storage.journal import Journal, Listing
from core.storage.peers import Peers
from core.storage.telegram.subscriptions import StoredSubscription
from core.text import Words, one_line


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
        retry_seconds: float = RETRY_SECONDS,
    ) -> None:
        self.database = database
        self.now = now
        self.peers = peers or Peers()
        self.limits = limits or Limits(now=now)
        self.presence = Presence()
        self.journal = Journal(database, self.peers)
        self.uptime = Uptime(database, self.peers, now, wall_clock)
        self.scheduler = Scheduler(self._load, self.journal, self.uptime, now, retry_seconds)
        self.registry = Registry(self.journal, self.peers, self.uptime, self.scheduler, now)
        self.on_lobby_expired: list[Callable[[StoredSubscription], None]] = []
        """Called for each chat that was following a lobby when it was deleted for being idle."""
        self.new_seed = new_seed

    async def open(self) -> None:
        """Starts the timers. The first server also resumes the running games, with lost time given back."""
        await self.scheduler.start(resume_games=self.peers.first)

    async def close(self) -> None:
        await self.scheduler.close()
        await self.journal.drain()

    # Reading

    @property
    def live(self) -> dict[str, LiveRoom]:
        """The rooms in memory, by code."""
        return self.registry.live

    async def get(self, code: str) -> Room[Any]:
        """Returns the whole room, secrets included. Only its screens may leave the server."""
        live = await self._load(code)
        if not self.peers.alone:
            await live.catch_up()
        return live.room

    async def joined(self, code: str, person: PersonId) -> Room[Any]:
        """Returns the room, and refuses a person who is not a member of it."""
        await self._load_for(person, code)
        room = await self.get(code)
        if person not in room.members:
            raise membership.not_a_member(room, person)
        return room

    async def own_table(self, code: str, person: PersonId) -> Room[Any] | None:
        """Returns the table at which someone who is not in this room plays instead, while it is unfinished.

        That is the one that they were sent to from here, or another of the same evening.
        """
        room = (await self._load_for(person, code)).room
        if person in room.members:
            return None
        sent_to = [room.moved[person]] if person in room.moved else []
        for other_code in (*sent_to, *(room.evening.tables if room.evening else ())):
            with suppress(NotFound):
                other = await self.get(other_code)
                belongs = (
                    person in other.members if other_code in sent_to else other.seat_of(person) is not None
                )
                if belongs and other.status != "over":
                    return other
        return None

    async def streamed(self, secret: str) -> Room[Any]:
        """Returns the room behind an OBS link."""
        code = await self.journal.linked("stream", secret) if secret.isalnum() else None
        if code is None:
            raise NotFound("no_stream")
        return await self.get(code)

    async def of(self, person: PersonId) -> list[Listing]:
        """Lists the rooms that a person is a member of."""
        return await self.journal.rooms_of(person)

    def screen(self, room: Room[Any], person: PersonId | None, words: Words) -> Screen:
        """Returns a person's screen, stamped with the present time."""
        return replace(self.screens(room).of(person, words), now=datetime.fromtimestamp(self.now(), UTC))

    def screens(self, room: Room[Any]) -> Screens:
        """Returns the screens of this version. Those of the latest are stamped with the time it was made."""
        live = self.live.get(room.code)
        return live.screens if live and live.room is room else Screens(room, self.now())

    def events(
        self, room: Room[Any], person: PersonId | None, after: int = 0, until: int | None = None
    ) -> AsyncIterator[tuple[int, Event]]:
        """Yields each event that this person may hear, with its version, in order.

        It starts after the version `after`, and ends with `until` or else with the given room's version.
        """
        last = room.version if until is None else min(until, room.version)
        return history.read_all(self.journal, room, person, after, last)

    async def history(self, room: Room[Any], person: PersonId | None, after: int) -> history.EventPage:
        """Returns one page of what `events` yields."""
        return await history.read_page(self.journal, room, person, after, room.version)

    def watching(self, code: str | None, watcher: Watcher) -> AbstractContextManager[None]:
        """Watches the room with exactly this code. On the leading server, `None` watches every room."""
        return self.registry.watching(code, watcher)

    # Writing

    async def create(
        self,
        host: Identity | None,
        game: str,
        options: Mapping[str, object],
        play: bool = True,
        carried: Any = None,
        scope: str | None = None,
        colours: Sequence[Colour] = COLOURS[:1],
    ) -> Room[Any]:
        """Options that are left out get their defaults. With no host, the first person to join hosts.

        The room takes the first of the `colours`, and its game may spread over tables of the others.
        """
        if game not in GAMES:
            raise Unfit("unknown_game", game=one_line(game[:32]), known=", ".join(GAMES))
        chosen = read_options(GAMES[game], options)
        if host is not None:
            self.limits.rooms.spend(host.id)
        empty = Room[Any](
            code=await self.free_code(),
            game_name=game,
            seed=self.new_seed(),
            options=chosen,
            carried=carried,
            scope=scope,
            colour=colours[0],
            spare=tuple(colours[1:]),
        )
        change = Change(empty, self.now())
        if host is not None:
            membership.join(change, host.id, host.name, play, host.character)
        await self.registry.add(change)
        return change.room

    async def join(self, code: str, person: Identity, play: bool = True) -> Room[Any]:
        """Makes a person a member, unless they are one. With `play`, they take a seat if they can."""

        def join(change: Change) -> bool:
            if new := person.id not in change.room.members:
                membership.join(change, person.id, person.name, play, person.character)
            return new

        self.limits.moves.spend(person.id)
        live = await self._load_for(person.id, code)
        room = live.room
        if room.daily and not any(holder.person == person.id for holder in room.seats):
            await check_may_look(self.database, person.id, room.daily.day, room.daily.kind)
        return await live.change(join)

    async def play(
        self,
        code: str,
        person: PersonId,
        key: str,
        values: Mapping[str, object],
        sent_at: float | None = None,
    ) -> Room[Any]:
        """Plays the form with this key. The chat's rate limit counts a delayed message at its `sent_at`."""
        return await self._play(code, person, parse_key(key).verb, lambda room: key, values, sent_at)

    async def command(
        self, code: str, person: PersonId, verb: str, sent_at: float | None = None, **values: object
    ) -> Room[Any]:
        """Plays a verb without its key. This is for typed commands, which mean "now" and cannot be stale."""
        return await self._play(
            code, person, verb, lambda room: moves.key_for(room, person, verb), values, sent_at
        )

    async def guess(self, code: str, person: Identity, slot: str, answer: str) -> None:
        """Takes a guess from an onlooker, who need not have joined. The caller checks that they may watch."""
        self.limits.moves.spend(person.id)
        room = await self.get(code)
        if person.id not in room.guessers:
            await self.journal.add_onlooker(room.code, person.id)
        await self.change(code, lambda change: guessing.guess_as_onlooker(change, person, slot, answer))

    async def stop(self, code: str) -> Room[Any]:
        """Stops the game on an authority from outside the room, such as a group's admin."""

        def stop(change: Change) -> bool:
            match.stop(change)
            return change.before.status != "over"

        return await self.change(code, stop)

    async def change(self, code: str, work: Work) -> Room[Any]:
        """Makes a change that is nobody's move."""
        return await (await self._load(code)).change(work)

    async def wake(self, code: str) -> None:
        """Does at once what the room's timer would do."""
        await self.scheduler.wake(code)

    async def hear_of(self, code: str, version: int) -> None:
        """Takes in and announces a version that another server has stored."""
        await self.registry.hear_of(code, version)

    async def _play(
        self,
        code: str,
        person: PersonId,
        verb: str,
        key_in: Callable[[Room[Any]], str],
        values: Mapping[str, object],
        sent_at: float | None,
    ) -> Room[Any]:
        def play(change: Change) -> None:
            moves.play(change, person, key_in(change.room), values, live.screens.forms(person), live.earlier)
            if change.room.chat is not change.before.chat:
                self.limits.lines.spend(person, sent_at)

        self.limits.moves.spend(person)
        live = await self._load_for(person, code)
        if live.room.scope and verb in VERBS and VERBS[verb].starts:
            return await live.change_with(await self._other_tables(live.room), play)
        return await live.change(play)

    async def _other_tables(self, room: Room[Any]) -> list[LiveRoom]:
        """Returns the evening's other tables, and an empty room for each table that the group has free."""
        tables = []
        for code in room.evening.tables if room.evening else ():
            with suppress(NotFound):
                tables += [await self._load(code)] if code != room.code else []
        for colour in room.spare:
            empty = Room[Any](
                code=await self.free_code(),
                game_name=room.game_name,
                seed=room.secret(f"table {colour} {room.version}"),
                options=room.options,
                scope=room.scope,
                colour=colour,
                spare=tuple(
                    other for other in COLOURS if other != colour and other in (room.colour, *room.spare)
                ),
            )
            tables.append(self.registry.unlisted(empty))
        return tables

    async def free_code(self) -> str:
        while await self.journal.snapshot(code := new_code()):
            pass
        return code

    async def _load_for(self, person: PersonId, code: str) -> LiveRoom:
        """Loads a room for a person. One who has tried too many wrong codes is not told which are right."""
        try:
            live = await self._load(code)
        except NotFound:
            self.limits.wrong_codes.spend(person)
            raise
        if person not in live.room.members:
            self.limits.wrong_codes.check(person)
        return live

    async def _load(self, code: str) -> LiveRoom:
        return await self.registry.load(code)

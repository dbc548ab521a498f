"""Removes a person's name, words and records. The games they played in stay whole for the others.

What says that something is theirs is erased after the thing itself, and the person last of all, so asking
again finishes the job if it was cut short.
"""

import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import msgspec

from core.accounts.redaction import Redaction, quotes_in
from core.accounts.stays import Stay, Stays, StoredEvent, read_stored
from core.engine import Told, only
from core.engine.errors import NotFound, NotSaved
from core.games import GAMES
from core.rooms.model.change import Change
from core.rooms.model.events import Erased, Named
from core.rooms.model.room import PersonId
from core.rooms.rules import seating
from core.rooms.runtime.live_room import Work
from core.rooms.runtime.service import Rooms
from core.storage import erasure
from core.storage.database import Database
from core.storage.sqlite import purging
from core.storage.telegram import groups

log = logging.getLogger(__name__)

FORGOTTEN = "forgotten"
"""The topic on which every server hears the id of someone who is forgotten, and drops what it has cached."""

_UNREADABLE = ("broken_room", "newer_room")


async def forget(rooms: Rooms, database: Database, person: PersonId) -> None:
    await erasure.erase_results(database, person)
    erased: set[erasure.Visit] = set()
    visits = await database.read(partial(erasure.visits_of, person=person))
    # They may join another room meanwhile, so this goes on until no visit is left.
    while True:
        await _erase(rooms, database, person, visits)
        erased.update(visits)
        if not (
            visits := await database.write(partial(erasure.delete_if_erased, person=person, erased=erased))
        ):
            break
    await rooms.peers.publish(FORGOTTEN, str(person))
    await purging.purge(database, rooms.now())


async def _erase(rooms: Rooms, database: Database, person: PersonId, visits: list[erasure.Visit]) -> None:
    erasures: dict[str, _RoomErasure] = {}
    for code, name in visits:
        erasures.setdefault(code, _RoomErasure(rooms, database, person, code)).names.add(name)
    for each in erasures.values():
        await each.leave()
    for each in erasures.values():
        await each.read_history()

    # A group passes nicknames on to its later rooms, which the person may never have entered.
    circles = {each.circle for each in erasures.values() if each.circle and each.texts}
    circles.update(await database.read(partial(groups.circles_quoting, person=person)))
    passed_on = {circle: await _passed_on(database, person, circle, erasures.values()) for circle in circles}
    quoting_games = [name for name, game in GAMES.items() if game.typed]
    for circle, texts in passed_on.items():
        for code in await database.read(partial(groups.rooms_of, circle=circle, games=quoting_games)):
            if code not in erasures:
                erasures[code] = _RoomErasure(rooms, database, person, code)
                await erasures[code].read_history()
            erasures[code].texts |= texts

    for each in erasures.values():
        await each.erase_from_snapshot()
    for circle, texts in passed_on.items():
        for group in await database.read(partial(groups.groups_of, circle=circle)):
            change = partial(_redacted_habits, texts=texts)
            await database.write(partial(groups.change_habits, group=group, change=change))
        await rooms.peers.publish(FORGOTTEN, str(person))
    for each in reversed(erasures.values()):
        await each.erase_from_history()


async def _passed_on(
    database: Database, person: PersonId, circle: str, erasures: "Collection[_RoomErasure]"
) -> set[str]:
    """The person's texts that this circle's group may have kept."""
    kept = await database.read(partial(groups.kept_by, circle=circle))
    typed = {text for each in erasures if each.circle == circle for text in each.texts}
    return (typed - {row.text for row in kept}) | {row.text for row in kept if row.person == person}


def _redacted_habits(stored: bytes, texts: Collection[str]) -> bytes:
    habits = msgspec.json.decode(stored)
    for game in habits.keys() & GAMES.keys():
        habits[game] = Redaction(texts, GAMES[game].typed).applied_to(habits[game])
    return msgspec.json.encode(habits)


@dataclass
class _RoomErasure:
    """The steps of erasing a person from one room, in their order."""

    rooms: Rooms
    database: Database
    person: PersonId
    code: str
    names: set[str] = field(default_factory=set)
    """Those that they had here. An onlooker's is empty, and someone who never came has none."""
    texts: set[str] = field(default_factory=set)
    """What they typed into a game."""
    circle: str | None = None
    _readable: bool = True
    _blanks: Mapping[str, str] = field(default_factory=dict)
    _stays: Stays = field(init=False)

    async def leave(self) -> None:
        await self._change(self._leave)

    async def read_history(self) -> None:
        game = await self.database.read(partial(erasure.game_of, code=self.code))
        self._blanks = GAMES[game].typed if game in GAMES else {}
        self._stays = await Stays.read(self.database, self.code)
        self.texts.update(text for stay in self._own_stays() for text in stay.texts)

    async def erase_from_snapshot(self) -> None:
        await self._change(partial(self._redact_room, redaction=self._redaction()))
        if not self._readable:
            log.warning(
                "Room %s cannot be read, so a forgotten person's words are overwritten in it", self.code
            )
            await self._overwrite_snapshot()

    async def erase_from_history(self) -> None:
        redaction, own = self._redaction(), self._own_stays()
        versions = {version for stay in own for version in stay.versions}
        versions.update(await self._versions_quoting(redaction), self._damaged_versions())
        limits = {version for stay in own for version in stay.limits}
        order = sorted(versions, key=lambda version: (version in limits, -version))
        await erasure.rewrite_history(self.database, self.code, order, partial(self._rewrite, redaction))
        if versions or self.names:
            await self._change(lambda change: change.tell(Erased()))

    async def _change(self, work: Work) -> None:
        try:
            with suppress(NotFound):
                self.circle = (await self.rooms.change(self.code, work)).circle
        except NotSaved as refusal:
            if refusal.code not in _UNREADABLE:
                raise
            self._readable = False

    def _leave(self, change: Change) -> None:
        member = change.room.members.get(self.person)
        if member:
            change.tell(Named(member.name, self.person), only())
        seating.forget(change, self.person)
        # Their name is not announced on the way out, least of all in Telegram, where messages stay.
        change.told = [
            Told(told.event, only()) if member and getattr(told.event, "name", None) == member.name else told
            for told in change.told
        ]

    def _own_stays(self) -> list[Stay]:
        return [stay for stay in self._stays if self.person in stay.owners]

    def _redaction(self) -> Redaction:
        echoing = [stay for stay in self._stays if self.person not in stay.owners and stay.texts & self.texts]
        quotes = quotes_in([stay.quoting for stay in echoing], self._blanks)
        typed_by_others = {text for stay in echoing for text in stay.texts} & self.texts
        own = quotes_in([stay.quoting for stay in self._own_stays()] if echoing else [], self._blanks)
        own_quotes = [quote for text, quote in own if text in typed_by_others]
        spared = [quote for text, quote in quotes if text in typed_by_others and quote not in own_quotes]
        return Redaction(self.texts, self._blanks, spared)

    def _redact_room(self, change: Change, redaction: Redaction) -> bool:
        room, stays = change.room, self._stays
        chat = tuple(line for line in room.chat if not stays.belongs_to(self.person, line.name, line.version))
        change.set(chat=chat, carried=redaction.applied_to(room.carried))
        if quoted := redaction.changes(state := msgspec.to_builtins(room.state)):
            change.set(state=msgspec.convert(redaction.applied_to(state), room.game.state_type))
        return quoted or chat != room.chat or redaction.changes(room.carried)

    async def _overwrite_snapshot(self) -> None:
        """Each text keeps its length, so that the room is no more damaged than it was."""
        texts = self.names | self.texts
        async for version, _, events in erasure.history(self.database, self.code):
            theirs = (each for each in read_stored(events) or () if self._is_theirs(each, version))
            texts.update(each.event.get("text", "") for each in theirs)

        def overwrite(snapshot: bytes) -> bytes:
            for text in texts:
                filler = "?" * len(text.encode())
                snapshot = snapshot.replace(msgspec.msgpack.encode(text), msgspec.msgpack.encode(filler))
            return snapshot

        await self.database.write(
            partial(erasure.overwrite_in_snapshot, code=self.code, person=self.person, change=overwrite)
        )

    async def _versions_quoting(self, redaction: Redaction) -> list[int]:
        if not self.texts:
            return []
        return [
            version
            async for version, _, events in erasure.history(self.database, self.code)
            if redaction.changes([each.event for each in read_stored(events) or ()])
        ]

    def _damaged_versions(self) -> list[int]:
        texts = [msgspec.json.encode(text) for text in self.names | self.texts if text]
        return [version for version, raw in self._stays.damaged.items() if any(each in raw for each in texts)]

    def _rewrite(self, redaction: Redaction, version: int, events: bytes) -> bytes:
        """Damaged events, which nobody can read, are dropped whole."""
        others = [each for each in read_stored(events) or () if not self._is_theirs(each, version)]
        for each in others:
            each.event = redaction.applied_to(each.event)
        return msgspec.json.encode(others)

    def _is_theirs(self, stored: StoredEvent, version: int) -> bool:
        return self._stays.belongs_to(self.person, stored.name, version)

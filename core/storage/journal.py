"""Stores and fetches rooms. All the entries that wait for the writer are stored in one transaction."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from operator import attrgetter

from msgspec import Struct
from sqlalchemy import Connection, bindparam
from sqlmodel import Session, col, delete, insert, select, update

from core.engine.errors import NotSaved
from core.storage.database import Database
from core.storage.erasure import amend_latest
from core.storage.peers import Peers
from core.storage.results.daily import EndedTry, NewTry, store_try
from core.storage.results.finished import FinishedGame
from core.storage.results.games import mark_published, remove_name, store_game
from core.storage.tables import OPEN_STATUSES, ChangeRow, LinkRow, MemberRow, RoomRow

MOST_ROOMS_LISTED = 100
CHANGED = "rooms"
"""The topic on which other servers hear of new versions, as `CODE:VERSION` with spaces between."""


class Entry(Struct, frozen=True, gc=False):
    """One new version of a room."""

    code: str
    game: str
    version: int
    status: str
    wake_at: float | None
    at: float
    format: int
    snapshot: bytes
    events: bytes
    chat: bool
    joined: Mapping[int, str]
    """The people who joined, each with their name in this room."""
    left: tuple[int, ...]
    """Someone who changes their name both leaves under the old one and joins under the new."""
    links: Mapping[str, str | None]
    """The secrets that changed, by kind. `None` revokes one."""
    finished: FinishedGame | None
    unnamed: tuple[str, int] | None = None
    """A finished game's secret, and a person whose name is to be removed from its recap."""
    published: str | None = None
    """The secret of a finished game whose recap this version publishes."""
    daily: NewTry | EndedTry | None = None
    """The try at a daily deal that this version begins or ends."""
    amend: Callable[[bytes], bytes | None] | None = None
    """Blanks the words that this version takes back, given an earlier one's events. See `amend_latest`."""


class Snapshot(Struct, frozen=True):
    """The latest stored version of a room."""

    code: str
    game: str
    version: int
    format: int
    snapshot: bytes


class Listing(Struct, frozen=True):
    code: str
    game: str
    status: str


_Waiting = tuple[tuple[Entry, ...], asyncio.Future[None]]


class Journal:
    def __init__(self, database: Database, peers: Peers) -> None:
        self._peers = peers
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    def append(self, *entries: Entry) -> asyncio.Future[None]:
        """Stores all the entries or none. It fails with `NotSaved`, or `Clash` if a version is taken."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entries, stored))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        return stored

    async def drain(self) -> None:
        if self._writing:
            await self._writing

    async def snapshot(self, code: str, newer_than: int = 0) -> Snapshot | None:
        query = select(RoomRow).where(RoomRow.code == code, RoomRow.version > newer_than)
        row = await self._database.read(lambda session: session.exec(query).first())
        return Snapshot(row.code, row.game, row.version, row.format, row.snapshot) if row else None

    async def add_onlooker(self, code: str, person: int) -> None:
        """Records that a person guessed without joining, so that forgetting them finds the room."""
        row = MemberRow(person=person, room=code, name="", present=False)
        await self._database.write(lambda session: session.merge(row))

    async def events(self, code: str, after: int, until: int) -> Sequence[tuple[int, bytes]]:
        query = (
            select(ChangeRow.version, ChangeRow.events)
            .where(ChangeRow.room == code, ChangeRow.version > after, ChangeRow.version <= until)
            .order_by(col(ChangeRow.version))
        )
        return await self._database.read(lambda session: session.exec(query).all())

    async def rooms_of(self, person: int) -> list[Listing]:
        """Returns the rooms that the person is in, the latest changed first."""
        query = (
            select(RoomRow.code, RoomRow.game, RoomRow.status)
            .join(MemberRow)
            .where(MemberRow.person == person, MemberRow.present)
            .order_by(col(RoomRow.changed_at).desc())
            .limit(MOST_ROOMS_LISTED)
        )
        return await self._database.read(lambda session: [Listing(*row) for row in session.exec(query)])

    async def due(self, before: float) -> Sequence[str]:
        """Returns the rooms in play whose next timer runs out before then."""
        query = select(RoomRow.code).where(RoomRow.status == "playing", col(RoomRow.wake_at) < before)
        return await self._database.read(lambda session: session.exec(query).all())

    async def versions(self, codes: Collection[str], changed_since: float) -> Sequence[tuple[str, int]]:
        """Returns the versions of these rooms, and of the open rooms that have changed since then."""
        lately = col(RoomRow.status).in_(OPEN_STATUSES) & (col(RoomRow.changed_at) > changed_since)
        query = select(RoomRow.code, RoomRow.version).where(col(RoomRow.code).in_(codes) | lately)
        return await self._database.read(lambda session: session.exec(query).all())

    async def linked(self, kind: str, secret: str) -> str | None:
        """Returns the code of the room that a secret link leads to."""
        query = select(LinkRow.room).where(LinkRow.kind == kind, LinkRow.secret == secret)
        return await self._database.read(lambda session: session.exec(query).first())

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._writing = None

    async def _write(self, batch: list[_Waiting]) -> None:
        failure = None
        entries = [entry for together, _ in batch for entry in together]
        try:
            await self._database.write_without_session(partial(self._store, entries))
        except Exception as error:
            failure = error
        if failure and type(failure) is not NotSaved and len(batch) > 1:
            # The database works, so one room's entry is at fault. It must not make the others fail.
            for waiting in batch:
                await self._write([waiting])
            return
        for _, stored in batch:
            if stored.cancelled():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)

    def _store(self, entries: list[Entry], connection: Connection) -> None:
        # Every server locks rows in the same order, so that two batches cannot deadlock.
        entries.sort(key=attrgetter("code"))
        _store_entries(connection, entries)
        if not self._peers.alone:
            self._peers.publish_on_commit(
                connection, CHANGED, " ".join(f"{e.code}:{e.version}" for e in entries)
            )


_ADD_ROOM = insert(RoomRow)
_SET_ROOM = update(RoomRow).where(col(RoomRow.code) == bindparam("room"))
_ADD_CHANGE = insert(ChangeRow)


def _store_entries(connection: Connection, entries: list[Entry]) -> None:
    if new := [
        {"code": each.code, "game": each.game, **_latest(each)} for each in entries if each.version == 1
    ]:
        connection.execute(_ADD_ROOM, new)
    if known := [{"room": each.code, **_latest(each)} for each in entries if each.version > 1]:
        connection.execute(_SET_ROOM, known)
    connection.execute(
        _ADD_CHANGE,
        [
            {
                "room": each.code,
                "version": each.version,
                "at": each.at,
                "chat": each.chat,
                "events": each.events,
            }
            for each in entries
        ],
    )
    if rare := [
        each
        for each in entries
        if any((each.joined, each.left, each.links, each.finished, each.unnamed, each.published, each.daily))
        or each.amend
    ]:
        with Session(connection) as session, session.begin():
            for entry in rare:
                _store_members_links_and_result(session, entry)


def _store_members_links_and_result(session: Session, entry: Entry) -> None:
    for person in entry.left:
        session.exec(update(MemberRow).filter_by(person=person, room=entry.code).values(present=False))
    for person, name in entry.joined.items():
        session.merge(MemberRow(person=person, room=entry.code, name=name, present=True))
    if entry.finished:
        store_game(session, entry.finished)
    if entry.daily:
        store_try(session, entry.code, entry.daily)
    if entry.amend:
        amend_latest(session, entry.code, entry.version, entry.amend)
    if entry.unnamed:
        remove_name(session, *entry.unnamed)
    if entry.published:
        mark_published(session, entry.published)
    for kind, secret in entry.links.items():
        session.exec(delete(LinkRow).filter_by(room=entry.code, kind=kind))
        if secret is not None:
            session.add(LinkRow(room=entry.code, kind=kind, secret=secret))


def _latest(entry: Entry) -> dict[str, object]:
    return {
        "version": entry.version,
        "status": entry.status,
        "wake_at": entry.wake_at,
        "changed_at": entry.at,
        "format": entry.format,
        "snapshot": entry.snapshot,
    }

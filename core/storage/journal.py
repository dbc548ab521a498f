"""Rooms in the database. Whatever is waiting when the disk comes free is stored in one transaction."""

import asyncio
from collections.abc import Mapping, Sequence

from msgspec import Struct
from sqlalchemy import bindparam
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, delete, insert, select, update

from core.storage.database import Database
from core.storage.tables import ChangeRow, LinkRow, MemberRow, RoomRow

MOST_ROOMS_LISTED = 100


class Entry(Struct, frozen=True):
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
    joined: tuple[int, ...]
    left: tuple[int, ...]
    links: Mapping[str, str | None]
    """The secrets that changed, by kind. `None` revokes one."""


class Listing(Struct, frozen=True):
    code: str
    game: str
    status: str


_Waiting = tuple[Entry, asyncio.Future[None]]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    def append(self, entry: Entry) -> asyncio.Future[None]:
        """Done once the entry is on disk. Fails with `NotSaved`."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        return stored

    async def drain(self) -> None:
        if self._writing:
            await self._writing

    async def snapshot(self, code: str) -> RoomRow | None:
        return await self._database.read(lambda session: session.get(RoomRow, code))

    async def events(self, code: str, after: int, until: int) -> Sequence[tuple[int, bytes]]:
        query = (
            select(ChangeRow.version, ChangeRow.events)
            .where(ChangeRow.room == code, ChangeRow.version > after, ChangeRow.version <= until)
            .order_by(col(ChangeRow.version))
        )
        return await self._database.read(lambda session: session.exec(query).all())

    async def rooms_of(self, person: int) -> list[Listing]:
        """The latest first."""
        query = (
            select(RoomRow.code, RoomRow.game, RoomRow.status)
            .join(MemberRow)
            .where(MemberRow.person == person)
            .order_by(col(RoomRow.changed_at).desc())
            .limit(MOST_ROOMS_LISTED)
        )
        return await self._database.read(lambda session: [Listing(*row) for row in session.exec(query)])

    async def codes_with_alarms(self) -> Sequence[str]:
        query = select(RoomRow.code).where(col(RoomRow.wake_at) > 0)
        return await self._database.read(lambda session: session.exec(query).all())

    async def linked(self, kind: str, secret: str) -> str | None:
        query = select(LinkRow.room).where(LinkRow.kind == kind, LinkRow.secret == secret)
        return await self._database.read(lambda session: session.exec(query).first())

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._writing = None

    async def _write(self, batch: list[_Waiting]) -> None:
        failure = None
        try:
            await self._database.write(lambda session: _store(session, [entry for entry, _ in batch]))
        except Exception as error:
            failure = error
        if failure and isinstance(failure.__cause__, IntegrityError) and len(batch) > 1:
            # One room's entry is at fault, and must not take the others with it.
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


_ADD_ROOM = insert(RoomRow)
_SET_ROOM = update(RoomRow).where(col(RoomRow.code) == bindparam("room"))
_ADD_CHANGE = insert(ChangeRow)


def _store(session: Session, entries: list[Entry]) -> None:
    # Plain statements: loading and tracking rows would cost more than the move itself.
    connection = session.connection()
    if new := [
        {"code": each.code, "game": each.game, **_latest(each)} for each in entries if each.version == 1
    ]:
        connection.execute(_ADD_ROOM, new)
    if known := [{"room": each.code, **_latest(each)} for each in entries if each.version > 1]:
        connection.execute(_SET_ROOM, known)
    connection.execute(
        _ADD_CHANGE,
        [
            {"room": each.code, "version": each.version, "at": each.at, "events": each.events}
            for each in entries
        ],
    )
    for entry in entries:
        for person in entry.joined:
            connection.execute(insert(MemberRow).values(person=person, room=entry.code))
        for person in entry.left:
            connection.execute(delete(MemberRow).filter_by(person=person, room=entry.code))
        for kind, secret in entry.links.items():
            connection.execute(delete(LinkRow).filter_by(room=entry.code, kind=kind))
            if secret is not None:
                connection.execute(insert(LinkRow).values(room=entry.code, kind=kind, secret=secret))


def _latest(entry: Entry) -> dict[str, object]:
    return {
        "version": entry.version,
        "status": entry.status,
        "wake_at": entry.wake_at,
        "changed_at": entry.at,
        "format": entry.format,
        "snapshot": entry.snapshot,
    }

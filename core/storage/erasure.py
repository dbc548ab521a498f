"""The queries that erase a person or their words. All moves wait behind a write, so each is kept small."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from core.storage.database import Database
from core.storage.sqlite.pragmas import request_vacuum
from core.storage.tables import ChangeRow, MemberRow, PersonRow, ResultRow, RoomRow

ROWS_A_READ = 200
ROWS_A_WRITE = 100


class Visit(NamedTuple):
    """A room that a person has been in, and the name that they had there."""

    room: str
    name: str


class Visitor(NamedTuple):
    """A person who has been in a room, under one name."""

    person: int
    name: str
    present: bool
    created_at: float
    """When they first signed in."""


def amend_latest(session: Session, room: str, before: int, amend: Callable[[bytes], bytes | None]) -> None:
    """Rewrites the events of the latest earlier version for which `amend` does not return None."""
    query = select(ChangeRow.version, ChangeRow.events).filter_by(room=room).where(ChangeRow.version < before)
    newest_first = query.order_by(col(ChangeRow.version).desc()).execution_options(yield_per=ROWS_A_READ)
    with closing(session.exec(newest_first)) as rows:
        version = next((version for version, events in rows if amend(events)), None)
    if version is not None:
        # It is read again under a lock, since another server may be erasing a person from it.
        row = session.get_one(ChangeRow, (room, version), with_for_update=True)
        row.events = amend(row.events) or row.events


class ErasureStore:
    def __init__(self, database: Database, rows_a_write: int = ROWS_A_WRITE) -> None:
        self._database = database
        self._rows_a_write = rows_a_write

    async def visits_of(self, person: int) -> list[Visit]:
        query = select(MemberRow.room, MemberRow.name).filter_by(person=person)
        return await self._database.read(lambda session: [Visit(*row) for row in session.exec(query)])

    async def visitors_of(self, room: str) -> list[Visitor]:
        columns = select(MemberRow.person, MemberRow.name, MemberRow.present, PersonRow.created_at)
        query = columns.join(PersonRow).where(MemberRow.room == room)
        return await self._database.read(lambda session: [Visitor(*row) for row in session.exec(query)])

    async def game_of(self, room: str) -> str | None:
        query = select(RoomRow.game).filter_by(code=room)
        return await self._database.read(lambda session: session.exec(query).first())

    async def history(self, room: str) -> AsyncIterator[tuple[int, float, bytes]]:
        """Yields each version of a room with its time and its events, oldest first, a page at a time."""

        def page(session: Session, after: int) -> Sequence[tuple[int, float, bytes]]:
            query = select(ChangeRow.version, ChangeRow.at, ChangeRow.events).filter_by(room=room)
            query = query.where(ChangeRow.version > after).order_by(col(ChangeRow.version))
            return session.exec(query.limit(ROWS_A_READ)).all()

        version = 0
        while rows := await self._database.read(partial(page, after=version)):
            for version, at, events in rows:
                yield version, at, events

    async def rewrite_history(
        self, room: str, versions: Sequence[int], rewrite: Callable[[int, bytes], bytes]
    ) -> None:
        """Rewrites the events of these versions, in this order, a few in each transaction."""

        def rewrite_some(session: Session, some: Sequence[int]) -> None:
            query = select(ChangeRow.version, ChangeRow.events).filter_by(room=room)
            rows = session.exec(query.where(col(ChangeRow.version).in_(some)).with_for_update())
            # Each keeps its size, or SQLite would move the rows around it and leave copies of them behind.
            rewritten = [
                {"of": version, "events": rewrite(version, old).ljust(len(old))} for version, old in rows
            ]
            if rewritten:
                statement = update(ChangeRow).filter_by(room=room, version=bindparam("of"))
                session.connection().execute(statement, rewritten)

        for first in range(0, len(versions), self._rows_a_write):
            await self._database.write(
                partial(rewrite_some, some=versions[first : first + self._rows_a_write])
            )

    async def rewrite_snapshot(self, room: str, person: int, rewrite: Callable[[bytes], bytes]) -> None:
        """Rewrites the bytes of a room that cannot be decoded, and records that the person has left it."""

        def store(session: Session) -> None:
            if row := session.get(RoomRow, room, with_for_update=True):
                row.snapshot = rewrite(row.snapshot)
            session.exec(update(MemberRow).filter_by(person=person, room=room).values(present=False))

        await self._database.write(store)

    async def anonymize_results(self, person: int) -> None:
        some = select(ResultRow.game).filter_by(person=person).limit(self._rows_a_write)
        theirs = update(ResultRow).filter_by(person=person).where(col(ResultRow.game).in_(some))
        statement = theirs.values(person=None, name="", achievements=[])
        while await self._database.write_without_session(lambda each: each.execute(statement).rowcount):
            pass

    async def delete_person(self, person: int, erased: Collection[Visit], now: float) -> list[Visit]:
        """Deletes the person if all their visits are `erased`. Otherwise returns the visits that remain."""

        def delete_if_erased(session: Session) -> list[Visit]:
            # The lock holds back a join on another server, which then fails because the person is gone.
            session.exec(select(PersonRow.id).where(PersonRow.id == person).with_for_update())
            visits = select(MemberRow.room, MemberRow.name, MemberRow.present).filter_by(person=person)
            remaining = [
                Visit(room, name)
                for room, name, present in session.exec(visits)
                if present or (room, name) not in erased
            ]
            if not remaining:
                session.exec(update(ResultRow).filter_by(person=person).values(name="", achievements=[]))
                session.exec(delete(PersonRow).filter_by(id=person))
                # Nobody can ask again once the person is gone, so this must be part of the same transaction.
                if self._database.file:
                    request_vacuum(session.connection(), now)
            return remaining

        return await self._database.write(delete_if_erased)

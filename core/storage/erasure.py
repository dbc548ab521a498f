"""The queries that erase a person. Every table's moves wait behind a write, so each write is kept small."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from functools import partial

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from core.storage.database import Database
from core.storage.tables import ChangeRow, MemberRow, PersonRow, ResultRow, RoomRow

ROWS_A_READ = 200
ROWS_A_WRITE = 100

Visit = tuple[str, str]
"""A room's code, and the name that the person had there."""


def visits_of(session: Session, person: int) -> list[Visit]:
    visits = select(MemberRow.room, MemberRow.name).filter_by(person=person)
    return [(room, name) for room, name in session.exec(visits)]


def delete_if_erased(session: Session, person: int, erased: Collection[Visit]) -> list[Visit]:
    """Deletes the person, unless some visits are still to be erased. It returns those."""
    # The lock holds back a join on another server, which then fails for want of the person.
    session.exec(select(PersonRow.id).where(PersonRow.id == person).with_for_update())
    visits = session.exec(select(MemberRow.room, MemberRow.name, MemberRow.present).filter_by(person=person))
    left = [(room, name) for room, name, present in visits if present or (room, name) not in erased]
    if not left:
        session.exec(update(ResultRow).filter_by(person=person).values(name=""))
        session.exec(delete(PersonRow).filter_by(id=person))
    return left


async def erase_results(database: Database, person: int) -> None:
    def erase_some(session: Session) -> int:
        some = select(ResultRow.game).filter_by(person=person).limit(ROWS_A_WRITE)
        theirs = update(ResultRow).filter_by(person=person).where(col(ResultRow.game).in_(some))
        return session.connection().execute(theirs.values(person=None, name="")).rowcount

    while await database.write(erase_some):
        pass


def visitors(session: Session, code: str) -> Sequence[tuple[int, str, bool, float]]:
    """Everyone who has been in a room: id, name there, whether present, and when they first signed in."""
    columns = select(MemberRow.person, MemberRow.name, MemberRow.present, PersonRow.created_at)
    return session.exec(columns.join(PersonRow).where(MemberRow.room == code)).all()


def game_of(session: Session, code: str) -> str | None:
    return session.exec(select(RoomRow.game).filter_by(code=code)).first()


async def history(database: Database, code: str) -> AsyncIterator[tuple[int, float, bytes]]:
    """Each version of a room, its time and its events, oldest first. Other work runs between pages."""

    def page(session: Session, after: int) -> Sequence[tuple[int, float, bytes]]:
        query = select(ChangeRow.version, ChangeRow.at, ChangeRow.events).filter_by(room=code)
        query = query.where(ChangeRow.version > after).order_by(col(ChangeRow.version))
        return session.exec(query.limit(ROWS_A_READ)).all()

    version = 0
    while rows := await database.read(partial(page, after=version)):
        for version, at, events in rows:
            yield version, at, events


async def rewrite_history(
    database: Database, code: str, versions: Sequence[int], rewrite: Callable[[int, bytes], bytes]
) -> None:
    """Rewrites the events of these versions, in this order, a few in each transaction."""

    def rewrite_some(session: Session, some: Sequence[int]) -> None:
        query = select(ChangeRow.version, ChangeRow.events).filter_by(room=code)
        rows = session.exec(query.where(col(ChangeRow.version).in_(some)).with_for_update())
        # Padded to the same size, or SQLite would move the rows around it and leave copies of them behind.
        rewritten = [
            {"of": version, "events": rewrite(version, old).ljust(len(old))} for version, old in rows
        ]
        if rewritten:
            statement = update(ChangeRow).filter_by(room=code, version=bindparam("of"))
            session.connection().execute(statement, rewritten)

    for first in range(0, len(versions), ROWS_A_WRITE):
        await database.write(partial(rewrite_some, some=versions[first : first + ROWS_A_WRITE]))


def overwrite_in_snapshot(session: Session, code: str, person: int, change: Callable[[bytes], bytes]) -> None:
    """For a room that cannot be read, and so cannot be left by a move."""
    if row := session.get(RoomRow, code, with_for_update=True):
        row.snapshot = change(row.snapshot)
    session.exec(update(MemberRow).filter_by(person=person, room=code).values(present=False))

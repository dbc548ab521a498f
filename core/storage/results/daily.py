"""Stores the daily deals: each one's secret seed, each person's one try, and whom a group ranks."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from msgspec import Struct
from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, func, select, update

from core.storage.database import Clash, Database
from core.storage.tables import (
    DailyClaimRow,
    DailyDealRow,
    DailyEntrantRow,
    DailyTryRow,
    GroupRow,
    PersonRow,
    StandingRow,
)


class NewTry(Struct, frozen=True):
    person: int
    day: str
    kind: str
    claim: str | None
    """For a Telegram account, the digest that `DailyClaimRow` keeps."""


class EndedTry(Struct, frozen=True):
    """A try that was stopped has neither a score nor a place."""

    score: int | None = None
    place: int | None = None


class Try(Struct, frozen=True):
    kind: str
    room: str | None
    ended: bool
    score: int | None
    place: int | None


class Scorer(Struct, frozen=True):
    person: int
    name: str
    score: int


def day_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()


def store_try(session: Session, room: str, change: NewTry | EndedTry) -> None:
    """Runs in the transaction that opens or ends the room, so a second try stores no room either."""
    if isinstance(change, EndedTry):
        ending = update(DailyTryRow).filter_by(room=room)
        session.exec(ending.values(ended=True, score=change.score, place=change.place))
        return
    session.add(DailyTryRow(person=change.person, day=change.day, kind=change.kind, room=room))
    if change.claim:
        session.add(DailyClaimRow(day=change.day, digest=change.claim))


def delete_old_claims(session: Session, now: float) -> None:
    session.exec(delete(DailyClaimRow).where(col(DailyClaimRow.day) < day_of(now)))


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def seed(self, day: str, kind: str, proposed: str) -> str:
        """Returns a deal's seed. The first that is proposed for it, by any server, is kept."""
        while not (row := await self._database.read(lambda session: session.get(DailyDealRow, (day, kind)))):
            with suppress(Clash):
                await self._database.write(
                    lambda session: session.add(DailyDealRow(day=day, kind=kind, seed=proposed))
                )
        return row.seed

    async def try_of(self, person: int, day: str) -> Try | None:
        row = await self._database.read(lambda session: session.get(DailyTryRow, (person, day)))
        return Try(row.kind, row.room, row.ended, row.score, row.place) if row else None

    async def is_claimed(self, day: str, digest: str) -> bool:
        return bool(await self._database.read(lambda session: session.get(DailyClaimRow, (day, digest))))

    async def days_finished(self, person: int, until: str) -> Sequence[str]:
        """Returns the days, up to this one, whose deals the person played to a score."""
        query = select(DailyTryRow.day).filter_by(person=person)
        query = query.where(col(DailyTryRow.day) <= until, col(DailyTryRow.score).is_not(None))
        return await self._database.read(lambda session: session.exec(query).all())

    async def count_scores(self, day: str, kind: str, above: int = -1) -> int:
        query = select(func.count()).select_from(DailyTryRow).filter_by(day=day, kind=kind)
        query = query.where(col(DailyTryRow.score) > above)
        return await self._database.read(lambda session: session.exec(query).one())

    async def enter(self, scope: str, person: int) -> None:
        """Adds a person to those whom a group ranks."""
        with suppress(Clash):
            await self._database.write(
                lambda session: session.merge(DailyEntrantRow(scope=scope, person=person))
            )

    async def scores_in(self, scope: str, day: str, kind: str) -> list[Scorer]:
        """Returns the scores of those who have entered in this group or played a game there, best first."""
        person = col(DailyTryRow.person)
        entered = person.in_(select(DailyEntrantRow.person).filter_by(scope=scope))
        played = person.in_(select(StandingRow.person).filter_by(scope=scope))
        query = (
            select(DailyTryRow.person, PersonRow.name, func.coalesce(DailyTryRow.score, 0))
            .join(PersonRow)
            .where(DailyTryRow.day == day, DailyTryRow.kind == kind, col(DailyTryRow.score).is_not(None))
            .where(entered | played)
            .order_by(col(DailyTryRow.score).desc(), person)
        )
        return await self._database.read(lambda session: [Scorer(*row) for row in session.exec(query)])

    async def groups_of(self, person: int) -> dict[str, str]:
        """Returns the titles of the groups that rank this person, by scope."""
        scope = col(GroupRow.scope)
        entered: ColumnElement[bool] = scope.in_(select(DailyEntrantRow.scope).filter_by(person=person))
        played = scope.in_(select(StandingRow.scope).filter_by(person=person))
        query = select(GroupRow.scope, GroupRow.title).where(entered | played).order_by(col(GroupRow.title))
        return await self._database.read(lambda session: dict(session.exec(query).all()))

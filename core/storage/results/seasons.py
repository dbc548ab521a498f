"""A group's seasons. A season is a calendar month in UTC, named like "2027-01"."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from msgspec import Struct
from sqlmodel import Session, col, select, update

from core.storage.database import Database
from core.storage.results.finished import FinishedGame, Result
from core.storage.tables import PersonRow, SeasonRow, SeasonScoreRow

POINTS_FOR_A_WIN = 2


class SeasonScore(Struct, frozen=True):
    name: str
    points: int
    games: int
    wins: int


class Champions(Struct, frozen=True):
    """Those who had the most points when a season ended."""

    month: str
    points: int
    names: Sequence[str]


def month_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime("%Y-%m")


def add_to_season(session: Session, game: FinishedGame) -> None:
    """Credits the people who began the game, as the standings do."""
    starters = {
        each.person: each
        for each in game.results
        if each.person is not None and each.seat is not None and each.first_round is None
    }
    if not (game.scope and starters):
        return
    key: dict[str, Any] = {"scope": game.scope, "month": month_of(game.finished_at)}
    season = session.get(SeasonRow, key, with_for_update=True) or SeasonRow(**key)
    query = select(SeasonScoreRow).filter_by(**key).where(col(SeasonScoreRow.person).in_(starters))
    known = {row.person: row for row in session.exec(query)}
    for person, result in starters.items():
        row = known.get(person) or SeasonScoreRow(person=person, **key)
        row.games += 1
        row.wins += result.won
        row.points += _points(result, list(starters.values()))
        session.add(row)
    season.most_points = max(session.exec(select(SeasonScoreRow.points).filter_by(**key)))
    session.add(season)


def _points(result: Result, people: Sequence[Result]) -> int:
    """Beating only computers brings no points."""
    behind = sum((other.won, other.score or 0) < (result.won, result.score or 0) for other in people)
    return behind + POINTS_FOR_A_WIN * result.won if len(people) > 1 else 0


async def fetch_season(database: Database, scope: str, month: str, most: int) -> list[SeasonScore]:
    """Returns a season's best scores, the highest first."""
    points, wins = col(SeasonScoreRow.points), col(SeasonScoreRow.wins)
    query = (
        select(PersonRow.name, points, SeasonScoreRow.games, wins)
        .join(SeasonScoreRow)
        .where(SeasonScoreRow.scope == scope, SeasonScoreRow.month == month)
        .order_by(points.desc(), wins.desc(), col(PersonRow.id))
        .limit(most)
    )
    return await database.read(lambda session: [SeasonScore(*row) for row in session.exec(query)])


async def fetch_champions(database: Database, scope: str, before: str, most: int) -> list[Champions]:
    """Returns the champions of the latest seasons before this month, the latest first."""

    def fetch(session: Session) -> list[Champions]:
        return _champions(session, scope, [each.month for each in _past(session, scope, before, most)])

    return await database.read(fetch)


async def claim_champions(database: Database, scope: str, before: str, occasion: str) -> Champions | None:
    """Returns the latest past season's champions to the first occasion that asks, as often as it asks."""
    latest = await database.read(lambda session: _past(session, scope, before, 1))
    if not latest or latest[0].announced_in not in (None, occasion):
        return None
    key = {"scope": scope, "month": latest[0].month}

    def claim(session: Session) -> Champions | None:
        session.exec(update(SeasonRow).filter_by(**key, announced_in=None).values(announced_in=occasion))
        claimed = select(SeasonRow.month).filter_by(**key, announced_in=occasion)
        return next(iter(_champions(session, scope, session.exec(claimed).all())), None)

    return await database.write(claim)


def _past(session: Session, scope: str, before: str, most: int) -> Sequence[SeasonRow]:
    query = (
        select(SeasonRow).filter_by(scope=scope).where(SeasonRow.month < before, SeasonRow.most_points > 0)
    )
    return session.exec(query.order_by(col(SeasonRow.month).desc()).limit(most)).all()


def _champions(session: Session, scope: str, months: Sequence[str]) -> list[Champions]:
    """A season whose champion has been forgotten has none. The title does not pass to the next person."""
    query = (
        select(SeasonRow.month, SeasonRow.most_points, PersonRow.name)
        .where(SeasonRow.scope == scope, col(SeasonRow.month).in_(months))
        .where(SeasonScoreRow.scope == scope, SeasonScoreRow.month == SeasonRow.month)
        .where(SeasonScoreRow.points == SeasonRow.most_points, PersonRow.id == SeasonScoreRow.person)
        .order_by(col(SeasonRow.month).desc(), col(PersonRow.id))
    )
    seasons = groupby(session.exec(query), key=lambda row: (row[0], row[1]))
    return [Champions(month, points, [name for _, _, name in rows]) for (month, points), rows in seasons]

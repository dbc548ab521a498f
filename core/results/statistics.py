"""How people have fared: one person everywhere, or everyone in a circle such as a Telegram group."""

from typing import Any

from msgspec import Struct
from sqlmodel import Session, col, func, select

from core.games import GAMES
from core.rooms.model.room import PersonId
from core.storage.database import Database
from core.storage.results import EVERYWHERE
from core.storage.tables import PersonRow, RivalryRow, StandingRow
from core.storage.telegram.chats import GroupRow

MOST_LISTED = 20
"""For each game in a circle."""


class Share(Struct, frozen=True):
    name: str
    part: int
    whole: int

    @property
    def percent(self) -> int:
        return round(100 * self.part / self.whole)


class Nemesis(Struct, frozen=True):
    name: str
    stings: int


class Standing(Struct, frozen=True):
    game: str
    name: str
    games: int
    wins: int
    rating: int | None
    """None until a game with scores and no computer player."""
    rates: tuple[Share, ...]
    """Only those that have had an occasion."""
    nemesis: Nemesis | None


async def of_person(database: Database, person: PersonId) -> list[Standing]:
    """One for each game they have finished."""
    return await database.read(
        lambda session: _standings(session, EVERYWHERE, col(StandingRow.person) == person)
    )


async def of_circle(database: Database, circle: str) -> list[Standing]:
    """Game by game, the best first. The circle's name is a secret, and whoever has it may read this."""
    if not circle.isalnum():
        return []
    return await database.read(lambda session: _standings(session, circle))


async def title_of(database: Database, circle: str) -> str | None:
    """What the circle's group is called, if there is such a group."""
    query = select(GroupRow.title).where(GroupRow.circle == circle)
    return await database.read(lambda session: session.exec(query).first()) if circle.isalnum() else None


def _standings(session: Session, circle: str, *conditions: Any) -> list[Standing]:
    # A cautious estimate of skill, scaled so that a newcomer starts at 1000.
    rating = func.round(1000 + 20 * (col(StandingRow.mu) - 3 * col(StandingRow.sigma)))
    query = (
        select(StandingRow, PersonRow.name, rating)
        .join(PersonRow)
        .where(StandingRow.circle == circle, *conditions)
        .order_by(rating.desc().nulls_last(), col(StandingRow.wins).desc(), col(StandingRow.person))
        .limit(MOST_LISTED)
    )
    return [
        Standing(
            game,
            name,
            row.games,
            row.wins,
            None if points is None else int(points),
            _rates(row),
            _nemesis(session, row),
        )
        for game in GAMES
        for row, name, points in session.exec(query.where(StandingRow.game == game)).all()
    ]


def _rates(row: StandingRow) -> tuple[Share, ...]:
    recap_writer = GAMES[row.game].recap_writer
    rates = [rate for rate in recap_writer.rates if row.counts.get(rate.whole)] if recap_writer else []
    return tuple(Share(rate.name, row.counts.get(rate.part, 0), row.counts[rate.whole]) for rate in rates)


def _nemesis(session: Session, row: StandingRow) -> Nemesis | None:
    worst = session.exec(
        select(PersonRow.name, RivalryRow.stings)
        .join(PersonRow, col(PersonRow.id) == RivalryRow.rival)
        .where(RivalryRow.person == row.person, RivalryRow.circle == row.circle, RivalryRow.game == row.game)
        .order_by(col(RivalryRow.stings).desc(), col(RivalryRow.rival))
    ).first()
    return Nemesis(*worst) if worst else None


of_scope = of_circle

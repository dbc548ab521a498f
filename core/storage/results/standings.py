"""Each person's totals over all time: games, skill, rivalries and achievements."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct, field
from sqlmodel import Session, col, select

from core.storage.database import Database
from core.storage.results.finished import FinishedGame, Skill
from core.storage.tables import AchievementRow, PersonRow, RivalryRow, StandingRow

EVERYWHERE = ""
"""The scope that holds all of a person's games. Each Telegram group has a scope of its own as well."""


class Totals(Struct, frozen=True):
    """A person's totals at one game in one scope."""

    game: str
    person: int
    name: str
    games: int
    wins: int
    skill: Skill | None
    counts: Mapping[str, int]


class Nemesis(Struct, frozen=True):
    """The rival who has bested a person most often, and how often."""

    name: str
    grudges: int = field(name="stings")
    """The API calls it `stings`."""


async def fetch_totals(database: Database, scope: str, person: int | None = None) -> list[Totals]:
    """Returns the totals of everyone in a scope, or only those of one person."""
    query = select(StandingRow, PersonRow.name).join(PersonRow).where(StandingRow.scope == scope)
    if person is not None:
        query = query.where(StandingRow.person == person)
    rows = await database.read(lambda session: session.exec(query).all())
    return [
        Totals(row.game, row.person, name, row.games, row.wins, _skill(row), row.counts) for row, name in rows
    ]


async def fetch_nemeses(database: Database, scope: str, totals: Collection[Totals]) -> list[Nemesis | None]:
    """Returns the nemesis for each of these totals, in the same order."""
    worst_first = (
        select(PersonRow.name, RivalryRow.grudges)
        .join(PersonRow, col(PersonRow.id) == RivalryRow.rival)
        .where(RivalryRow.scope == scope)
        .order_by(col(RivalryRow.grudges).desc(), col(RivalryRow.rival))
    )

    def nemesis(session: Session, of: Totals) -> Nemesis | None:
        query = worst_first.where(RivalryRow.person == of.person, RivalryRow.game == of.game)
        worst = session.exec(query).first()
        return Nemesis(*worst) if worst else None

    return await database.read(lambda session: [nemesis(session, each) for each in totals])


async def fetch_achievements(database: Database, person: int) -> dict[str, int]:
    """Returns in how many games the person has earned each achievement."""
    query = select(AchievementRow.name, AchievementRow.times).filter_by(person=person)
    return await database.read(lambda session: dict(session.exec(query).all()))


def add_to_totals(session: Session, game: FinishedGame) -> None:
    # Every server locks rows in the same order, so that two of them cannot deadlock.
    for scope in sorted({EVERYWHERE, game.scope or EVERYWHERE}):
        _add_to_standings(session, game, scope)
        _add_to_rivalries(session, game, scope)
    _add_to_achievements(session, game)


def _add_to_achievements(session: Session, game: FinishedGame) -> None:
    earned = {(each.person, name) for each in game.results if each.person for name in each.achievements}
    query = select(AchievementRow).where(col(AchievementRow.person).in_({person for person, _ in earned}))
    query = query.order_by(col(AchievementRow.person), col(AchievementRow.name))
    known = {(row.person, row.name): row for row in session.exec(query.with_for_update())}
    for person, name in sorted(earned):
        row = known.get((person, name)) or AchievementRow(person=person, name=name)
        row.times += 1
        session.add(row)


def _add_to_standings(session: Session, game: FinishedGame, scope: str) -> None:
    credited = [
        (each.person, each.seat, each)
        for each in game.results
        if each.person is not None and each.seat is not None and (each.first_round is None or each.counts)
    ]
    people = sorted({person for person, _, _ in credited})
    query = select(StandingRow).filter_by(scope=scope, game=game.game)
    query = query.where(col(StandingRow.person).in_(people)).order_by(col(StandingRow.person))
    known = {row.person: row for row in session.exec(query.with_for_update())}
    rows = {
        person: known.get(person) or StandingRow(scope=scope, game=game.game, person=person)
        for person in people
    }
    starters: dict[int, StandingRow] = {}
    for person, seat, result in credited:
        row = rows[person]
        row.counts = dict(Counter(row.counts) + Counter(result.counts))
        if result.first_round is None:
            row.games += 1
            row.wins += result.won
            starters[seat] = row
    if game.rate:
        for seat, skill in game.rate({seat: _skill(row) for seat, row in starters.items()}).items():
            starters[seat].mu, starters[seat].sigma = skill.mu, skill.sigma
    session.add_all(rows.values())


def _skill(row: StandingRow) -> Skill | None:
    return None if row.mu is None or row.sigma is None else Skill(row.mu, row.sigma)


def _add_to_rivalries(session: Session, game: FinishedGame, scope: str) -> None:
    grudges = Counter(game.grudges)
    people = {person for pair in grudges for person in pair}
    query = select(RivalryRow).filter_by(scope=scope, game=game.game)
    query = query.where(col(RivalryRow.person).in_(people), col(RivalryRow.rival).in_(people))
    known = {(row.person, row.rival): row for row in session.exec(query.with_for_update())}
    for (person, rival), times in grudges.items():
        row = known.get((person, rival)) or RivalryRow(
            scope=scope, game=game.game, person=person, rival=rival
        )
        row.grudges += times
        session.add(row)

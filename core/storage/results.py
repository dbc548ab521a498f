"""Finished games, and the running totals that keep statistics quick however many there are."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlmodel import Session, col, select

from core.storage.tables import GameRow, PersonRow, ResultRow, RivalryRow, StandingRow

EVERYWHERE = ""
"""The circle that holds all of a person's games."""


class Result(Struct, frozen=True):
    """How one seat did or, with no `seat`, one spectator at guessing."""

    person: int | None
    name: str | None
    seat: int | None = None
    character: str | None = None
    won: bool = False
    score: int | None = None
    counts: Mapping[str, int] = {}


class Finished(Struct, frozen=True):
    secret: str
    game: str
    circle: str | None
    finished_at: float
    format: int
    story: bytes
    results: Sequence[Result]
    stings: Sequence[tuple[int, int]]
    """As people: the first was bested by the second."""
    rated: bool


def record(session: Session, game: Finished) -> None:
    game = _without_the_forgotten(session, game)
    session.add(GameRow.model_validate(asdict(game)))
    session.flush()
    for number, each in enumerate(game.results):
        session.add(ResultRow(game=game.secret, number=number, **asdict(each)))
    # In one order on every server, so that two of them cannot each wait for the other's rows.
    for circle in sorted({EVERYWHERE, game.circle or EVERYWHERE}):
        _add_to_standings(session, game, circle)
        _add_to_rivalries(session, game, circle)


def _without_the_forgotten(session: Session, game: Finished) -> Finished:
    """A room that still counts on someone who is gone must be able to finish."""
    people = {each.person for each in game.results if each.person is not None}
    gone = people - set(session.exec(select(PersonRow.id).where(col(PersonRow.id).in_(people))))
    return replace(
        game,
        results=[
            replace(each, person=None, name="") if each.person in gone else each for each in game.results
        ],
        stings=[pair for pair in game.stings if gone.isdisjoint(pair)],
        rated=game.rated and not gone,
    )


def _add_to_standings(session: Session, game: Finished, circle: str) -> None:
    players = {
        each.person: each for each in game.results if each.person is not None and each.seat is not None
    }
    query = (
        select(StandingRow)
        .filter_by(circle=circle, game=game.game)
        .where(col(StandingRow.person).in_(players))
    )
    known = {
        row.person: row for row in session.exec(query.order_by(col(StandingRow.person)).with_for_update())
    }
    rows = [
        known.get(person) or StandingRow(circle=circle, game=game.game, person=person) for person in players
    ]
    for row, result in zip(rows, players.values(), strict=True):
        row.games += 1
        row.wins += result.won
        row.counts = dict(Counter(row.counts) + Counter(result.counts))
    if game.rated:
        _rate(rows, list(players.values()))
    session.add_all(rows)


def _rate(rows: list[StandingRow], results: list[Result]) -> None:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = [[model.rating(row.mu, row.sigma)] for row in rows]
    # Winning a tie on points counts as a little more.
    rated = model.rate(teams, scores=[(each.score or 0) + each.won / 2 for each in results])
    for row, [rating] in zip(rows, rated, strict=True):
        row.mu, row.sigma = rating.mu, rating.sigma


def _add_to_rivalries(session: Session, game: Finished, circle: str) -> None:
    stings = Counter(game.stings)
    people = {person for pair in stings for person in pair}
    query = select(RivalryRow).filter_by(circle=circle, game=game.game)
    query = query.where(col(RivalryRow.person).in_(people), col(RivalryRow.rival).in_(people))
    known = {(row.person, row.rival): row for row in session.exec(query.with_for_update())}
    for (person, rival), times in stings.items():
        row = known.get((person, rival)) or RivalryRow(
            circle=circle, game=game.game, person=person, rival=rival
        )
        row.stings += times
        session.add(row)

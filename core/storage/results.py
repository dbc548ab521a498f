"""Finished games, and the running totals that keep statistics quick however many there are."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlmodel import Session, col, select

from core.storage.tables import GameRow, PersonRow, ResultRow, RivalryRow, StandingRow

EVERYWHERE = ""
"""The circle that holds all of a person's games."""


class Result(Struct, frozen=True):
    """How one person or computer did in a seat or, with no `seat`, one spectator at guessing.

    `won` and `score` are the seat's. Only whoever has the seat at the end has its `character`.
    """

    person: int | None
    name: str | None
    seat: int | None = None
    character: str | None = None
    won: bool = False
    score: int | None = None
    counts: Mapping[str, int] = {}
    first_round: int | None = None
    """None for someone who began the game. Whoever came later is credited only with their `counts`."""
    last_round: int | None = None


class Skill(Struct, frozen=True):
    """The mean and the standard deviation of the estimate of a person's skill."""

    mu: float
    sigma: float


class FinishedGame(Struct, frozen=True):
    secret: str
    game: str
    scope: str | None
    finished_at: float
    format: int
    story: bytes
    results: Sequence[Result]
    grudges: Sequence[tuple[int, int]]
    """As people: the first was bested by the second."""
    rate: Callable[[Mapping[int, Skill | None]], Mapping[int, Skill]] | None
    """Turns the players' skills before the game into those after it, by seat. None for an unrated game."""


def store_game(session: Session, game: FinishedGame) -> None:
    game = _without_the_forgotten(session, game)
    session.add(GameRow.model_validate(asdict(game) | {"circle": game.scope}))
    session.flush()
    for number, each in enumerate(game.results):
        session.add(ResultRow(game=game.secret, number=number, **asdict(each)))
    # In one order on every server, so that two of them cannot each wait for the other's rows.
    for circle in sorted({EVERYWHERE, game.scope or EVERYWHERE}):
        _add_to_standings(session, game, circle)
        _add_to_rivalries(session, game, circle)


def _without_the_forgotten(session: Session, game: FinishedGame) -> FinishedGame:
    """A room that still counts on someone who is gone must be able to finish."""
    people = {each.person for each in game.results if each.person is not None}
    gone = people - set(session.exec(select(PersonRow.id).where(col(PersonRow.id).in_(people))))
    return replace(
        game,
        results=[
            replace(each, person=None, name="") if each.person in gone else each for each in game.results
        ],
        grudges=[pair for pair in game.grudges if gone.isdisjoint(pair)],
    )


def _add_to_standings(session: Session, game: FinishedGame, circle: str) -> None:
    credited = [
        (each.person, each.seat, each)
        for each in game.results
        if each.person is not None and each.seat is not None and (each.first_round is None or each.counts)
    ]
    people = sorted({person for person, _, _ in credited})
    query = select(StandingRow).filter_by(circle=circle, game=game.game)
    query = query.where(col(StandingRow.person).in_(people)).order_by(col(StandingRow.person))
    known = {row.person: row for row in session.exec(query.with_for_update())}
    rows = {
        person: known.get(person) or StandingRow(circle=circle, game=game.game, person=person)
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


def _add_to_rivalries(session: Session, game: FinishedGame, circle: str) -> None:
    stings = Counter(game.grudges)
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

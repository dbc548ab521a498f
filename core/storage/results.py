"""Stores and fetches finished games, and the running totals that keep statistics quick."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import Struct, field
from msgspec.structs import asdict, replace
from sqlmodel import Session, col, select, update

from core.storage.database import Database
from core.storage.tables import GameRow, PersonRow, ResultRow, RivalryRow, StandingRow

EVERYWHERE = ""
"""The scope that holds all of a person's games. Each Telegram group has a scope of its own as well."""
NO_STORY = b"null"
"""The story of a game that was finished with no recap."""


class Result(Struct, frozen=True):
    """How one person or computer did in a seat or, with no `seat`, one spectator at guessing.

    `won` and `score` are the seat's. Only whoever has the seat at the end has its `character`.
    """

    person: int | None
    name: str | None
    """None for a computer, and empty for someone who asked to be forgotten."""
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
    """A game that has just ended, with everything that it adds to the totals."""

    secret: str
    game: str
    scope: str | None
    finished_at: float
    format: int
    story: bytes
    results: Sequence[Result]
    grudges: Sequence[tuple[int, int]]
    """Pairs of people, of whom the first was bested by the second."""
    rate: Callable[[Mapping[int, Skill | None]], Mapping[int, Skill]] | None
    """Turns the players' skills before the game into those after it, by seat. None for an unrated game."""


class StoredGame(Struct, frozen=True):
    game: str
    finished_at: float
    story: bytes
    results: Sequence[Result]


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


async def fetch_game(database: Database, secret: str) -> StoredGame | None:
    def fetch(session: Session) -> StoredGame | None:
        if (game := session.get(GameRow, secret)) is None:
            return None
        rows = session.exec(select(ResultRow).filter_by(game=secret).order_by(col(ResultRow.number)))
        results = [Result(**row.model_dump(exclude={"game", "number"})) for row in rows]
        return StoredGame(game.game, game.finished_at, game.story, results)

    return await database.read(fetch)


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


def store_game(session: Session, game: FinishedGame) -> None:
    """Adds a game and updates the totals, inside the transaction that stores its last move."""
    game = _without_the_forgotten(session, game)
    session.add(GameRow.model_validate(game))
    session.flush()
    for number, each in enumerate(game.results):
        session.add(ResultRow(game=game.secret, number=number, **asdict(each)))
    # Every server locks rows in the same order, so that two of them cannot deadlock.
    for scope in sorted({EVERYWHERE, game.scope or EVERYWHERE}):
        _add_to_standings(session, game, scope)
        _add_to_rivalries(session, game, scope)


def remove_name(session: Session, secret: str, person: int) -> None:
    """Blanks a person's name in one game's results. The game still counts towards their totals."""
    session.exec(update(ResultRow).filter_by(game=secret, person=person).values(name=""))


def _without_the_forgotten(session: Session, game: FinishedGame) -> FinishedGame:
    """Drops references to deleted people, which would otherwise make the game's last move fail."""
    people = {each.person for each in game.results if each.person is not None}
    gone = people - set(session.exec(select(PersonRow.id).where(col(PersonRow.id).in_(people))))
    return replace(
        game,
        results=[
            replace(each, person=None, name="") if each.person in gone else each for each in game.results
        ],
        grudges=[pair for pair in game.grudges if gone.isdisjoint(pair)],
    )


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

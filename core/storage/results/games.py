"""Stores a finished game with all that it adds to, and fetches it for its recap."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlmodel import Session, col, select, update

from core.storage.database import Database
from core.storage.results.finished import FinishedGame, Result
from core.storage.results.history import add_to_history
from core.storage.results.seasons import add_to_season
from core.storage.results.standings import add_to_totals
from core.storage.tables import GameRow, PersonRow, ResultRow


class StoredGame(Struct, frozen=True):
    game: str
    finished_at: float
    story: bytes
    results: Sequence[Result]
    published: bool
    daily: tuple[str, str] | None
    """The day and the kind of the daily deal that it was."""


async def fetch_game(database: Database, secret: str) -> StoredGame | None:
    def fetch(session: Session) -> StoredGame | None:
        if (game := session.get(GameRow, secret)) is None:
            return None
        rows = session.exec(select(ResultRow).filter_by(game=secret).order_by(col(ResultRow.number)))
        results = [Result(**row.model_dump(exclude={"game", "number"})) for row in rows]
        daily = (game.daily_day, game.daily_kind) if game.daily_day and game.daily_kind else None
        return StoredGame(game.game, game.finished_at, game.story, results, game.published, daily)

    return await database.read(fetch)


def public_id(secret: str) -> str:
    """Returns a name for a game from which its recap's secret cannot be worked out."""
    return sha256(secret.encode()).hexdigest()[:16]


def store_game(session: Session, game: FinishedGame) -> None:
    """Adds a game and updates the totals, inside the transaction that stores its last move."""
    game = _without_the_forgotten(session, game)
    session.add(GameRow.model_validate(asdict(game) | {"id": public_id(game.secret)}))
    session.flush()
    for number, each in enumerate(game.results):
        session.add(ResultRow(game=game.secret, number=number, **asdict(each)))
    add_to_history(session, game)
    add_to_totals(session, game)
    add_to_season(session, game)


def mark_published(session: Session, secret: str) -> None:
    session.exec(update(GameRow).filter_by(secret=secret).values(published=True))


async def publish_game(database: Database, secret: str) -> None:
    await database.write(lambda session: mark_published(session, secret))


def remove_name(session: Session, secret: str, person: int) -> None:
    """Blanks a person's name in one game's results. The game still counts towards their totals."""
    session.exec(update(ResultRow).filter_by(game=secret, person=person).values(name=""))


def _without_the_forgotten(session: Session, game: FinishedGame) -> FinishedGame:
    """Drops references to deleted people, which would otherwise make the game's last move fail."""
    named = {each.person for each in game.results} | {game.host}
    people = {person for person in named if person is not None}
    gone = people - set(session.exec(select(PersonRow.id).where(col(PersonRow.id).in_(people))))
    return replace(
        game,
        results=[
            replace(each, person=None, name="", achievements=()) if each.person in gone else each
            for each in game.results
        ],
        grudges=[pair for pair in game.grudges if gone.isdisjoint(pair)],
        host=None if game.host in gone else game.host,
    )

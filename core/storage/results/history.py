"""Lists finished games, the newest first: a person's, or those of a scope."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import tuple_
from sqlmodel import Session, col, select

from core.storage.database import Database
from core.storage.results.finished import NO_STORY, FinishedGame, Result
from core.storage.tables import GameRow, ParticipantRow, ResultRow


class ListedGame(Struct, frozen=True):
    id: str
    secret: str
    game: str
    room: str | None
    finished_at: float
    has_story: bool
    published: bool
    seats: Sequence[Result]
    """The result of whoever had each seat at the end."""
    players: frozenset[int]
    """Everyone who held a seat in it."""
    host: int | None
    daily: bool


def add_to_history(session: Session, game: FinishedGame) -> None:
    players = {each.person for each in game.results if each.seat is not None}
    for person in {game.host, *(each.person for each in game.results)}:
        if person is not None:
            row = ParticipantRow(
                game=game.secret,
                person=person,
                finished_at=game.finished_at,
                seated=person in players,
                hosted=person == game.host,
            )
            session.add(row)


async def fetch_listed(database: Database, game_id: str) -> ListedGame | None:
    def fetch(session: Session) -> ListedGame | None:
        secrets = session.exec(select(GameRow.secret).filter_by(id=game_id)).all()
        return next(iter(_listed(session, secrets)), None)

    return await database.read(fetch)


async def fetch_of_person(
    database: Database, person: int, before: ListedGame | None, most: int
) -> list[ListedGame]:
    time, secret = col(ParticipantRow.finished_at), col(ParticipantRow.game)
    query = select(secret).filter_by(person=person).order_by(time.desc(), secret.desc()).limit(most)
    if before:
        query = query.where(tuple_(time, secret) < (before.finished_at, before.secret))
    return await database.read(lambda session: _listed(session, session.exec(query).all()))


async def fetch_of_scope(
    database: Database, scope: str, before: ListedGame | None, most: int
) -> list[ListedGame]:
    time, secret = col(GameRow.finished_at), col(GameRow.secret)
    query = select(secret).where(GameRow.scope == scope).order_by(time.desc(), secret.desc()).limit(most)
    if before:
        query = query.where(tuple_(time, secret) < (before.finished_at, before.secret))
    return await database.read(lambda session: _listed(session, session.exec(query).all()))


def _listed(session: Session, secrets: Sequence[str]) -> list[ListedGame]:
    """Returns the games with these secrets, in the same order."""
    rows = select(GameRow).where(col(GameRow.secret).in_(secrets))
    games = {row.secret: row for row in session.exec(rows)}
    seated = select(ResultRow).where(col(ResultRow.game).in_(secrets), col(ResultRow.character).is_not(None))
    results = session.exec(seated.order_by(col(ResultRow.number))).all()
    people = session.exec(select(ParticipantRow).where(col(ParticipantRow.game).in_(secrets))).all()
    return [
        ListedGame(
            id=game.id,
            secret=game.secret,
            game=game.game,
            room=game.room,
            finished_at=game.finished_at,
            has_story=game.story != NO_STORY,
            published=game.published,
            seats=[
                Result(row.person, row.name, row.seat, row.character, row.won, row.score)
                for row in results
                if row.game == game.secret
            ],
            players=frozenset(row.person for row in people if row.game == game.secret and row.seated),
            host=next((row.person for row in people if row.game == game.secret and row.hosted), None),
            daily=game.daily_day is not None,
        )
        for game in (games[secret] for secret in secrets)
    ]

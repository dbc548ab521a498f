"""Finds and rewrites the stored stories that may quote what a person typed."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from sqlmodel import Session, col, or_, select

from core.storage.database import Database
from core.storage.results.finished import NO_STORY
from core.storage.tables import GameRow, ResultRow

STORIES_A_READ = 50


class Story(NamedTuple):
    secret: str
    game: str
    scope: str | None
    room: str | None
    story: bytes


async def seats_held(database: Database, person: int, games: Collection[str]) -> Sequence[tuple[str, int]]:
    """Returns the secret of each of these games in which the person held a seat, with that seat."""
    query = select(ResultRow.game, ResultRow.seat).filter_by(person=person).join(GameRow)
    rows = await database.read(lambda session: session.exec(query.where(col(GameRow.game).in_(games))).all())
    return [(secret, seat) for secret, seat in rows if seat is not None]


async def played_in(
    database: Database, scope: str | None, room: str | None, games: Collection[str]
) -> Sequence[str]:
    """Returns the secrets of these games that were played in the scope or in the room."""
    places = [
        column == value for column, value in ((col(GameRow.scope), scope), (col(GameRow.room), room)) if value
    ]
    query = select(GameRow.secret).where(or_(*places), col(GameRow.game).in_(games)) if places else None
    return [] if query is None else await database.read(lambda session: session.exec(query).all())


async def read_stories(database: Database, secrets: Sequence[str]) -> AsyncIterator[Story]:
    def page(session: Session, some: Sequence[str]) -> list[Story]:
        rows = session.exec(select(GameRow).where(col(GameRow.secret).in_(some), GameRow.story != NO_STORY))
        return [Story(row.secret, row.game, row.scope, row.room, row.story) for row in rows]

    for first in range(0, len(secrets), STORIES_A_READ):
        for story in await database.read(partial(page, some=secrets[first : first + STORIES_A_READ])):
            yield story


async def rewrite_story(database: Database, secret: str, rewrite: Callable[[bytes], bytes]) -> None:
    def store(session: Session) -> None:
        row = session.get_one(GameRow, secret, with_for_update=True)
        row.story = rewrite(row.story)

    await database.write(store)

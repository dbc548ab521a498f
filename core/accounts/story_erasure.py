"""Erases what a person typed from the stories of finished games, which outlive their rooms."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

import msgspec

from core.engine.redaction import Redaction
from core.games import GAMES
from core.rooms.model.room import PersonId
from core.storage.database import Database
from core.storage.results.stories import played_in, read_stories, rewrite_story, seats_held

GAMES_WITH_TEXTS = tuple(name for name, game in GAMES.items() if game.typed)


async def erase_from_own_stories(database: Database, person: PersonId) -> None:
    """Blanks what was typed in the person's seats, there and in the games that a name was carried on to."""
    seats = defaultdict[str, list[int]](list)
    for secret, seat in await seats_held(database, person, GAMES_WITH_TEXTS):
        seats[secret].append(seat)
    by_place = defaultdict[tuple[str | None, str | None], set[str]](set)
    async for each in read_stories(database, list(seats)):
        if writer := GAMES[each.game].recap_writer:
            story = msgspec.json.decode(each.story, type=writer.story_type)
            texts = {text for seat in seats[each.secret] for text in writer.typed_by(story, seat) if text}
            by_place[each.scope, None if each.scope else each.room] |= texts
    # The person's own stories come last, since they tell a retry which texts to look for.
    for (scope, room), texts in by_place.items():
        games = set(await played_in(database, scope, room, GAMES_WITH_TEXTS))
        await _erase(database, list(games - seats.keys()), texts)
        await _erase(database, list(games & seats.keys()), texts)


async def erase_from_stories(
    database: Database, texts: Collection[str], scope: str | None = None, room: str | None = None
) -> None:
    """Blanks these texts in the stories of a scope and of a room."""
    if texts:
        await _erase(database, await played_in(database, scope, room, GAMES_WITH_TEXTS), texts)


async def _erase(database: Database, secrets: Sequence[str], texts: Collection[str]) -> None:
    async for each in read_stories(database, secrets):
        redaction = Redaction(texts, GAMES[each.game].typed)
        if redaction.changes(msgspec.json.decode(each.story)):
            await rewrite_story(database, each.secret, partial(_redacted, redaction))


def _redacted(redaction: Redaction, story: bytes) -> bytes:
    return msgspec.json.encode(redaction.applied_to(msgspec.json.decode(story)))

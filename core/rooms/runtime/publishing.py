"""Publishes a recap from the history, whether or not its room still shows that game."""

from contextlib import suppress

from core.engine.errors import Forbidden, NotFound
from core.results import history
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId
from core.rooms.rules import results
from core.rooms.runtime.service import Rooms
from core.storage.results.games import publish_game


async def publish(rooms: Rooms, person: PersonId, game_id: str) -> tuple[str, bool]:
    """Returns the recap's secret, and whether it is left to the caller to tell the group.

    A room that still shows the game tells its own viewers, and a recap that was public already is no news.
    """
    game = await history.find(rooms.database, game_id)
    if not game.has_story:
        raise NotFound("no_recap")
    if not history.may_publish(game, person):
        raise Forbidden("not_games_host")
    if game.daily:
        raise Forbidden("daily_unpublished")
    if game.published:
        return game.secret, False

    def publish_in_room(change: Change) -> bool:
        room = change.room
        if due := room.has_recap and room.recap_secret == game.secret and not room.published:
            results.publish(change)
        return due

    rooms.limits.moves.spend(person)
    told = False
    if game.room:
        with suppress(NotFound):
            room = await rooms.change(game.room, publish_in_room)
            told = room.has_recap and room.recap_secret == game.secret
    await publish_game(rooms.database, game.secret)
    return game.secret, not told

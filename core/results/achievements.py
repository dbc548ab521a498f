"""Lists achievements: those that one game brought, and those that a person has collected."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from core.engine.recap import Achievement
from core.games import GAMES
from core.storage.database import Database
from core.storage.results.standings import fetch_achievements


class Achieved(Struct, frozen=True):
    """An achievement, and who earned it in one game."""

    achievement: str
    icon: str
    names: tuple[str, ...]
    private: bool = False
    """True while only the person named may know of it."""


class Collected(Struct, frozen=True):
    """An achievement in a person's record."""

    game: str
    achievement: str
    icon: str
    times: int


def achievements_of(game: str) -> tuple[Achievement, ...]:
    recap_writer = GAMES[game].recap_writer
    return recap_writer.achievements if recap_writer else ()


def achieved(
    game: str, earned: Iterable[tuple[str, Sequence[str]]], published: bool, viewer: str | None = None
) -> tuple[Achieved, ...]:
    """Returns what a viewer may know, given each player's name and achievements. `viewer` is their name."""
    players, listed = list(earned), []
    for each in achievements_of(game):
        private = each.hidden and not published
        names = [name for name, own in players if each.name in own and (name == viewer or not private)]
        if names:
            listed.append(Achieved(each.name, each.icon, tuple(dict.fromkeys(names)), private))
    return tuple(listed)


async def collection_of(database: Database, person: int) -> list[Collected]:
    """Returns every achievement of every game, with how often the person has earned it, if at all."""
    times = await fetch_achievements(database, person)
    return [
        Collected(game, each.name, each.icon, times.get(each.name, 0))
        for game in GAMES
        for each in achievements_of(game)
    ]

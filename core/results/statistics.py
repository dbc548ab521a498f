"""Builds the standings of one person, or of everyone in a scope such as a Telegram group."""

from collections.abc import Iterator

from msgspec import Struct

from core.games import GAMES
from core.results import ratings
from core.storage.database import Database
from core.storage.results.standings import EVERYWHERE, Nemesis, Totals, fetch_nemeses, fetch_totals
from core.storage.telegram.groups import GroupStore

MOST_LISTED = 20
"""The number of people who are listed for each game in a scope."""


class Share(Struct, frozen=True):
    name: str
    part: int
    whole: int

    @property
    def percent(self) -> int:
        return round(100 * self.part / self.whole)


class Standing(Struct, frozen=True):
    game: str
    name: str
    games: int
    wins: int
    rating: int | None
    """None until the person has finished a game with scores and no computer player."""
    rates: tuple[Share, ...]
    """The game's rates, leaving out those whose whole is still zero."""
    nemesis: Nemesis | None


async def of_person(database: Database, person: int) -> list[Standing]:
    """Returns a standing for each game that the person has finished."""
    return await _standings(database, EVERYWHERE, person)


async def of_scope(database: Database, scope: str) -> list[Standing]:
    """Returns the standings game by game, the best first. Whoever knows the scope's secret may read them."""
    return await _standings(database, scope) if scope.isalnum() else []


async def title_of(database: Database, scope: str) -> str | None:
    """Returns the title of the group that has this scope, or None if there is no such group."""
    groups = await GroupStore(database).in_scope(scope) if scope.isalnum() else []
    return groups[0].title if groups else None


async def _standings(database: Database, scope: str, person: int | None = None) -> list[Standing]:
    ranked = sorted(await fetch_totals(database, scope, person), key=_best_first)
    listed: list[Totals] = []
    for game in GAMES:
        listed += [each for each in ranked if each.game == game][:MOST_LISTED]
    return [
        Standing(each.game, each.name, each.games, each.wins, _rating(each), tuple(_shares(each)), nemesis)
        for each, nemesis in zip(listed, await fetch_nemeses(database, scope, listed), strict=True)
    ]


def _rating(totals: Totals) -> int | None:
    return ratings.points(totals.skill) if totals.skill else None


def _best_first(totals: Totals) -> tuple[bool, int, int, int]:
    rating = _rating(totals)
    return rating is None, -(rating or 0), -totals.wins, totals.person


def _shares(totals: Totals) -> Iterator[Share]:
    recap_writer = GAMES[totals.game].recap_writer
    for rate in recap_writer.rates if recap_writer else ():
        if whole := totals.counts.get(rate.whole):
            yield Share(rate.name, totals.counts.get(rate.part, 0), whole)

"""A group's monthly seasons: this month's table, and the champions of earlier months."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_date
from msgspec import Struct

from core.engine import places_by
from core.results.statistics import MOST_LISTED
from core.storage.database import Database
from core.storage.results.seasons import Champions, SeasonScore, fetch_champions, fetch_season, month_of
from core.text import Words

SEASONS_LISTED = 12


class Seasons(Struct, frozen=True):
    month: str
    table: Sequence[SeasonScore]
    champions: Sequence[Champions]

    @property
    def ranking(self) -> list[tuple[int, SeasonScore]]:
        """Each score with its place. Equal points share a place."""
        return list(zip(places_by([(each.points,) for each in self.table]), self.table, strict=True))


async def of_scope(database: Database, scope: str, now: float) -> Seasons:
    month = month_of(now)
    table = await fetch_season(database, scope, month, MOST_LISTED)
    return Seasons(month, table, await fetch_champions(database, scope, month, SEASONS_LISTED))


def month_name(month: str, words: Words) -> str:
    """Words a season's month, such as "January 2027"."""
    return format_date(date.fromisoformat(f"{month}-01"), "LLLL y", words.language)

"""The results of the daily deal: who may look at one, a player's streak and rank, and a group's ranking."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Literal

from babel.dates import format_date
from msgspec import Struct

from core.engine.errors import Forbidden
from core.storage.database import Database
from core.storage.results.daily import DailyStore
from core.text import Words

GAME = "sheriff"
SEATS = 4
GUEST, TELEGRAM = "guest", "telegram"
"""The kinds of deal. Anyone can rehearse as a new guest, so Telegram accounts get a deal of their own."""
MOST_GROUPS = 3


class Ranked(Struct, frozen=True):
    """Equal scores share a rank."""

    rank: int
    name: str
    score: int
    you: bool


class GroupRanking(Struct, frozen=True):
    title: str
    ranking: tuple[Ranked, ...]


class DailyResult(Struct, frozen=True):
    """How one person stands with one day's deal. It holds nothing of the cards or of what happened."""

    day: str
    kind: str
    status: Literal["unplayed", "playing", "stopped", "finished"]
    streak: int
    """For how many days in a row they have finished the deal. A day that is still open does not break it."""
    code: str | None = None
    score: int | None = None
    place: int | None = None
    """Their place at the table."""
    rank: int | None = None
    players: int = 0
    """`rank` is their place by score among the `players` who have finished this deal so far."""
    groups: tuple[GroupRanking, ...] = ()


def kind_for(telegram_id: int | None) -> str:
    return GUEST if telegram_id is None else TELEGRAM


async def check_may_look(database: Database, person: int | None, day: str, kind: str) -> None:
    """Refuses anyone whose own try at this deal is not over.

    The day's end opens nothing, since a try that began before midnight can be finished after it.
    """
    own = None if person is None else await DailyStore(database).try_of(person, day)
    if own is None or own.kind != kind or not own.ended:
        raise Forbidden("daily_unplayed", kind=kind)


async def result_of(database: Database, person: int, day: str, kind: str) -> DailyResult:
    store = DailyStore(database)
    own, finished = await store.try_of(person, day), set(await store.days_finished(person, until=day))
    players = await store.count_scores(day, kind)
    if own is None or not own.ended:
        streak = _streak(finished, date.fromisoformat(day) - timedelta(days=1))
        status: Literal["unplayed", "playing"] = "playing" if own else "unplayed"
        return DailyResult(day, kind, status, streak, own.room if own else None, players=players)
    if own.score is None:
        return DailyResult(day, kind, "stopped", 0, own.room, players=players)
    groups = [
        GroupRanking(title, await ranking_of(database, scope, day, person))
        for scope, title in (await store.groups_of(person)).items()
    ]
    return DailyResult(
        day,
        kind,
        "finished",
        _streak(finished, date.fromisoformat(day)),
        own.room,
        own.score,
        own.place,
        rank=1 + await store.count_scores(day, kind, above=own.score),
        players=players,
        groups=tuple(sorted(groups, key=lambda each: -len(each.ranking))[:MOST_GROUPS]),
    )


async def ranking_of(
    database: Database, scope: str, day: str, reader: int | None = None
) -> tuple[Ranked, ...]:
    scorers = await DailyStore(database).scores_in(scope, day, TELEGRAM)
    ranks: dict[int, int] = {}
    return tuple(
        Ranked(ranks.setdefault(each.score, rank), each.name, each.score, each.person == reader)
        for rank, each in enumerate(scorers, 1)
    )


def title(day: str, words: Words) -> str:
    return words("daily-of-day", day=format_date(date.fromisoformat(day), "d MMMM", words.language))


def lines_of(result: DailyResult, words: Words) -> list[str]:
    """Words a try that is over. Nothing is said of single rounds, which would show how the computers play."""
    if result.score is None or result.place is None or result.rank is None:
        return [words("daily-stopped")]
    lines = [words("daily-score", place=result.place, seats=SEATS, score=result.score)]
    if result.players > 1:
        lines.append(words("daily-rank", rank=result.rank, players=result.players, kind=result.kind))
    return [*lines, words("daily-streak", days=result.streak)]


def text_to_share(result: DailyResult, words: Words) -> str | None:
    if result.score is None:
        return None
    heading = words("daily-share-heading", title=title(result.day, words), kind=result.kind)
    return "\n".join((heading, *lines_of(result, words)))


def _streak(finished: Collection[str], last: date) -> int:
    days = 0
    while (last - timedelta(days=days)).isoformat() in finished:
        days += 1
    return days

"""The history of finished games, a page at a time, as one reader may see it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec import Struct

from core.engine import Seat
from core.engine.errors import NotFound
from core.results.recaps import name_in, recap_path
from core.storage.database import Database
from core.storage.results.history import ListedGame, fetch_listed, fetch_of_person, fetch_of_scope
from core.text import Words

PAGE_SIZE = 20


class PastSeat(Struct, frozen=True):
    name: str
    character: str
    computer: bool
    score: int | None


class PastGame(Struct, frozen=True):
    id: str
    game: str
    finished: datetime
    seats: tuple[PastSeat, ...]
    winners: tuple[Seat, ...]
    recap: str | None
    """The recap's secret path, for a reader who held a seat, and for anyone once it is published."""
    published: bool
    publishable: bool
    """Whether the reader may publish the recap or, in a group's history, whether anyone may."""
    daily: bool

    @property
    def secret(self) -> str | None:
        return self.recap and self.recap.rpartition("/")[2]

    @property
    def ranking(self) -> list[tuple[PastSeat, bool]]:
        """Each seat with whether it won, the best first."""
        seats = [(each, seat in self.winners) for seat, each in enumerate(self.seats)]
        return sorted(seats, key=lambda pair: (not pair[1], -(pair[0].score or 0)))


class Page(Struct, frozen=True):
    games: tuple[PastGame, ...]
    next: str | None
    """The `before` that gives the next page, if there is one."""


async def of_person(
    database: Database, person: int, words: Words, before: str | None = None, size: int = PAGE_SIZE
) -> Page:
    last = await find(database, before) if before else None
    return _page(await fetch_of_person(database, person, last, size + 1), size, person, words)


async def of_scope(
    database: Database, scope: str, words: Words, before: str | None = None, size: int = PAGE_SIZE
) -> Page:
    """Returns a group's games as someone who played none of them may see them."""
    last = await find(database, before) if before else None
    return _page(await fetch_of_scope(database, scope, last, size + 1), size, None, words)


async def find(database: Database, game_id: str) -> ListedGame:
    game = await fetch_listed(database, game_id) if game_id.isalnum() else None
    if game is None:
        raise NotFound("no_game")
    return game


def may_publish(game: ListedGame, person: int) -> bool:
    """The host decides. If the host is not known or has been forgotten, any of the players may."""
    return person in game.players if game.host is None else person == game.host


def _page(games: Sequence[ListedGame], size: int, reader: int | None, words: Words) -> Page:
    shown = tuple(_past_game(game, reader, words) for game in games[:size])
    return Page(shown, shown[-1].id if len(games) > size else None)


def _past_game(game: ListedGame, reader: int | None, words: Words) -> PastGame:
    readable = game.has_story and (game.published or reader in game.players)
    unpublished = game.has_story and not (game.published or game.daily)
    return PastGame(
        id=game.id,
        game=game.game,
        finished=datetime.fromtimestamp(game.finished_at, UTC),
        seats=tuple(
            PastSeat(name_in(each, words), str(each.character), each.name is None, each.score)
            for each in game.seats
        ),
        winners=tuple(seat for seat, each in enumerate(game.seats) if each.won),
        recap=recap_path(game.secret) if readable else None,
        published=game.published,
        publishable=unpublished and (reader is None or may_publish(game, reader)),
        daily=game.daily,
    )

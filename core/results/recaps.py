"""Reads the recap of a finished game. Its secret link opens it, unless the game was a daily deal."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from core.engine import Guesser, Outcome, Reader, Seat, ranking
from core.engine.errors import NotFound
from core.games import GAMES
from core.results.achievements import Achieved, achieved
from core.results.daily import check_may_look
from core.storage.database import Database
from core.storage.results.finished import NO_STORY, Result
from core.storage.results.games import fetch_game
from core.text import Words, isolated

STORY_FORMAT = 1


class Finisher(Struct, frozen=True):
    """A seat at the end of a game."""

    name: str
    character: str
    computer: bool
    score: int | None
    won: bool
    place: int


class Stint(Struct, frozen=True):
    """The rounds for which one person had a seat that changed hands."""

    seat: Seat
    name: str
    first_round: int
    last_round: int | None
    """None for the game's end."""


class Recap(Struct, frozen=True):
    game: str
    finished: datetime
    seats: tuple[Finisher, ...]
    detectors: tuple[Guesser, ...]
    story: Any
    """An instance of the game's `story_type`."""
    stints: tuple[Stint, ...] = ()
    """The stints of the seats that changed hands, in order. A computer played those seats' other rounds."""
    achievements: tuple[Achieved, ...] = ()
    daily: bool = False

    @property
    def ranking(self) -> list[tuple[int, Seat, Finisher]]:
        return by_place(self.seats)

    def seats_in(self, round_: int | None, words: Words) -> tuple[Finisher, ...]:
        """Returns the seats, each named after its player in this round or, with no round, after them all."""
        seats = list(self.seats)
        for seat in {stint.seat for stint in self.stints}:
            stints = [stint for stint in self.stints if stint.seat == seat]
            ends = (stint.last_round + 1 for stint in stints if stint.last_round)
            rounds = [round_] if round_ else sorted({1, *ends, *(stint.first_round for stint in stints)})
            computer = words(f"cast-{seats[seat].character}")
            names = dict.fromkeys(_name_in(stints, each) or computer for each in rounds)
            seats[seat] = replace(seats[seat], name=" / ".join(names))
        return tuple(seats)

    def reader(self, words: Words, round_: int | None = None) -> Reader:
        return Reader(words, tuple(isolated(each.name) for each in self.seats_in(round_, words)), None)


def _name_in(stints: Sequence[Stint], round_: int) -> str | None:
    return next(
        (each.name for each in stints if each.first_round <= round_ <= (each.last_round or round_)), None
    )


def by_place(seats: Sequence[Finisher]) -> list[tuple[int, Seat, Finisher]]:
    """Returns each seat's place, number and finisher, the winner first."""
    return [(place, seat, seats[seat]) for place, seat in ranking([each.place for each in seats])]


def recap_path(secret: str) -> str:
    return f"/recap/{secret}"


def secret_in(outcome: Outcome | None) -> str | None:
    """Returns the recap's secret if the viewer of this outcome may have it."""
    return outcome.recap.rpartition("/")[2] if outcome and outcome.recap else None


def name_in(result: Result, words: Words) -> str:
    return words(f"cast-{result.character}") if result.name is None else result.name or words("room-nameless")


async def read_recap(database: Database, secret: str, words: Words, reader: int | None = None) -> Recap:
    """A daily deal's recap is refused unless the `reader` has finished the same deal."""
    name = partial(name_in, words=words)
    game = await fetch_game(database, secret) if secret.isalnum() else None
    if game is None or game.story == NO_STORY or (recap_writer := GAMES[game.game].recap_writer) is None:
        raise NotFound("no_recap")
    if game.daily:
        await check_may_look(database, reader, *game.daily)
    results = game.results
    story = msgspec.json.decode(game.story, type=recap_writer.story_type)
    finishers = zip((each for each in results if each.character), recap_writer.places(story), strict=True)
    stints = (
        Stint(each.seat, name(each), each.first_round or 1, each.last_round)
        for each in sorted(results, key=lambda each: each.first_round or 1)
        if each.seat is not None and (each.first_round or each.last_round)
    )
    return Recap(
        game=game.game,
        finished=datetime.fromtimestamp(game.finished_at, UTC),
        seats=tuple(
            Finisher(name(each), str(each.character), each.name is None, each.score, each.won, place)
            for each, place in finishers
        ),
        detectors=tuple(
            Guesser(name(each), each.score or 0, each.counts["guesses"])
            for each in results
            if each.seat is None
        ),
        story=story,
        stints=tuple(stints),
        achievements=achieved(
            game.game, ((each.name, each.achievements) for each in results if each.name), game.published
        ),
        daily=game.daily is not None,
    )

"""Reads the recap of a finished game, which anyone who has its secret link may see."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from core.engine import Event, GameRecord, Outcome, Reader, Seat, ranking
from core.engine.errors import NotFound
from core.games import GAMES
from core.results import ratings
from core.rooms.model.change import Change
from core.rooms.model.room import Chair, PersonId, Room
from core.rooms.rules.guessing import best_guessers
from core.storage.database import Database
from core.storage.results import FinishedGame, Result, fetch_game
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


class DetectorScore(Struct, frozen=True):
    """How many of a spectator's guesses were right."""

    name: str
    right: int
    guesses: int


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
    detectors: tuple[DetectorScore, ...]
    story: Any
    """An instance of the game's `story_type`."""
    stints: tuple[Stint, ...] = ()
    """The stints of the seats that changed hands, in order. A computer played those seats' other rounds."""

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


def secret_in(outcome: Outcome | None) -> str | None:
    """Returns the recap's secret if the viewer of this outcome may have it."""
    return outcome.recap.rpartition("/")[2] if outcome and outcome.recap else None


def secret_of(room: Room[Any]) -> str:
    return room.secret(f"recap {room.match}")


def finished_in(change: Change, last_step: Sequence[Event]) -> FinishedGame:
    room = change.room
    outcome = room.outcome
    assert outcome is not None
    recap_writer = room.game.recap_writer
    record = recap_writer.write(last_step) if recap_writer else GameRecord(None)
    rated = all(map(_began_with_a_person, room.chairs))
    guessed = (
        Result(person, each.name, score=each.right, counts={"guesses": each.guesses})
        for person, each in best_guessers(room).items()
    )
    return FinishedGame(
        secret=secret_of(room),
        game=room.game_name,
        scope=room.circle,
        finished_at=change.now,
        format=STORY_FORMAT,
        story=msgspec.json.encode(record.story),
        results=[*_seat_results(room, outcome, record), *guessed],
        grudges=list(_grudges(room, record)),
        rate=partial(ratings.rate, outcome.places) if outcome.places and rated else None,
    )


def _seat_results(room: Room[Any], outcome: Outcome, record: GameRecord) -> Iterator[Result]:
    """Yields the results, seat by seat, of whoever has it at the end and then its earlier players."""
    for seat, chair in enumerate(room.chairs):
        score = outcome.scores[seat] if outcome.scores else None
        result = Result(None, None, seat, chair.character, seat in outcome.winners, score)
        if chair.person is None:
            yield result
        for tenure in reversed(chair.tenures()):
            if tenure.person is None:
                continue
            counts: Counter[str] = Counter()
            for deed in record.seat_counts:
                if deed.seat == seat and tenure.played(deed.round):
                    counts.update(deed.counts)
            yield replace(
                result,
                person=tenure.person,
                name=tenure.name,
                character=chair.character if tenure.until is None else None,
                counts=counts,
                first_round=tenure.since if tenure.since > 1 else None,
                last_round=tenure.until,
            )


def _grudges(room: Room[Any], record: GameRecord) -> Iterator[tuple[PersonId, PersonId]]:
    def player(seat: Seat, round_: int) -> PersonId | None:
        return next((each.person for each in room.chairs[seat].tenures() if each.played(round_)), None)

    for sting in record.grudges:
        stung, by = player(sting.seat, sting.round), player(sting.by, sting.round)
        if stung is not None and by is not None:
            yield stung, by


def _began_with_a_person(chair: Chair) -> bool:
    return any(tenure.since == 1 for tenure in chair.tenures())


async def read_recap(database: Database, secret: str, words: Words) -> Recap:
    def name(result: Result) -> str:
        return (
            words(f"cast-{result.character}")
            if result.name is None
            else result.name or words("room-nameless")
        )

    game = await fetch_game(database, secret) if secret.isalnum() else None
    if game is None or (recap_writer := GAMES[game.game].recap_writer) is None:
        raise NotFound("no_recap")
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
            DetectorScore(name(each), each.score or 0, each.counts["guesses"])
            for each in results
            if each.seat is None
        ),
        story=story,
        stints=tuple(stints),
    )

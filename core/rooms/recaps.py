"""A finished game's record: written with its last move, and read through its secret link."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct
from sqlmodel import Session, col, select

from core.engine import Chronicle, Event, Outcome, Reader, Seat
from core.engine.errors import NotFound
from core.games import GAMES
from core.rooms.change import Change
from core.rooms.crowd import best_detectors
from core.rooms.room import Detector, Room
from core.storage.database import Database
from core.storage.results import Finished, Result
from core.storage.tables import GameRow, ResultRow
from core.text import Words, isolated

STORY_FORMAT = 1


class Finisher(Struct, frozen=True):
    name: str
    character: str
    computer: bool
    score: int | None
    won: bool


class Recap(Struct, frozen=True):
    game: str
    finished: datetime
    seats: tuple[Finisher, ...]
    detectors: tuple[Detector, ...]
    story: Any
    """The game's own type."""

    @property
    def ranking(self) -> list[tuple[int, Seat, Finisher]]:
        return ranking(self.seats)

    def reader(self, words: Words) -> Reader:
        return Reader(words, tuple(isolated(each.name) for each in self.seats), None)


def ranking(seats: Sequence[Finisher]) -> list[tuple[int, Seat, Finisher]]:
    """With places, the best first. Equal scores share a place, unless the rules broke the tie for the win."""
    merits = [(each.won, each.score or 0) for each in seats]
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    return sorted(zip(places, range(len(seats)), seats, strict=True))


def secret_in(outcome: Outcome | None) -> str | None:
    """The recap's secret, if the viewer of this outcome may have it."""
    return outcome.recap.rpartition("/")[2] if outcome and outcome.recap else None


def secret_of(room: Room[Any]) -> str:
    return room.secret(f"recap {room.match}")


def finished_in(change: Change, last_step: Sequence[Event]) -> Finished:
    room = change.room
    outcome = room.outcome
    assert outcome is not None
    chronicler, seats = room.game.chronicler, range(len(room.chairs))
    chronicle = chronicler.write(last_step) if chronicler else Chronicle(None, [{} for _ in seats], ())

    def played(seat: Seat) -> Result:
        chair, score = room.chairs[seat], outcome.scores[seat] if outcome.scores else None
        won = seat in outcome.winners
        return Result(chair.person, chair.name, seat, chair.character, won, score, chronicle.counts[seat])

    guessed = (
        Result(person, each.name, score=each.right, counts={"guesses": each.guesses})
        for person, each in best_detectors(room).items()
    )
    stings = ((room.chairs[stung].person, room.chairs[by].person) for stung, by in chronicle.stings)
    return Finished(
        secret=secret_of(room),
        game=room.game_name,
        circle=room.circle,
        finished_at=change.now,
        format=STORY_FORMAT,
        story=msgspec.json.encode(chronicle.story),
        results=[*map(played, seats), *guessed],
        stings=[(stung, by) for stung, by in stings if stung is not None and by is not None],
        rated=outcome.scores is not None and not any(chair.computer for chair in room.chairs),
    )


async def read_recap(database: Database, secret: str, words: Words) -> Recap:
    """Whoever has the secret may read it."""

    def read(session: Session) -> tuple[GameRow | None, list[ResultRow]]:
        results = select(ResultRow).filter_by(game=secret).order_by(col(ResultRow.number))
        return session.get(GameRow, secret), list(session.exec(results))

    def name(row: ResultRow) -> str:
        return words(f"cast-{row.character}") if row.name is None else row.name or words("room-nameless")

    game, results = await database.read(read) if secret.isalnum() else (None, [])
    if game is None or (chronicler := GAMES[game.game].chronicler) is None:
        raise NotFound("no_recap")
    return Recap(
        game=game.game,
        finished=datetime.fromtimestamp(game.finished_at, UTC),
        seats=tuple(
            Finisher(name(row), row.character, row.name is None, row.score, row.won)
            for row in results
            if row.character
        ),
        detectors=tuple(
            Detector(name(row), row.score or 0, row.counts["guesses"]) for row in results if row.seat is None
        ),
        story=msgspec.json.decode(game.story, type=chronicler.story_type),
    )

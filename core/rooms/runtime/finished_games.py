"""Builds the record of a game that has just ended, which is stored together with its last move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from core.engine import Event, GameRecord, Outcome, Seat
from core.engine.redaction import Redaction
from core.results import ratings
from core.results.recaps import STORY_FORMAT
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId, Room, SeatState
from core.rooms.rules.guessing import best_guessers
from core.rooms.rules.results import earned_in, record_of
from core.storage.results.daily import EndedTry
from core.storage.results.finished import FinishedGame, Result


def finished_in(change: Change, last_step: Sequence[Event]) -> FinishedGame:
    room = change.room
    outcome = room.outcome
    assert outcome is not None
    record = record_of(room, last_step)
    rated = all(map(_began_with_a_person, room.seats))
    guessed = (
        Result(person, each.name, score=each.right, counts={"guesses": each.guesses})
        for person, each in best_guessers(room).items()
    )
    return FinishedGame(
        secret=room.recap_secret,
        game=room.game_name,
        scope=room.scope,
        finished_at=change.now,
        format=STORY_FORMAT,
        story=_encoded(room, record.story),
        results=[*_seat_results(room, outcome, record), *guessed],
        grudges=list(_grudges(room, record)),
        rate=partial(ratings.rate, outcome.places) if outcome.places and rated else None,
        room=room.code,
        host=room.host,
        daily_day=room.daily.day if room.daily else None,
        daily_kind=room.daily.kind if room.daily else None,
    )


def try_ended_in(change: Change) -> EndedTry | None:
    room = change.room
    if room.daily is None or room.status != "over" or change.before.status == "over":
        return None
    outcome, seat = room.outcome, room.seat_of(room.host)
    if outcome is None or outcome.scores is None or outcome.places is None or seat is None:
        return EndedTry()
    return EndedTry(outcome.scores[seat], outcome.places[seat])


def _encoded(room: Room[Any], story: Any) -> bytes:
    """Leaves out what was typed in the seat of a removed player, since nothing would show it to be theirs."""
    recap_writer = room.game.recap_writer
    texts = {
        text
        for seat, holder in enumerate(room.seats)
        if recap_writer and any(tenure.person is None for tenure in holder.earlier)
        for text in recap_writer.typed_by(story, seat)
        if text
    }
    if texts:
        story = Redaction(texts, room.game.typed).applied_to(msgspec.to_builtins(story))
    return msgspec.json.encode(story)


def _seat_results(room: Room[Any], outcome: Outcome, record: GameRecord) -> Iterator[Result]:
    """Yields the results, seat by seat, of whoever has it at the end and then its earlier players."""
    earned = earned_in(room, record)
    for seat, holder in enumerate(room.seats):
        score = outcome.scores[seat] if outcome.scores else None
        result = Result(None, None, seat, holder.character, seat in outcome.winners, score)
        if holder.person is None:
            yield result
        for tenure in reversed(holder.tenures()):
            if tenure.person is None:
                continue
            counts: Counter[str] = Counter()
            for entry in record.seat_counts:
                if entry.seat == seat and tenure.played(entry.round):
                    counts.update(entry.counts)
            yield replace(
                result,
                person=tenure.person,
                name=tenure.name,
                character=holder.character if tenure.until is None else None,
                counts=counts,
                first_round=tenure.since if tenure.since > 1 else None,
                last_round=tenure.until,
                achievements=earned.get(tenure.person, ()),
            )


def _grudges(room: Room[Any], record: GameRecord) -> Iterator[tuple[PersonId, PersonId]]:
    def player(seat: Seat, round_: int) -> PersonId | None:
        return next((each.person for each in room.seats[seat].tenures() if each.played(round_)), None)

    for grudge in record.grudges:
        loser, by = player(grudge.seat, grudge.round), player(grudge.by, grudge.round)
        if loser is not None and by is not None:
            yield loser, by


def _began_with_a_person(holder: SeatState) -> bool:
    return any(tenure.since == 1 for tenure in holder.tenures())

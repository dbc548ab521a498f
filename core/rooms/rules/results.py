"""What a finished game leaves in its room: who earned which achievement, and a recap to publish."""

from collections.abc import Sequence
from typing import Any

from core.engine import Event, GameRecord
from core.rooms.model.change import Change
from core.rooms.model.events import Published
from core.rooms.model.room import PersonId, Room, Tenure


def record_of(room: Room[Any], last_step: Sequence[Event]) -> GameRecord:
    recap_writer = room.game.recap_writer
    return recap_writer.write(last_step) if recap_writer else GameRecord(None)


def earned_in(room: Room[Any], record: GameRecord) -> dict[PersonId, tuple[str, ...]]:
    """Returns each person's achievements. What a stand-in or another player did is not theirs."""
    recap_writer, earned = room.game.recap_writer, dict[PersonId, tuple[str, ...]]()
    for achievement in recap_writer.achievements if recap_writer else ():
        people = (
            tenure.person
            for seat, round_ in achievement.find(record.story)
            for tenure in room.seats[seat].tenures()
            if tenure.person is not None and (tenure.played(round_) if round_ else _played_throughout(tenure))
        )
        for person in dict.fromkeys(people):
            earned[person] = (*earned.get(person, ()), achievement.name)
    return earned


def publish(change: Change) -> None:
    change.set(published=True)
    change.tell(Published())


def _played_throughout(tenure: Tenure) -> bool:
    return tenure.since == 1 and tenure.until is None and not tenure.covered

"""The room's one conversation."""

from core.rooms.change import Change
from core.rooms.events import Said
from core.rooms.room import Line, PersonId

LONGEST_LINE = 300
LINES_KEPT = 6
"""In the snapshot, for boards and panels. The history has the rest."""


def say(change: Change, person: PersonId, text: str = "", phrase: str | None = None) -> None:
    room = change.room
    seat = room.seat_of(person)
    character = None if seat is None else room.chairs[seat].character
    speak(change, Said(room.members[person].name, character, text, phrase))


def speak(change: Change, said: Said) -> None:
    if said.text or said.phrase:
        line = Line(change.room.version, said.name, said.character, said.text, said.phrase)
        change.set(chat=(*change.room.chat, line)[-LINES_KEPT:])
        change.tell(said)

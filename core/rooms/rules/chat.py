"""The room's chat, and the text that people type into a game's moves."""

from msgspec.structs import replace

from core.engine import Move, only
from core.engine.errors import Forbidden
from core.rooms.model.change import Change
from core.rooms.model.codes import mask_code
from core.rooms.model.events import Said, Typed
from core.rooms.model.room import ChatLine, PersonId

LONGEST_LINE = 300
LINES_KEPT = 6
"""How many lines the snapshot keeps, for the bot's boards and panels. The history has the rest."""


def say(change: Change, person: PersonId, text: str = "", phrase: str | None = None) -> None:
    room = change.room
    seat = room.seat_of(person)
    character = None if seat is None else room.seats[seat].character
    add_line(change, Said(room.members[person].name, character, text, phrase))


def add_line(change: Change, said: Said) -> None:
    if said.text or said.phrase:
        line = ChatLine(change.room.version, said.name, said.character, said.text, said.phrase)
        change.set(chat=(*change.room.chat, line)[-LINES_KEPT:])
        change.tell(said)


def record_typed_text(change: Change, person: PersonId, move: Move) -> Move:
    """Masks the room's code in a move's text fields, and records who typed them.

    Such text reaches the stream and published recaps, so a muted member may not send any.
    """
    typed = {name: text for name, text in move.values.items() if isinstance(text, str) and text}
    if not typed:
        return move
    room = change.room
    if room.members[person].muted:
        raise Forbidden("muted")
    masked = {name: mask_code(text, room.code) for name, text in typed.items()}
    change.tell(Typed(room.members[person].name, tuple(masked.values())), only())
    return replace(move, values={**move.values, **masked})

"""The room's own choices: who is offered which. `core.rooms.rules.moves` carries them out.

Of a running game they depend only on whether it is in its last round, so they are not worked out again for
each of its moves.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from core.engine import LEVELS, Choice, Option, Pick, Scalar, Seat, Text
from core.rooms.model.options import ROOM_OPTIONS, options_of
from core.rooms.model.room import PersonId, Room
from core.rooms.rules.nudges import may_nudge
from core.rooms.rules.seating import has_free_seat
from core.rooms.rules.talk import LONGEST_LINE

MOST_REQUESTS_SHOWN = 5

_SAY = Choice("say", fields=(Text("text", LONGEST_LINE),))
_ADD_COMPUTER = Choice(
    "add_computer",
    fields=(Pick("level", LEVELS, least=0),),
    suggestions=tuple({"level": (level,)} for level in LEVELS),
)


def room_choices(room: Room[Any], person: PersonId, seat: Seat | None) -> Iterator[Choice]:
    if person == room.host:
        if room.host_missing and not (room.running and seat is not None and room.chairs[seat].stand_in):
            yield Choice("answer_nudge")
        yield from _moving_on(room)
        yield from _running_the_game(room)
        yield from _keeping_order(room, person)
    elif seat is not None:
        if room.host_away:
            yield from _moving_on(room)
        elif may_nudge(room) and not room.members[person].muted:
            yield Choice("nudge_host")
    yield from _own_seat(room, person, seat)
    if not room.members[person].muted:
        yield _SAY
        yield from _one_of("taunt", "phrase", room.game.taunts)
    yield Choice("leave")


def _own_seat(room: Room[Any], person: PersonId, seat: Seat | None) -> Iterator[Choice]:
    if room.seat_promised_to(person) is not None:
        yield Choice("stand_up")
    elif seat is None:
        vacancy = _seats_to_give(room) if room.running else has_free_seat(room)
        # Until their seat has changed hands it may come back to them, and nobody can have two.
        displaced = any(chair.displaced == person for chair in room.chairs)
        if vacancy and not displaced and not room.members[person].asking:
            yield Choice("sit")
    elif room.status == "lobby":
        yield Choice("stand_up")
    elif room.running:
        if room.chairs[seat].stand_in:
            yield Choice("take_back")
        if seat in room.plans:
            yield Choice("unselect")


def _moving_on(room: Room[Any]) -> Iterator[Choice]:
    """What the table cannot go on without."""
    match room.status:
        case "lobby":
            yield Choice("start")
            if has_free_seat(room):
                yield _ADD_COMPUTER
            computers = (chair.character for chair in room.chairs if chair.name is None)
            yield from _one_of("remove_computer", "character", computers)
        case "paused":
            yield Choice("resume")
        case "over":
            yield Choice("rematch")
            yield Choice("reopen")


def _running_the_game(room: Room[Any]) -> Iterator[Choice]:
    if room.status == "playing":
        yield Choice("pause")
    if room.has_recap and not room.published:
        yield Choice("publish")
    if room.status != "over":
        yield Choice("stop")
    yield from map(_configure, options_of(room.game).values() if room.status == "lobby" else ROOM_OPTIONS)
    yield Choice("new_stream")
    if room.stream:
        yield Choice("end_stream")


def _keeping_order(room: Room[Any], host: PersonId) -> Iterator[Choice]:
    asking = [member.number for member in room.members.values() if member.asking]
    for number in asking[:MOST_REQUESTS_SHOWN]:
        about = {"member": number}
        if room.status == "lobby" and has_free_seat(room):
            yield Choice("approve", about=about)
        elif room.running and (seats := _seats_to_give(room)):
            suggestions = tuple({"seat": (seat,)} for seat in seats)
            yield Choice("approve", about=about, fields=(Pick("seat", seats),), suggestions=suggestions)
        yield Choice("decline", about=about)
    for chair in room.chairs:
        if chair.successor is not None:
            yield Choice("cancel_seat", about={"member": room.members[chair.successor].number})
    guests = [member for person, member in room.members.items() if person != host]
    yield from _one_of("mute", "member", (member.number for member in guests if not member.muted))
    yield from _one_of("unmute", "member", (member.number for member in guests if member.muted))
    yield from _one_of("remove", "member", (member.number for member in guests))
    yield from _one_of("make_host", "member", (member.number for member in guests))


def _seats_to_give(room: Room[Any]) -> tuple[Seat, ...]:
    """The computers' own, and then those of absent people, unless no round is left to play in them."""
    free = [(seat, chair) for seat, chair in enumerate(room.chairs) if chair.successor is None]
    computers = [seat for seat, chair in free if chair.name is None]
    absent = [seat for seat, chair in free if chair.stand_in and not room.in_last_round]
    return (*computers, *absent)


def _configure(option: Option) -> Choice:
    field = option.field
    suggestions = tuple({"value": (value,) if isinstance(field, Pick) else value} for value in option.values)
    return Choice("configure", about={"option": option.name}, fields=(field,), suggestions=suggestions)


def _one_of(verb: str, field: str, options: Iterable[Scalar]) -> Iterator[Choice]:
    if listed := tuple(options):
        yield Choice(verb, fields=(Pick(field, listed),))

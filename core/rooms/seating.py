"""Who is in the room, and who sits where."""

from typing import Any

from msgspec.structs import replace

from core.engine import Level, Seat
from core.engine.errors import Conflict, Forbidden
from core.rooms import hosting, match
from core.rooms.change import Change
from core.rooms.events import ComputerAdded, Joined, Left, Removed, Reopened, Sat, StoodUp
from core.rooms.names import distinct
from core.rooms.room import Chair, Member, PersonId, Room

MOST_MEMBERS = 1200
BANS_KEPT = 200
"""They are part of every snapshot, so the oldest lapses."""


def has_free_seat(room: Room[Any]) -> bool:
    return len(room.chairs) < room.game.seating.most


def join(change: Change, person: PersonId, name: str, play: bool) -> None:
    """Once a game is under way newcomers watch, and whoever left it gets their seat back."""
    room = change.room
    kept = next((chair for chair in room.chairs if chair.person == person), None)
    if person in room.banned:
        raise Forbidden("removed")
    if room.options["locked"] and room.host is not None and kept is None:
        raise Forbidden("locked")
    if len(room.members) >= MOST_MEMBERS:
        raise Conflict("room_full")

    taken = [member.name for member in room.members.values()] + [chair.name or "" for chair in room.chairs]
    member = Member(room.arrivals + 1, (kept and kept.name) or distinct(name, taken))
    change.set(members={**room.members, person: member}, arrivals=member.number)
    if room.host is None:
        change.set(host=person)
    if (seat := change.room.seat_of(person)) is not None:
        match.take_back(change, seat)
    elif play and room.status == "lobby":
        sit(change, person)
    else:
        change.tell(Joined(member.name))


def sit(change: Change, person: PersonId) -> None:
    """Takes a seat, or asks for one where that needs the host's word or must wait for the next game."""
    room = change.room
    if room.status == "lobby" and not has_free_seat(room):
        raise Conflict("table_full", most=room.game.seating.most)
    if room.status != "lobby" or (room.options["approve_seats"] and person != room.host):
        change.set_member(person, asking=True)
    else:
        give_seat(change, person)


def give_seat(change: Change, person: PersonId, seat: Seat | None = None) -> None:
    """A new seat in the lobby or, in a game, one that a computer is playing."""
    room = change.room
    name = room.members[person].name
    change.set_member(person, asking=False)
    change.tell(Sat(name))
    if seat is None:
        change.set(chairs=(*room.chairs, Chair(_free_character(change), person, name)))
        return
    change.set_chair(seat, person=person, name=name, stand_in=False, missed=0)
    match.plan(change, seat, None)
    if room.status == "paused" and room.deserted:
        match.resume(change)


def stand_up(change: Change, person: PersonId) -> None:
    change.set(chairs=tuple(chair for chair in change.room.chairs if chair.person != person))
    change.tell(StoodUp(change.room.members[person].name))


def add_computer(change: Change, level: Level = "normal") -> None:
    character = _free_character(change)
    change.set(chairs=(*change.room.chairs, Chair(character, level=level)))
    change.tell(ComputerAdded(character))


def remove_computer(change: Change, character: str) -> None:
    change.set(chairs=tuple(chair for chair in change.room.chairs if chair.character != character))


def fill_seats(change: Change) -> None:
    while len(change.room.chairs) < change.room.game.seating.least:
        add_computer(change)


def leave(change: Change, person: PersonId) -> None:
    change.tell(Left(change.room.members[person].name))
    _depart(change, person)


def remove(change: Change, person: PersonId) -> None:
    change.tell(Removed(change.room.members[person].name))
    change.set(banned=(*change.room.banned, person)[-BANS_KEPT:])
    _depart(change, person)


def clear_table(change: Change) -> None:
    """Puts the last game away. Those who are still here keep their seats, and those waiting get one."""
    room = change.room
    staying = (chair for chair in room.chairs if chair.name is None or chair.person in room.members)
    chairs = tuple(replace(chair, stand_in=False, missed=0) for chair in staying)
    change.set(status="lobby", state=None, chairs=chairs)
    for person, member in room.members.items():
        if member.asking and has_free_seat(change.room):
            sit(change, person)


def reopen(change: Change) -> None:
    clear_table(change)
    change.tell(Reopened())


def _depart(change: Change, person: PersonId) -> None:
    room = change.room
    seat = room.seat_of(person)
    change.set(members={other: member for other, member in room.members.items() if other != person})
    # Their own keys stay used up until the next departure, so that a retry is still known for one.
    kept = {*room.members, *(chair.person for chair in room.chairs)}
    change.set(played={other: slots for other, slots in room.played.items() if other in kept})
    if room.status == "lobby":
        change.set(chairs=tuple(chair for chair in room.chairs if chair.person != person))
    elif room.running and seat is not None:
        match.stand_in(change, seat)
    if person == room.host:
        hosting.pass_on(change)


def _free_character(change: Change) -> str:
    taken = {chair.character for chair in change.room.chairs}
    return change.chance.pick([character for character in change.room.game.cast if character not in taken])

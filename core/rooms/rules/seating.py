"""Who is in the room, and who sits where."""

from typing import Any, TypeVar

from core.engine import Level, Seat, only
from core.engine.errors import Conflict, Forbidden
from core.rooms.model.change import Change
from core.rooms.model.codes import mask_code
from core.rooms.model.events import ComputerAdded, Joined, Left, Named, Removed, Reopened, Sat, StoodUp
from core.rooms.model.names import distinct
from core.rooms.model.room import Member, PersonId, Room, SeatState
from core.rooms.rules import hosting, match, seat_changes

T = TypeVar("T")

MOST_MEMBERS = 1200
BANS_KEPT = 200
"""They are part of every snapshot, so the oldest lapses. So it is with `muted_absent` and `readmitted`."""


def join(change: Change, person: PersonId, name: str, play: bool) -> None:
    """Once a game is under way newcomers watch, and whoever left it gets their seat back."""
    room = change.room
    seated = {other: called for holder in room.seats for other, called in holder.people.items()}
    if person in room.banned:
        raise Forbidden("removed")
    if room.options["locked"] and person not in seated and not _passes_lock(room, person):
        raise Forbidden("locked")
    if len(room.members) >= MOST_MEMBERS:
        raise Conflict("room_full")

    taken = [*(member.name for member in room.members.values()), *seated.values()]
    # A host is never muted, since nobody could undo it.
    muted = person in room.muted_absent and room.host is not None
    member = Member(
        room.arrivals + 1, seated.get(person) or distinct(mask_code(name, room.code), taken), muted
    )
    change.tell(Named(member.name, person), only())
    change.set(members={**room.members, person: member}, arrivals=member.number)
    _strike_off(change, person)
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
    if room.status == "lobby" and not room.has_free_seat:
        raise Conflict("table_full", most=room.game.seating.most)
    if room.status != "lobby" or (room.options["approve_seats"] and person != room.host):
        change.set_member(person, asking=True)
    else:
        give_seat(change, person)


def give_seat(change: Change, person: PersonId) -> None:
    """A new seat in the lobby."""
    room = change.room
    name = room.members[person].name
    change.set_member(person, asking=False)
    change.tell(Sat(name))
    change.set(seats=(*room.seats, SeatState(_free_character(change), person, name)))


def promise_seat(change: Change, person: PersonId, seat: Seat) -> None:
    """One that a computer is playing in a running game."""
    room = change.room
    seat_changes.promise(change, person, seat)
    match.preselect(change, seat, None)
    match.follow_attendance(change, room)


def cancel_seat(change: Change, person: PersonId) -> None:
    """Undoes the promise of a seat to this person, if there is one."""
    room = change.room
    if (seat := room.seat_promised_to(person)) is not None:
        seat_changes.cancel(change, seat)
        match.follow_attendance(change, room)


def stand_up(change: Change, person: PersonId) -> None:
    if change.room.status != "lobby":
        cancel_seat(change, person)
        return
    change.set(seats=tuple(holder for holder in change.room.seats if holder.person != person))
    change.tell(StoodUp(change.room.members[person].name))


def add_computer(change: Change, level: Level = "normal") -> None:
    character = _free_character(change)
    change.set(seats=(*change.room.seats, SeatState(character, level=level)))
    change.tell(ComputerAdded(character))


def remove_computer(change: Change, character: str) -> None:
    change.set(seats=tuple(holder for holder in change.room.seats if holder.character != character))


def fill_seats(change: Change) -> None:
    while len(change.room.seats) < change.room.game.seating.least:
        add_computer(change)


def leave(change: Change, person: PersonId) -> None:
    room = change.room
    change.tell(Left(room.members[person].name))
    if room.members[person].muted:
        change.set(muted_absent=(*room.muted_absent, person)[-BANS_KEPT:])
    if room.options["locked"]:
        change.set(readmitted=(*room.readmitted, person)[-BANS_KEPT:])
    if room.running and (seat := room.seat_of(person)) is not None:
        match.stand_in(change, seat)
    _depart(change, person)


def remove(change: Change, person: PersonId) -> None:
    change.tell(Removed(change.room.members[person].name))
    change.set(banned=(*change.room.banned, person)[-BANS_KEPT:])
    _erase(change, person)


def forget(change: Change, person: PersonId) -> None:
    """Leaves the room with neither this person's id nor their name, but for its chat and typed words."""
    _erase(change, person)
    room = change.room
    change.set(
        banned=tuple(other for other in room.banned if other != person),
        played=_without(room.played, person),
        guesses={slot: rest for slot, made in room.guesses.items() if (rest := _without(made, person))},
    )


def clear_table(change: Change) -> None:
    """Puts the last game away. Those who are still here keep their seats, and those waiting get one."""
    room = change.room
    seats = []
    for holder in room.seats:
        person = holder.person if holder.successor is None else holder.successor
        if person is not None and person in room.members:
            seats.append(SeatState(holder.character, person, room.members[person].name))
        elif not holder.tenures():
            seats.append(holder)
    change.set(status="lobby", state=None, seats=tuple(seats))
    for person, member in room.members.items():
        if member.asking and change.room.has_free_seat:
            sit(change, person)


def reopen(change: Change) -> None:
    clear_table(change)
    change.tell(Reopened())


def _erase(change: Change, person: PersonId) -> None:
    """Takes a person, present or not, out of the room, off its seats and out of its game's record."""
    if person in change.room.members:
        _depart(change, person)
    room = change.room
    seat_changes.vacate(change, person)
    _strike_off(change, person)
    change.set(guessers=_without(room.guessers, person))
    if room.running:
        match.schedule_computers(change)
        match.follow_attendance(change, room)


def _depart(change: Change, person: PersonId) -> None:
    cancel_seat(change, person)
    room = change.room
    change.set(members=_without(room.members, person))
    # Their own keys stay used up until the next departure, so that a retry is still known for one.
    kept = {*room.members, *(holder.person for holder in room.seats)}
    change.set(played={other: slots for other, slots in room.played.items() if other in kept})
    if room.status == "lobby":
        change.set(seats=tuple(holder for holder in room.seats if holder.person != person))
    if person == room.host:
        hosting.pass_on(change)


def _passes_lock(room: Room[Any], person: PersonId) -> bool:
    """A room that was made with no host lets its first person in, and an empty one its last."""
    return not room.arrivals or person in room.readmitted or (not room.members and person in room.played)


def _strike_off(change: Change, person: PersonId) -> None:
    """Takes a person off the lists of those who have left."""
    room = change.room
    change.set(
        muted_absent=tuple(other for other in room.muted_absent if other != person),
        readmitted=tuple(other for other in room.readmitted if other != person),
    )


def _without(by_person: dict[PersonId, T], person: PersonId) -> dict[PersonId, T]:
    return {other: each for other, each in by_person.items() if other != person}


def _free_character(change: Change) -> str:
    taken = {holder.character for holder in change.room.seats}
    return change.chance.pick([character for character in change.room.game.cast if character not in taken])

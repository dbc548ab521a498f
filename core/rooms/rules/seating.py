"""Who sits where: taking, giving and clearing seats, and adding computer players."""

from core.engine import Level, Seat
from core.engine.errors import Conflict
from core.rooms.model.change import Change
from core.rooms.model.events import ComputerAdded, Reopened, Sat, StoodUp
from core.rooms.model.room import PersonId, SeatState
from core.rooms.rules import match, seat_changes


def sit(change: Change, person: PersonId) -> None:
    """Takes a seat in the lobby, or asks for one if the host must approve it or the lobby is closed."""
    room = change.room
    if room.status == "lobby" and not room.has_free_seat:
        raise Conflict("table_full", most=room.game.seating.most)
    if room.status != "lobby" or (room.options["approve_seats"] and person != room.host):
        change.set_member(person, asking=True)
    else:
        give_seat(change, person)


def give_seat(change: Change, person: PersonId) -> None:
    """Adds a seat for this person in the lobby."""
    room = change.room
    name = room.members[person].name
    change.set_member(person, asking=False)
    change.tell(Sat(name))
    change.set(seats=(*room.seats, SeatState(_free_character(change), person, name)))


def promise_seat(change: Change, person: PersonId, seat: Seat) -> None:
    """Promises this person a seat that a computer is playing in a running game."""
    room = change.room
    seat_changes.promise(change, person, seat)
    match.preselect(change, seat, None)
    match.pause_or_resume(change, room)


def cancel_seat(change: Change, person: PersonId) -> None:
    """Undoes the promise of a seat to this person, if there is one."""
    room = change.room
    if (seat := room.seat_promised_to(person)) is not None:
        seat_changes.cancel(change, seat)
        match.pause_or_resume(change, room)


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
    """Adds computer players until the game has enough seats to start."""
    while len(change.room.seats) < change.room.game.seating.least:
        add_computer(change)


def clear_table(change: Change) -> None:
    """Returns to the lobby. Players who are still here keep their seats, and those waiting get one."""
    room = change.room
    seats = []
    for holder in room.seats:
        person = holder.person if holder.successor is None else holder.successor
        if person is not None and person in room.members:
            name = room.members[person].name
            seats.append(SeatState(holder.character, person, name, preferences=holder.preferences))
        elif not holder.tenures():
            seats.append(holder)
    change.set(status="lobby", state=None, seats=tuple(seats), round_version=room.version)
    for person, member in room.members.items():
        if member.asking and change.room.has_free_seat:
            sit(change, person)


def reopen(change: Change) -> None:
    clear_table(change)
    change.tell(Reopened())


def _free_character(change: Change) -> str:
    taken = {holder.character for holder in change.room.seats}
    return change.chance.pick([character for character in change.room.game.cast if character not in taken])

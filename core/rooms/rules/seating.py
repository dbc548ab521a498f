"""Who sits where: taking, giving and clearing seats, and adding computer players."""

from core.engine import Level, Seat
from core.engine.errors import Conflict
from core.rooms.model.change import Change
from core.rooms.model.events import ComputerAdded, Reopened, Sat, StoodUp
from core.rooms.model.room import PersonId, SeatState
from core.rooms.rules import match, profiles, seat_changes


def sit(change: Change, person: PersonId) -> None:
    """Takes a seat in the lobby, or asks for one if the host must approve it or the lobby is closed."""
    room = change.room
    if room.status == "lobby" and not room.has_free_seat:
        raise Conflict("table_full", most=room.most_players)
    trusted = person == room.host or room.members[person].invited or room.members[person].queued
    if room.status != "lobby" or (room.options["approve_seats"] and not trusted):
        seat_changes.ask(change, person)
    else:
        give_seat(change, person)


def give_seat(change: Change, person: PersonId, last_portrait: str | None = None) -> None:
    """Adds a seat for this person in the lobby. Once one table is full, computers make way for people."""
    seats = change.room.seats
    computers = [holder.character for holder in seats if holder.name is None]
    if computers and len(seats) >= change.room.game.seating.most:
        remove_computer(change, computers[-1])
    name = change.room.members[person].name
    change.set_member(person, asking=False, queued=False, invited=False)
    change.tell(Sat(name))
    character = profiles.portrait_for(change, person, last_portrait)
    change.set(seats=(*change.room.seats, SeatState(character, person, name)))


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
    character = profiles.free_character(change)
    change.set(seats=(*change.room.seats, SeatState(character, level=level)))
    change.tell(ComputerAdded(character))


def remove_computer(change: Change, character: str) -> None:
    seats = change.room.seats
    change.set(seats=tuple(each for each in seats if each.name is not None or each.character != character))


def fill_seats(change: Change) -> None:
    """Gives people the portraits that have become free, and adds computers until there are enough seats."""
    _grant_portraits(change)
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
    change.set(evening=None, moved={})
    _grant_portraits(change)
    for place, person in enumerate(room.next_players):
        has_place = place < room.most_players if room.members[person].queued else change.room.has_free_seat
        if has_place and change.room.seat_of(person) is None:
            give_seat(change, person)


def reopen(change: Change) -> None:
    clear_table(change)
    change.tell(Reopened())


def _grant_portraits(change: Change) -> None:
    for seat in range(len(change.room.seats)):
        profiles.grant_portrait(change, seat)

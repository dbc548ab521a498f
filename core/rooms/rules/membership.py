"""Who is in the room: joining, leaving, and being removed or forgotten."""

from typing import Any, TypeVar

from core.engine import only
from core.engine.errors import Conflict, Forbidden
from core.rooms.model.change import Change
from core.rooms.model.events import Joined, Left, Moved, Named, Removed
from core.rooms.model.room import MOST_MEMBERS, Bar, Member, PersonId, Room
from core.rooms.rules import hosting, match, profiles, seat_changes, seating

T = TypeVar("T")

ABSENT_KEPT = 200
"""How many people each of `banned`, `muted_absent` and `readmitted` holds, since every snapshot has them."""


def join(change: Change, person: PersonId, name: str, play: bool, character: str | None = None) -> None:
    """Adds a member. Once a game is under way, newcomers watch and whoever left it gets their seat back."""
    room = change.room
    if reason := barred(room, person):
        raise Forbidden(reason)
    if len(room.members) >= MOST_MEMBERS:
        raise Conflict("room_full")
    _add(change, person, name, character, muted=person in room.muted_absent)
    if (seat := change.room.seat_of(person)) is not None:
        match.take_back(change, seat)
    elif play and room.status == "lobby" and person not in room.declined:
        seating.sit(change, person)
    else:
        change.tell(Joined(change.room.members[person].name))


def barred(room: Room[Any], person: PersonId) -> Bar | None:
    """Says why someone who is not a member may not come in, if they may not."""
    if person in room.banned:
        return "removed"
    had_seat = any(person in holder.people for holder in room.seats)
    return "locked" if room.options["locked"] and not had_seat and not _passes_lock(room, person) else None


def not_a_member(room: Room[Any], person: PersonId) -> Forbidden:
    """Returns the refusal for someone who acts in a room that they are not in."""
    if person in room.moved:
        return Forbidden("moved", table=room.moved[person])
    return Forbidden("removed" if person in room.banned else "not_joined")


def transfer(origin: Change, target: Change, person: PersonId) -> None:
    """Moves a member to another table of the same group, past its lock. It gives them no seat there."""
    member = origin.room.members[person]
    if person not in target.room.members:
        _add(target, person, member.name, origin.room.portraits.get(person), member.muted)
    origin.tell(Moved(member.name))
    _depart(origin, person)
    origin.set(moved={**origin.room.moved, person: target.room.code})


def leave(change: Change, person: PersonId) -> None:
    room = change.room
    change.tell(Left(room.members[person].name))
    if room.members[person].muted:
        change.set(muted_absent=(*room.muted_absent, person)[-ABSENT_KEPT:])
    if room.options["locked"]:
        change.set(readmitted=(*room.readmitted, person)[-ABSENT_KEPT:])
    if room.running and (seat := room.seat_of(person)) is not None:
        match.stand_in(change, seat)
    _depart(change, person)


def remove(change: Change, person: PersonId) -> None:
    change.tell(Removed(change.room.members[person].name))
    change.set(banned=(*change.room.banned, person)[-ABSENT_KEPT:])
    _erase(change, person)


def forget(change: Change, person: PersonId) -> None:
    """Removes a person's id and name from all of the room but its chat and the words typed into its game."""
    _erase(change, person)
    room = change.room
    change.set(
        banned=tuple(other for other in room.banned if other != person),
        declined=tuple(other for other in room.declined if other != person),
        played=_without(room.played, person),
        guesses={slot: rest for slot, made in room.guesses.items() if (rest := _without(made, person))},
    )


def _add(change: Change, person: PersonId, name: str, character: str | None, muted: bool) -> None:
    room = change.room
    seated = {other: called for holder in room.seats for other, called in holder.people.items()}
    called = seated.get(person) or profiles.name_for(room, person, name)
    # A host is never muted, since nobody could undo it.
    member = Member(room.arrivals + 1, called, muted and room.host is not None)
    change.tell(Named(member.name, person), only())
    change.set(members={**room.members, person: member}, arrivals=member.number)
    _drop_from_absent(change, person)
    if room.host is None and (room.daily is None or person in seated):
        change.set(host=person)
    if person in seated:
        # They may have chosen another name or portrait while their seat was kept for them.
        profiles.update(change, person, name, character)
    else:
        profiles.wish(change, person, character)


def _erase(change: Change, person: PersonId) -> None:
    """Takes a person, present or not, out of the room, off its seats and out of its game's record."""
    if person in change.room.members:
        _depart(change, person)
    room = change.room
    seat_changes.vacate(change, person)
    _drop_from_absent(change, person)
    change.set(guessers=_without(room.guessers, person), earned=_without(room.earned, person))
    change.set(former=_without(room.former, person))
    right = room.guessed_right.items()
    change.set(guessed_right={slot: tuple(each for each in who if each != person) for slot, who in right})
    if room.running:
        match.schedule_computers(change)
        match.pause_or_resume(change, room)


def _depart(change: Change, person: PersonId) -> None:
    seating.cancel_seat(change, person)
    room = change.room
    change.set(members=_without(room.members, person), portraits=_without(room.portraits, person))
    if not any(person in holder.people for holder in room.seats):
        change.set(former=_without(room.former, person))
    # Their own keys stay used up until the next departure, so that a retry is recognised as one.
    kept = {*room.members, *(holder.person for holder in room.seats)}
    change.set(played={other: slots for other, slots in room.played.items() if other in kept})
    if room.status == "lobby":
        change.set(seats=tuple(holder for holder in room.seats if holder.person != person))
    if person == room.host:
        hosting.pass_on(change)


def _passes_lock(room: Room[Any], person: PersonId) -> bool:
    """A locked room admits its first person ever, those who left it locked and, if empty, its last."""
    return not room.arrivals or person in room.readmitted or (not room.members and person in room.played)


def _drop_from_absent(change: Change, person: PersonId) -> None:
    """Takes a person off the lists that remember those who have left."""
    room = change.room
    change.set(
        muted_absent=tuple(other for other in room.muted_absent if other != person),
        readmitted=tuple(other for other in room.readmitted if other != person),
        moved=_without(room.moved, person),
    )


def _without(by_person: dict[PersonId, T], person: PersonId) -> dict[PersonId, T]:
    return {other: each for other, each in by_person.items() if other != person}

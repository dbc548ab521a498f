"""Requests for a seat, and the queue for the next game."""

from core.engine import Seat, Told, only
from core.rooms.model.change import Change
from core.rooms.model.events import Queued, SeatRefused, Unqueued
from core.rooms.model.room import PersonId
from core.rooms.rules import seat_changes, seating

REFUSALS_KEPT = 200


def queue(change: Change, person: PersonId) -> None:
    """Claims a seat in the next game, or asks for one if the host must approve it."""
    if change.room.options["approve_seats"] and person != change.room.host:
        seat_changes.ask(change, person)
    else:
        _keep_place(change, person)


def withdraw(change: Change, person: PersonId) -> None:
    member = change.room.members[person]
    change.set_member(person, asking=False, queued=False)
    if member.queued:
        change.tell(Unqueued(member.name))


def approve(change: Change, person: PersonId, seat: Seat | None) -> None:
    """Grants a request at once in the lobby, and otherwise for this `seat` or else for the next game."""
    if change.room.status == "lobby":
        seating.give_seat(change, person)
    elif seat is None:
        _keep_place(change, person)
    else:
        seating.promise_seat(change, person, seat)


def decline(change: Change, person: PersonId) -> None:
    change.set_member(person, asking=False)
    change.set(declined=(*change.room.declined, person)[-REFUSALS_KEPT:])
    change.told.append(Told(SeatRefused(), only(person)))


def reconsider(change: Change, person: PersonId) -> None:
    """Lets someone who was refused a seat ask again."""
    change.set(declined=tuple(other for other in change.room.declined if other != person))


def _keep_place(change: Change, person: PersonId) -> None:
    change.set_member(person, asking=False, queued=True)
    change.tell(Queued(change.room.members[person].name))

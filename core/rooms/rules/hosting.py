"""Who hosts."""

from core.rooms.model.change import Change
from core.rooms.model.events import Hosted
from core.rooms.model.room import PersonId


def make_host(change: Change, person: PersonId) -> None:
    change.set(host=person, answer_by=None)
    change.set_member(person, muted=False, away=False)
    change.tell(Hosted(change.room.members[person].name))


def pass_on(change: Change) -> None:
    """To someone who is playing, or else to whoever has been here longest."""
    room = change.room
    playing = [holder.person for holder in room.seats if not holder.computer]
    heirs = [person for person in (*playing, *room.members) if person is not None and person in room.members]
    change.set(host=None, answer_by=None)
    if heirs:
        make_host(change, heirs[0])


def pass_on_if_away(change: Change) -> None:
    """Only a host can call a rematch, so the others must not be left waiting for one who has walked off."""
    room = change.room
    seat = room.seat_of(room.host)
    if seat is not None and room.seats[seat].stand_in and not room.deserted:
        pass_on(change)

"""Who is the host, and who becomes the host when they go."""

from core.rooms.model.change import Change
from core.rooms.model.events import Hosted
from core.rooms.model.room import PersonId


def make_host(change: Change, person: PersonId) -> None:
    change.set(host=person, answer_by=None)
    change.set_member(person, muted=False, away=False)
    change.tell(Hosted(change.room.members[person].name))


def pass_on(change: Change) -> None:
    """Makes a host of someone who is playing, or else of whoever has been here longest.

    A daily deal has no host while its player is away, so that no spectator can stop it.
    """
    room = change.room
    playing = [holder.person for holder in room.seats if not holder.computer]
    candidates = [
        person for person in (*playing, *room.members) if person is not None and person in room.members
    ]
    change.set(host=None, answer_by=None)
    if candidates and room.daily is None:
        make_host(change, candidates[0])


def pass_on_if_away(change: Change) -> None:
    """Replaces a host whom a stand-in is playing for, so that the others can call a rematch."""
    room = change.room
    seat = room.seat_of(room.host)
    if seat is not None and room.seats[seat].stand_in and not room.deserted:
        pass_on(change)

"""How a seat changes hands in a running game.

The host promises a seat that a computer is playing. The computer finishes the round, and until the next
one begins both the newcomer and the seat's former player are spectators. So the newcomer never learns what
the seat did in private before it was theirs.
"""

from msgspec.structs import replace

from core.engine import Seat, Told, only
from core.rooms.model.change import Change
from core.rooms.model.events import Sat, SeatCancelled, SeatGivenAway, SeatPromised, SeatRestored
from core.rooms.model.room import PersonId
from core.rooms.rules import profiles


def ask(change: Change, person: PersonId) -> None:
    """Records this member's request for a seat."""
    if not any(member.asking for member in change.room.members.values()):
        change.set(requests_since=change.room.version)
    change.set_member(person, asking=True)


def promise(change: Change, person: PersonId, seat: Seat) -> None:
    room = change.room
    displaced = room.seats[seat].person
    change.set_member(person, asking=False)
    change.set_seat(seat, person=None, displaced=displaced, successor=person)
    change.tell(SeatPromised(room.members[person].name, seat, next_game=room.in_last_round))
    if displaced is not None:
        change.told.append(Told(SeatGivenAway(seat), only(displaced)))


def cancel(change: Change, seat: Seat) -> None:
    """Cancels the promise of a seat, which goes back to whoever had it."""
    room = change.room
    holder = room.seats[seat]
    assert holder.successor is not None
    change.tell(SeatCancelled(room.members[holder.successor].name))
    _restore(change, seat)
    change.tell(SeatRestored(seat), only(seat))


def complete(change: Change) -> None:
    """Seats the newcomers. Call it as a round begins, after the events that ended the last one were told."""
    round_ = change.room.round
    for seat, holder in enumerate(change.room.seats):
        if holder.successor is None:
            continue
        room = change.room
        name, earlier = room.members[holder.successor].name, holder.tenures(until=round_ - 1)
        change.set(state=room.game.take_over(room.state, seat))
        change.set_seat(seat, person=holder.successor, name=name, stand_in=False, missed=0)
        change.set_seat(seat, successor=None, displaced=None, since=round_, covered=(), earlier=earlier)
        change.tell(Sat(name))
        _release(change, seat)


def lapse(change: Change) -> None:
    """Settles promises at a game's end: a person keeps their seat, and a computer's stays promised."""
    for seat, holder in enumerate(change.room.seats):
        if holder.successor is not None and holder.displaced is not None:
            ask(change, holder.successor)
            _restore(change, seat)


def vacate(change: Change, person: PersonId) -> None:
    """Takes a person and their name off every seat that is or was theirs. A computer plays on in it."""
    room = change.room
    for seat, holder in enumerate(room.seats):
        if person not in holder.people:
            continue
        holds = person in (holder.person, holder.displaced)
        earlier = tuple(
            replace(tenure, person=None, name=None) if tenure.person == person else tenure
            for tenure in (holder.tenures(until=room.round) if holds else holder.earlier)
        )
        change.set_seat(seat, earlier=earlier)
        if holds:
            change.set_seat(seat, person=None, name=None, displaced=None, stand_in=False, missed=0)
            profiles.hand_to_computer(change, seat)
            change.set(
                preselections={
                    other: plan for other, plan in change.room.preselections.items() if other != seat
                }
            )
            if room.running:
                _release(change, seat)


def _release(change: Change, seat: Seat) -> None:
    """Tells the game that the seat's player is gone for good."""
    step = change.room.game.release(change.room.state, seat, change.chance)
    change.set(state=step.state)
    for told in step.events:
        change.tell(told.event, told.audience)


def _restore(change: Change, seat: Seat) -> None:
    change.set_seat(seat, person=change.room.seats[seat].displaced, displaced=None, successor=None)

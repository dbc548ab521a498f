"""Nudges, which let a table go on without a host who does not answer.

A player nudges the host. If no answer comes in time, any player may start, resume or call a rematch, and
in a game a stand-in takes the host's seat. The room stays the host's: nobody else gets to remove people or
change options, and any move ends the absence.
"""

from core.rooms.model.change import Change
from core.rooms.model.events import HostAnswered, HostMissed, HostNudged
from core.rooms.model.room import PersonId
from core.rooms.rules import match

SECONDS_TO_ANSWER = 120


def nudge(change: Change, person: PersonId) -> None:
    change.set(answer_by=change.now + SECONDS_TO_ANSWER)
    change.tell(HostNudged(change.room.members[person].name))


def answer(change: Change, host: PersonId) -> None:
    change.set(answer_by=None)
    change.set_member(host, away=False)
    change.tell(HostAnswered())


def run_out(change: Change) -> bool:
    """Marks the host as away if their time to answer is up, and returns whether it was."""
    room = change.room
    if room.host is None or room.answer_by is None or change.now < room.answer_by:
        return False
    change.set(answer_by=None)
    change.set_member(room.host, away=True)
    if room.status == "playing":
        cover_for_host(change)
    else:
        change.tell(HostMissed())
    return True


def cover_for_host(change: Change) -> None:
    """Gives an away host's seat to a stand-in, since a game with no timer would wait for them forever."""
    room = change.room
    if room.host_away and (seat := room.seat_of(room.host)) is not None:
        match.stand_in(change, seat)

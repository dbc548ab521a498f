"""Works out who is in a room's call, from the pages that ask to be in it and the room's current seats."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from core.rooms.model.room import Member, Room

STREAM = 0
"""Stands for the OBS view where a member's number would. Those count from 1."""


class Caller(Struct, frozen=True):
    """A page that has asked to be in the call."""

    member: int
    since: int
    """When the page joined, in milliseconds. It keeps this after a lost socket, to keep its peers."""
    at: float
    """When the page last sent its state."""
    mic: bool = False
    camera: bool = False
    aired: bool = False
    """Whether they agree to be on the stream."""
    stream: str | None = None
    """The secret of the link that an OBS view was opened with."""

    @property
    def id(self) -> str:
        return f"{self.member}-{self.since}"

    def connects_to(self, other: "Caller") -> bool:
        if STREAM in (self.member, other.member):
            return self.aired or other.aired
        return self.member != other.member


def entitled(room: Room[Any]) -> dict[int, Member]:
    """Returns those who may join the call, by their numbers: the seated players and the host."""
    people = (*(seat.person for seat in room.seats), room.host)
    members = (room.members[person] for person in people if person is not None and person in room.members)
    return {member.number: member for member in members}


def has_place(room: Room[Any], callers: Iterable[Caller], member: int) -> bool:
    """Each caller sends to every other, so a lobby of several tables gets only one table's places."""
    seated = {room.members[seat.person].number for seat in room.seats if seat.person in room.members}
    players = seated & {caller.member for caller in callers}
    return member not in seated - players or len(players) < room.game.seating.most


def roster(room: Room[Any], asking: Iterable[Caller]) -> dict[str, Caller]:
    """Returns the callers by id. Of one person's pages, or the stream's, only the last to join counts."""
    members = entitled(room)
    latest = {
        caller.member: caller
        for caller in sorted(asking, key=lambda caller: (caller.member, caller.since, caller.at))
        if caller.member in members or (caller.stream is not None and caller.stream == room.stream)
    }
    return {caller.id: caller for caller in latest.values()}

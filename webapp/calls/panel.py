"""The sections of a page that show the call."""

from collections.abc import Sequence

from core.rooms.model.room import Member
from webapp.calls.relay import Reach
from webapp.calls.roster import STREAM, Caller
from webapp.regions import Regions, Seats, section

PARTS = "call/parts.html:"


@section
def for_spectators() -> Regions:
    return {"tools": (PARTS + "spectator_button",), "extras": (PARTS + "spectator_sheet",)}


@section
def for_players(
    seats: Seats,
    callers: Sequence[Caller],
    members: dict[int, Member],
    featured: int | None,
    you: int,
    reach: Reach,
) -> Regions:
    characters = {seat.member: seat.character for seat in seats}
    people = [
        (members[each.member], characters.get(each.member), each.aired) for each in callers if each.member
    ]
    streaming = len(people) < len(callers)
    return _roster_regions(seats, callers, members, featured, you) | {
        "tools": (PARTS + "buttons",),
        "extras": (PARTS + "call_sheet",),
        "call-sheet": (PARTS + "controls", reach),
        "call-count": (PARTS + "count", len(people), streaming),
        "call-people": (PARTS + "people", people, you, streaming),
    }


@section
def for_the_stream(
    seats: Seats, callers: Sequence[Caller], members: dict[int, Member], featured: int | None
) -> Regions:
    """The OBS view is told only of the callers who have agreed to be on the stream."""
    aired = [each for each in callers if each.aired or each.member == STREAM]
    known = {each.member: members[each.member] for each in aired if each.member}
    frame: Regions = {"tools": (PARTS + "stream_tools",), "extras": (PARTS + "stream_extras",)}
    return _roster_regions(seats, aired, known, featured, STREAM) | frame


def _roster_regions(
    seats: Seats, callers: Sequence[Caller], members: dict[int, Member], featured: int | None, you: int
) -> Regions:
    """`featured` is the seat whose camera is shown large."""
    roster = {
        "you": you,
        "callers": [
            {"id": each.id, "member": each.member, "mic": each.mic, "camera": each.camera} for each in callers
        ],
        "entitled": list(members),
        "muted": [number for number, member in members.items() if member.muted],
        "large": None if featured is None or not callers else seats[featured].member,
    }
    seated = (STREAM, *(seat.member for seat in seats))
    unseated = [members[each.member] for each in callers if each.member not in seated]
    return {"call-roster": (PARTS + "roster", roster), "call-host": (PARTS + "host", unseated)}

"""The call's regions of a page."""

from collections.abc import Collection

from core.rooms.room import Member
from core.rooms.screen import Screen
from webapp.calls.relay import Reach
from webapp.calls.roster import STREAM, Caller
from webapp.pages.board import Regions
from webapp.pages.games import BOARDS

PARTS = "call/parts.html:"

FOR_SPECTATORS: Regions = {"tools": (PARTS + "spectator_button",), "extras": (PARTS + "spectator_sheet",)}


def for_players(
    screen: Screen, callers: Collection[Caller], members: dict[int, Member], reach: Reach
) -> Regions:
    you = screen.you.member.number if screen.you.member else STREAM
    characters = {seat.member: seat.character for seat in screen.seats}
    people = [
        (members[each.member], characters.get(each.member), each.aired) for each in callers if each.member
    ]
    streaming = len(people) < len(callers)
    return _for_all(screen, callers, members, you) | {
        "tools": (PARTS + "buttons",),
        "extras": (PARTS + "call_sheet", reach),
        "call-count": (PARTS + "count", len(people), streaming),
        "call-people": (PARTS + "people", people, you, streaming),
    }


def for_the_stream(screen: Screen, callers: Collection[Caller], members: dict[int, Member]) -> Regions:
    """It is not even told of those who have not agreed to be on it."""
    aired = [each for each in callers if each.aired or each.member == STREAM]
    known = {each.member: members[each.member] for each in aired if each.member}
    frame: Regions = {"tools": (PARTS + "stream_tools",), "extras": (PARTS + "stream_extras",)}
    return _for_all(screen, aired, known, STREAM) | frame


def _for_all(screen: Screen, callers: Collection[Caller], members: dict[int, Member], you: int) -> Regions:
    seat = BOARDS[screen.game].spotlight(screen) if callers and screen.view else None
    roster = {
        "you": you,
        "callers": [
            {"id": each.id, "member": each.member, "mic": each.mic, "camera": each.camera} for each in callers
        ],
        "entitled": list(members),
        "muted": [number for number, member in members.items() if member.muted],
        "large": None if seat is None else screen.seats[seat].member,
    }
    seated = (STREAM, *(seat.member for seat in screen.seats))
    unseated = [members[each.member] for each in callers if each.member not in seated]
    return {"call-roster": (PARTS + "roster", roster), "call-host": (PARTS + "host", unseated)}

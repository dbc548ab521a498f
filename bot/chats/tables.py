"""Works out which of a group's boards are its present tables, and which colours they leave free.

A group has one table of each colour. A finished table stays open for a rematch until its colour is taken.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from core.rooms.model.room import COLOURS, Colour, Room
from core.rooms.runtime.service import Rooms


class BoardSubscription(Protocol):
    """What is needed here of a group's subscription to a room."""

    @property
    def room(self) -> str: ...

    @property
    def topic(self) -> int | None: ...

    @property
    def live(self) -> bool: ...

    @property
    def settled(self) -> bool: ...

    @property
    def touched_at(self) -> float: ...


B = TypeVar("B", bound=BoardSubscription)


class GroupTable(NamedTuple, Generic[B]):
    board: B
    room: Room[Any]
    replaced: bool
    """Whether its last game in the group is over, and another table has taken its colour."""


async def read_tables(rooms: Rooms, boards: Iterable[B]) -> list[GroupTable[B]]:
    """Returns the tables behind a group's boards, the latest first. Long finished ones are not loaded."""
    seen = Counter[int | None]()
    loaded = []
    for board in sorted(boards, key=lambda board: -board.touched_at):
        seen[board.topic] += 1
        if not board.settled or seen[board.topic] <= len(COLOURS):
            loaded.append((board, await rooms.get(board.room)))

    def is_replaced(place: int, board: B, room: Room[Any]) -> bool:
        return (board.settled or room.status == "over") and any(
            room.colour in colours_of(other) and (other_place < place or other.status != "over")
            for other_place, (other_board, other) in enumerate(loaded)
            if other_place != place and other_board.topic == board.topic
        )

    return [GroupTable(*table, is_replaced(place, *table)) for place, table in enumerate(loaded)]


def colours_of(room: Room[Any]) -> Sequence[Colour]:
    """Returns a table's colour and, for a lobby, those of the other tables that its players will need."""
    return (room.colour, *room.spare)[: room.tables_for(len(room.seats))]


def free_colours(tables: Iterable[Room[Any]]) -> tuple[Colour, ...]:
    taken = {colour for room in tables if room.status != "over" for colour in colours_of(room)}
    return tuple(colour for colour in COLOURS if colour not in taken)


def spare_for(room: Room[Any], tables: Iterable[Room[Any]]) -> tuple[Colour, ...]:
    """Returns the colours that a table's next game may spread over: the free ones, and its evening's."""
    strangers = (
        other
        for other in tables
        if other.code != room.code and (not room.evening or other.evening != room.evening)
    )
    return tuple(colour for colour in free_colours(strangers) if colour != room.colour)

"""Keeps the latest events that each viewer of a room may know, from which logs and notices are rendered."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cachetools import LRUCache

from bot.delivery.subscriptions import ROOMS_IN_MEMORY
from core.engine import Event
from core.rooms.model.change import Change, heard_by
from core.rooms.model.events import Erased, Said
from core.rooms.model.room import PersonId, Room
from core.rooms.runtime.service import Rooms

EVENTS_KEPT = 200

Moves = Mapping[int, Sequence[Event]]
"""The events of each of a room's versions, in order."""


class Backlog(NamedTuple):
    """A viewer's events, up to one version of a room."""

    events: Sequence[Event] = ()
    """The latest of this match, oldest first."""
    versions: Sequence[int] = ()
    """The version that brought each of them."""
    horizon: int = 0
    """The last version that is older than all of them."""
    untold: Sequence[Event] = ()
    """The events up to the horizon that the chat has not been told of."""


@dataclass
class History:
    """One viewer's latest events."""

    events: deque[tuple[int, Event]] = field(default_factory=lambda: deque(maxlen=EVENTS_KEPT))
    read_up_to: int = 0

    def extend(self, events: Iterable[tuple[int, Event]], up_to: int) -> None:
        self.events.extend(pair for pair in events if not isinstance(pair[1], Said))
        self.read_up_to = up_to


class Histories:
    """A viewer is a person, or None for the spectators and so for a group."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._by_room: LRUCache[str, dict[PersonId | None, History]] = LRUCache(ROOMS_IN_MEMORY)

    def of(self, code: str, viewer: PersonId | None) -> History:
        return self._by_room.setdefault(code, {}).setdefault(viewer, History())

    def follow(self, change: Change) -> None:
        """Adds a change to the histories that are up to date. The others read it from storage when needed."""
        room, before = change.room, change.before
        if any(isinstance(told.event, Erased) for _, told in change.events):
            # The events are read again without the forgotten person. No notice is repeated for that.
            self._by_room.pop(room.code, None)
            return
        for viewer, history in self._by_room.get(room.code, {}).items():
            if room.state is not None and room.match_version < history.read_up_to == before.version:
                history.extend(heard_by(change.events, viewer), room.version)

    def drop(self, person: PersonId) -> None:
        for histories in self._by_room.values():
            histories.pop(person, None)

    async def moves(self, room: Room[Any], viewer: PersonId | None, after: int) -> Moves:
        """Returns this match's moves that follow a version. `backlog` must have been called for the room."""
        kept, after = self.of(room.code, viewer).events, max(after, room.game_began - 1)
        pairs: Iterable[tuple[int, Event]] = kept
        if not kept or (len(kept) == EVENTS_KEPT and kept[0][0] > after):
            pairs = [pair async for pair in self._rooms.events(room, viewer, after)]
        moves: dict[int, list[Event]] = {}
        for version, event in pairs:
            if after < version <= room.version:
                moves.setdefault(version, []).append(event)
        return moves

    async def backlog(self, room: Room[Any], viewer: PersonId | None, told_up_to: int | None) -> Backlog:
        """Without `told_up_to`, the events before the horizon are not looked up."""
        history = self.of(room.code, viewer)
        # Events name seats, which mean nothing outside their match.
        if room.state is None or history.read_up_to <= room.match_version:
            history.events.clear()
            history.read_up_to = room.version if room.state is None else room.match_version - 1
        if history.read_up_to < room.version:
            missed = [pair async for pair in self._rooms.events(room, viewer, history.read_up_to)]
            history.extend(missed, room.version)
        latest = [pair for pair in history.events if pair[0] <= room.version]
        horizon = history.events[0][0] - 1 if history.events else room.version
        untold = list[Event]()
        if told_up_to is not None and told_up_to < horizon:
            untold = [event async for _, event in self._rooms.events(room, viewer, told_up_to, horizon)]
        return Backlog([event for _, event in latest], [version for version, _ in latest], horizon, untold)

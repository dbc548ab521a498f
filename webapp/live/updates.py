"""Decides which events of some stored changes each socket is sent, and formats them."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from aiohttp import WSCloseCode

from core.engine import Event
from core.rooms.model.change import Change
from core.rooms.model.room import PersonId, Room
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from core.text import Words

EventJson = dict[str, Any]


class Subscriber(Protocol):
    """What the hub needs of a socket. `Viewer` implements and documents it."""

    code: str
    person_id: PersonId | None
    words: Words
    version: int

    def may_watch(self, room: Room[Any]) -> bool: ...

    def sends_after_its_game(self, event: Event) -> bool: ...

    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson | None: ...

    def encode_frame(
        self, screen: Screen, screens: Screens, events: list[EventJson], played: str | None
    ) -> bytes: ...

    async def write(self, frame: bytes) -> None: ...

    async def close(self, code: WSCloseCode) -> None: ...


class Update:
    """The events of one or more changes that go out together.

    An event that spectators may hear is formatted from the spectators' screen, once for each class of socket
    and language. Any other event is formatted for each viewer from that viewer's screen, and is never shared.
    """

    def __init__(self, changes: Sequence[Change]) -> None:
        self._events = [each for change in changes for each in change.events]
        self._public: dict[Hashable, EventJson | None] = {}

    def events_for(self, viewer: Subscriber, screen: Screen, screens: Screens) -> list[EventJson]:
        """Returns the events after the viewer's last frame, up to the version of their `screen`."""
        events = []
        for index, (version, told) in enumerate(self._events):
            if not (viewer.version < version <= screen.version and viewer.person_id in told.audience):
                continue
            if version < screens.room.game_began and not viewer.sends_after_its_game(told.event):
                continue
            if None in told.audience:
                key = index, type(viewer), viewer.words
                if key not in self._public:
                    self._public[key] = viewer.format_event(told.event, version, screens.public(viewer.words))
                event = self._public[key]
            else:
                event = viewer.format_event(told.event, version, screen)
            if event is not None:
                events.append(event)
        return events

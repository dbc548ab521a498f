"""The base classes of a socket that sends regions of HTML, and of its components.

A frame holds only what changed:

    {"version": NUMBER, "regions": {NAME: HTML}, "events": [{"type", "line", …}],
     "left": SECONDS or null, "played": KEY, "moved": CODE}

`moved` sends the page to the table at which its viewer plays instead.

A client's message is a move, as in the JSON API, or has a `kind` that one of the components handles.
"""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from datetime import datetime
from typing import Any

from aiohttp import web
from msgspec import Struct

from core.engine import Event
from core.engine.errors import NotSaved, Unfit
from core.rooms.model.events import ROOM_EVENTS, GuessesScored
from core.rooms.views.presenter import Presenter
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from webapp.http.bodies import decode
from webapp.live.diffs import SentValues
from webapp.live.hub import RoomSockets
from webapp.live.sockets import Viewer
from webapp.live.updates import EventJson
from webapp.pages.room.events import live_event
from webapp.pages.room.rendering import Html, PublicPage, PublicRenderer, Rendering, render_sections
from webapp.pages.templates import render
from webapp.regions import Fragment, Section

RETRY_SECONDS = 1


class Envelope(Struct):
    kind: str | None = None


class RegionViewer(Viewer):
    screen: Screen
    """The screen of the last frame."""
    first_version: int
    """The page's log holds what came after this version. It is emptied when words in it must go."""
    withheld: tuple[str, ...] = ()
    """A region whose name starts with one of these is not sent."""
    _public_renderer: PublicRenderer

    def __init__(self, request: web.Request) -> None:
        super().__init__(request)
        self.cleanup = ExitStack()
        """Is unwound when the socket closes."""
        self._components: list[Component] = []
        self._public = PublicPage()
        self._following: list[Component] = []
        """The components whose sections follow the game."""
        self._room = self._game = Rendering()
        self._room_inputs: tuple[object, ...] = ()
        self._sent = SentValues()
        self._deadline: datetime | None = None

    @staticmethod
    @abstractmethod
    def public_sections(presenter: Presenter) -> list[Section]:
        """Returns the sections that all sockets of this class share, from the spectators' screen."""

    def room_sections(self, screen: Screen) -> list[Section]:
        """Returns this viewer's own sections that a move in the game leaves alone."""
        return []

    def game_sections(self, screen: Screen, public_view: Any) -> list[Section]:
        """Returns this viewer's own sections that follow the game. Own regions replace public ones."""
        return []

    def session(self, room_sockets: RoomSockets) -> ExitStack:
        self._public_renderer = room_sockets.shared(PublicRenderer, self.public_sections, self.words)
        self._components = [component(self) for component in self.request.app[COMPONENTS]]
        # They point back here, and that cycle would keep the viewer until a full collection.
        self.cleanup.callback(self._drop_components)
        return self.cleanup

    def build_frame(self, screen: Screen, screens: Screens, events: list[EventJson]) -> dict[str, Any]:
        frame: dict[str, Any] = {"version": screen.version}
        is_first = self._public.version is None
        if is_first or screen.deadline != self._deadline:
            self._deadline = screen.deadline
            frame["left"] = self.seconds_left()
        if screen.you.moved:
            frame["moved"] = screen.you.moved
        if is_first:
            frame["language"] = self.words.language
        if is_first or any(event["type"] in ("erased", "retracted") for event in events):
            self.first_version = screen.version
        self.screen, self._public = screen, self._public_renderer.render(screens)
        if (room_inputs := (screens.parts, screen.menu, self.services.addresses.public)) != self._room_inputs:
            self._room_inputs = room_inputs
            self._render_room()
        frame["regions"] = self._changed_regions()
        if events:
            frame["events"] = events
        return frame

    async def refresh(self) -> None:
        """Sends the regions that a component has changed between two versions of the room."""
        self._render_room()
        if regions := self._changed_regions():
            await self.send({"version": self.screen.version, "regions": regions})

    async def fill(self, region: str, read: Callable[[], Awaitable[Fragment]]) -> None:
        """Sends a region whose content is in the database, and keeps trying while that cannot be read."""
        while True:
            try:
                return await self.send({"regions": {region: render(self.words, await read())}})
            except NotSaved:
                await asyncio.sleep(RETRY_SECONDS)

    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson | None:
        return live_event(event, Presenter(screen, self.words))

    def sends_after_its_game(self, event: Event) -> bool:
        # An event that names a seat would be worded with the next game's seats.
        return isinstance(event, ROOM_EVENTS) and not isinstance(event, GuessesScored)

    def seconds_left(self) -> float | None:
        """Returns the time until the deadline. The client counts down from it, and needs no correct clock."""
        deadline = self._deadline
        return None if deadline is None else round(deadline.timestamp() - self.services.rooms.now(), 1)

    async def receive(self, message: bytes | str) -> None:
        if (kind := decode(message, Envelope).kind) is None:
            return await super().receive(message)
        for component in self._components:
            if kind in component.kinds:
                return await component.receive(kind, message)
        raise Unfit("bad_request")

    def _drop_components(self) -> None:
        self._components = self._following = []

    def _render_room(self) -> None:
        sections, self._following = self.room_sections(self.screen), []
        for component in self._components:
            if component.follows_game(self.screen):
                self._following.append(component)
            else:
                sections += component.sections(self.screen)
        self._room = render_sections(self.words, sections, self._room, self._public.rendering)

    def _changed_regions(self) -> Html:
        """Returns the regions that differ from what the page has, and records them as sent."""
        sections = self.game_sections(self.screen, self._public.view)
        for component in self._following:
            sections += component.sections(self.screen)
        self._game = render_sections(self.words, sections, self._game, self._public.rendering)
        return self._sent.catch_up(self._public.regions, self._game.html, self._room.html, self.withheld)


class Component:
    """A part of one socket's page. It is created once the viewer is admitted.

    In the OBS view, `viewer.person_id` is None.
    """

    kinds: tuple[str, ...] = ()
    """The kinds of message that `receive` handles."""

    def __init__(self, viewer: RegionViewer) -> None:
        self.viewer = viewer

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        """Returns this component's sections. It is called when the room changes, and for a `refresh`."""
        return ()

    def follows_game(self, screen: Screen) -> bool:
        """Says whether `sections` must also be called after each move in the game, until it is next asked."""
        return False

    async def receive(self, kind: str, message: bytes | str) -> None:
        raise NotImplementedError


COMPONENTS = web.AppKey("components", tuple[type[Component], ...])

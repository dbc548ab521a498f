"""The sockets of the room page and of the OBS view. A frame holds only what changed:

    {"regions": {NAME: HTML}, "events": [{"type", "line", …}], "left": SECONDS or null, "played": KEY}

A client's messages are moves, as in the JSON API, or have a `kind` that an addon takes.
"""

from abc import abstractmethod
from contextlib import ExitStack
from datetime import datetime
from typing import Any

from aiohttp import hdrs, web
from msgspec import Struct
from msgspec.structs import asdict

from core.engine import Event
from core.engine.errors import Forbidden, Unfit
from core.rooms.events import Said
from core.rooms.narrator import Narrator
from core.rooms.room import Room
from core.rooms.screen import Screen
from webapp.auth import bearer_of
from webapp.errors import decode
from webapp.pages import shell
from webapp.pages.addons import ADDONS, line_of
from webapp.pages.board import Regions
from webapp.pages.documents import words_asked
from webapp.pages.games import BOARDS
from webapp.pages.templates import render
from webapp.sockets import Viewer
from webapp.visitors import guessing

routes = web.RouteTableDef()


class Hello(Struct, forbid_unknown_fields=True):
    token: str
    play: bool | None = None
    """If set, a newcomer joins first. It saves a round trip before the table shows."""


class Envelope(Struct):
    kind: str | None = None


class RegionViewer(Viewer):
    screen: Screen
    """The latest that was painted."""
    first_version: int

    def __init__(self, request: web.Request) -> None:
        super().__init__(request)
        self.exits = ExitStack()
        """Unwound when the socket ends."""
        self._addons = [addon(self) for addon in request.app[ADDONS]]
        self._inputs: Regions = {}
        self._sent: dict[str, str] = {}
        self._deadline: datetime | None = None

    @abstractmethod
    def own_regions(self, screen: Screen, narrator: Narrator) -> Regions: ...

    def paint(self, screen: Screen, events: list[tuple[int, Event]], played: str | None) -> dict[str, Any]:
        self.screen = screen
        narrator = Narrator(screen, self.words)
        frame: dict[str, Any] = {}
        if not self._sent:
            self.first_version = screen.version
            frame["language"] = self.words.language
        if not self._sent or screen.deadline != self._deadline:
            self._deadline = screen.deadline
            frame["left"] = self.seconds_left()
        frame["regions"] = self._changed_regions(screen, narrator)
        if events:
            frame["events"] = [self._cue(event, narrator) for _, event in events]
        if played is not None:
            frame["played"] = played
        return frame

    def seconds_left(self) -> float | None:
        """The client counts down from this, so its own clock may be as wrong as it likes."""
        deadline = self._deadline
        return None if deadline is None else round(deadline.timestamp() - self.services.rooms.now(), 1)

    async def receive(self, message: bytes | str) -> None:
        if (kind := decode(message, Envelope).kind) is None:
            return await super().receive(message)
        for addon in self._addons:
            if kind in addon.kinds:
                return await addon.receive(kind, message)
        raise Unfit("bad_request")

    def joined(self) -> ExitStack:
        return self.exits

    def _changed_regions(self, screen: Screen, narrator: Narrator) -> dict[str, str]:
        regions = self.own_regions(screen, narrator) | shell.shared_regions(screen, narrator)
        if screen.view:
            regions |= BOARDS[screen.game].regions(screen, narrator)
        for addon in self._addons:
            regions |= addon.regions(screen)
        changed = {}
        for name, fragment in regions.items():
            if self._inputs.get(name) != fragment:
                self._inputs[name] = fragment
                if self._sent.get(name) != (html := render(self.words, fragment)):
                    self._sent[name] = changed[name] = html
        return changed

    def _cue(self, event: Event, narrator: Narrator) -> dict[str, Any]:
        if isinstance(event, Said):
            return line_of(event, narrator)
        cue = asdict(event) | line_of(event, narrator)
        if moment := BOARDS[narrator.screen.game].moment(event, narrator):
            cue["moment"] = render(self.words, moment)
        return cue


class PageViewer(RegionViewer):
    async def admit(self, hello: bytes | str) -> None:
        greeting = decode(hello, Hello)
        self.person = await bearer_of(self.services.people, greeting.token)
        self.words = self.person.words
        rooms, code = self.services.rooms, self.request.match_info["code"]
        try:
            room = await rooms.joined(code, self.person.id)
        except Forbidden:
            if greeting.play is None:
                raise
            with guessing(self.request):
                room = await rooms.join(code, self.person, greeting.play)
        self.code = room.code
        settings, request = self.services.settings, self.request
        self._site = settings.public_url or request.headers.get(hdrs.ORIGIN) or str(request.url.origin())

    def own_regions(self, screen: Screen, narrator: Narrator) -> Regions:
        return shell.page_regions(screen, narrator, self._site, self.services.settings.bot_token is not None)


class StreamViewer(RegionViewer):
    """The public's view. It takes no token, so it cannot matter who is signed in on that browser."""

    async def admit(self, hello: bytes | str) -> None:
        self.words = words_asked(self.request)
        self.code = (await self.services.rooms.streamed(self.request.match_info["secret"])).code

    def is_welcome(self, room: Room[Any]) -> bool:
        return room.stream == self.request.match_info["secret"]

    def own_regions(self, screen: Screen, narrator: Narrator) -> Regions:
        return shell.stream_regions(screen)

    def paint(self, screen: Screen, events: list[tuple[int, Event]], played: str | None) -> dict[str, Any]:
        # What people type stays off the air: it may well hold the room's code.
        aired = [(at, event) for at, event in events if not (isinstance(event, Said) and event.text)]
        return super().paint(screen, aired, played)


@routes.get("/r/{code}/live")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    return await PageViewer(request).serve()


@routes.get("/obs/{secret}/live")
async def stream_socket(request: web.Request) -> web.WebSocketResponse:
    return await StreamViewer(request).serve()

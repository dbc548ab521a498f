"""The sockets of the room page and of the OBS view. A frame holds only what changed:

    {"version": NUMBER, "regions": {NAME: HTML}, "events": [{"type", "line", …}],
     "left": SECONDS or null, "played": KEY}

A client's messages are moves, as in the JSON API, or have a `kind` that an addon takes.
"""

from abc import abstractmethod
from contextlib import ExitStack
from datetime import datetime
from typing import Any

from aiohttp import hdrs, web
from msgspec import Struct

from core.engine import Event
from core.engine.errors import Forbidden, Unfit
from core.rooms.model.events import ROOM_EVENTS, GuessesScored, Said
from core.rooms.model.room import Room
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen
from webapp.games import BOARDS
from webapp.http.bodies import decode
from webapp.http.rate_limits import guessing
from webapp.live.sockets import Viewer
from webapp.pages import shell
from webapp.pages.addons import ADDONS, Addon, line_of
from webapp.pages.documents import words_asked
from webapp.pages.drawing import Canvas, Section
from webapp.pages.templates import render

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
    """The page's log holds what came after this. It is emptied when someone is forgotten."""

    def __init__(self, request: web.Request) -> None:
        super().__init__(request)
        self.exits = ExitStack()
        """Unwound when the socket ends."""
        self._addons: list[Addon] = []
        self._canvas: Canvas | None = None
        self._deadline: datetime | None = None

    @abstractmethod
    def surroundings(self, screen: Screen, narrator: Narrator) -> list[Section]:
        """What is around the game, or in its place."""

    def paint(self, screen: Screen, cues: list[object], played: str | None) -> dict[str, Any]:
        self.screen = screen
        frame: dict[str, Any] = {"version": screen.version}
        if self._canvas is None or screen.deadline != self._deadline:
            self._deadline = screen.deadline
            frame["left"] = self.seconds_left()
        if self._canvas is None:
            self._canvas, self.first_version = Canvas(self.words), screen.version
            frame["language"] = self.words.language
        frame["regions"] = self._canvas.update(self._sections(screen))
        if cues:
            frame["events"] = cues
            if any(isinstance(cue, dict) and cue["type"] == "erased" for cue in cues):
                self.first_version = screen.version
        if played is not None:
            frame["played"] = played
        return frame

    async def repaint(self) -> None:
        """For an addon whose regions have changed between versions."""
        if (frame := self.paint(self.screen, [], None))["regions"]:
            await self.send(frame)

    def cue(self, event: Event, version: int, screen: Screen) -> object | None:
        narrator = Narrator(screen, self.words)
        if isinstance(event, Said):
            return line_of(event, narrator)
        board = BOARDS[screen.game]
        cue = board.details(event) | line_of(event, narrator)
        if moment := board.moment(event, narrator):
            cue["moment"] = render(self.words, moment)
        return cue

    def hears_after_its_game(self, event: Event) -> bool:
        """Only if it names no seat, since a cue is worded from the screen."""
        return isinstance(event, ROOM_EVENTS) and not isinstance(event, GuessesScored)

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
        self._addons = [addon(self) for addon in self.request.app[ADDONS]]
        # They point back here, and that cycle would keep the viewer until a full collection.
        self.exits.callback(self._addons.clear)
        return self.exits

    def _sections(self, screen: Screen) -> list[Section]:
        narrator = Narrator(screen, self.words)
        sections = self.surroundings(screen, narrator)
        if screen.view:
            sections += BOARDS[screen.game].sections(screen, narrator)
        for addon in self._addons:
            sections += addon.sections(screen)
        return sections


class PageViewer(RegionViewer):
    async def admit(self, hello: bytes | str) -> None:
        greeting = decode(hello, Hello)
        person = await self.sign_in(greeting.token)
        rooms, code = self.services.rooms, self.request.match_info["code"]
        try:
            room = await rooms.joined(code, person.id)
        except Forbidden:
            if greeting.play is None:
                raise
            with guessing(self.request):
                room = await rooms.join(code, person, greeting.play)
        self.code = room.code
        settings, request = self.services.settings, self.request
        self._site = settings.public_url or request.headers.get(hdrs.ORIGIN) or str(request.url.origin())
        self._has_bot = settings.bot_token is not None

    def surroundings(self, screen: Screen, narrator: Narrator) -> list[Section]:
        return shell.for_a_page(screen, narrator, self._site, self._has_bot)


class StreamViewer(RegionViewer):
    """The public's view. It takes no token, so it cannot matter who is signed in on that browser."""

    async def admit(self, hello: bytes | str) -> None:
        self.words = words_asked(self.request)
        self.code = (await self.services.rooms.streamed(self.request.match_info["secret"])).code

    def is_welcome(self, room: Room[Any]) -> bool:
        return room.stream == self.request.match_info["secret"]

    def surroundings(self, screen: Screen, narrator: Narrator) -> list[Section]:
        return shell.for_the_stream(screen, narrator)

    def cue(self, event: Event, version: int, screen: Screen) -> object | None:
        # What people type stays off the air: it may well hold the room's code.
        return None if isinstance(event, Said) and event.text else super().cue(event, version, screen)


@routes.get("/r/{code}/live")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    return await PageViewer(request).serve()


@routes.get("/obs/{secret}/live")
async def stream_socket(request: web.Request) -> web.WebSocketResponse:
    return await StreamViewer(request).serve()

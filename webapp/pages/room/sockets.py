"""The two sockets that send regions: a member's room page, and the OBS view."""

from typing import Any

from aiohttp import hdrs, web
from msgspec import Struct

from core.engine import Event
from core.engine.errors import Forbidden
from core.rooms.model.events import Said
from core.rooms.model.room import Room
from core.rooms.views.presenter import Presenter
from core.rooms.views.screen import Screen
from webapp.http.bodies import decode
from webapp.http.rate_limits import limit_wrong_codes
from webapp.live.updates import EventJson
from webapp.pages.documents.responses import words_asked
from webapp.pages.room import layout
from webapp.pages.room.viewer import RegionViewer
from webapp.regions import Section

routes = web.RouteTableDef()


class JoiningHello(Struct, forbid_unknown_fields=True):
    token: str
    play: bool | None = None
    """If this is set, a newcomer joins the room first, which saves a round trip."""


class PageViewer(RegionViewer):
    public_sections = staticmethod(layout.public_page_sections)

    async def admit(self, hello: bytes | str) -> None:
        greeting = decode(hello, JoiningHello)
        person = await self.sign_in(greeting.token)
        rooms, code = self.services.rooms, self.request.match_info["code"]
        try:
            room = await rooms.joined(code, person.id)
        except Forbidden:
            if own := await rooms.own_table(code, person.id):
                raise Forbidden("moved", table=own.code) from None
            if greeting.play is None:
                raise
            with limit_wrong_codes(self.request):
                room = await rooms.join(code, person, greeting.play)
        self.code = room.code
        settings, request = self.services.settings, self.request
        self._origin = request.headers.get(hdrs.ORIGIN) or str(request.url.origin())
        self._has_bot = settings.bot_token is not None

    def room_sections(self, screen: Screen) -> list[Section]:
        site = self.services.addresses.for_invitations(self._origin)
        return layout.room_sections(Presenter(screen, self.words), site, self._has_bot)

    def game_sections(self, screen: Screen, public_view: Any) -> list[Section]:
        return layout.game_sections(Presenter(screen, self.words), public_view)


class StreamViewer(RegionViewer):
    """The OBS view. It takes no token, so it shows the same whoever is signed in on that browser."""

    public_sections = staticmethod(layout.stream_sections)

    async def admit(self, hello: bytes | str) -> None:
        self.words = words_asked(self.request)
        self.code = (await self.services.rooms.streamed(self.request.match_info["secret"])).code

    def may_watch(self, room: Room[Any]) -> bool:
        return room.stream == self.request.match_info["secret"]

    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson | None:
        # Typed chat is left out of a stream, since it may hold the room's code.
        return (
            None if isinstance(event, Said) and event.text else super().format_event(event, version, screen)
        )


@routes.get("/r/{code}/live")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    return await PageViewer(request).serve()


@routes.get("/obs/{secret}/live")
async def stream_socket(request: web.Request) -> web.WebSocketResponse:
    return await StreamViewer(request).serve()

"""The API's WebSocket, which sends a screen as JSON and after that only its keys that changed."""

from contextlib import AbstractContextManager
from typing import Any

from aiohttp import web
from msgspec import UNSET, Raw
from msgspec.json import encode
from msgspec.structs import replace

from core.engine import Event
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from core.text import Words
from webapp.api.json_shapes import Forms, event_json, screen_json, split_menu
from webapp.live.diffs import PublicValues, SentValues
from webapp.live.hub import RoomSockets
from webapp.live.sockets import Viewer
from webapp.live.updates import EventJson

routes = web.RouteTableDef()


class PublicJson:
    """The keys of the spectators' screen, built and encoded once for each version."""

    def __init__(self, words: Words) -> None:
        self.keys = PublicValues()
        self._words = words
        self._version: int | None = None
        self._view: Any = None

    def follow(self, screens: Screens) -> None:
        if screens.room.version == self._version:
            return
        screen = screens.public(self._words)
        self._version, self._view = screen.version, screen.view
        self._layout = layout = screens.room.game.view_layout
        keys = screen_json(screen)
        if screen.view:
            self._left_out = dict.fromkeys(layout.separate + layout.omitted + layout.own, UNSET)
            self._common = replace(screen.view, **self._left_out)
            self._common_json = encode(self._common)
            keys["view"] = self._joined(screen.view, self._common_json)
        self.keys = self.keys.revised(keys)

    def seat_keys(self, view: Any) -> dict[str, Any]:
        """Returns the keys in which a seat's view may differ from the spectators'."""
        if view is self._view or not view:
            return {}
        common = replace(view, **self._left_out)
        keys = {name: getattr(view, name) for name in self._layout.separate}
        keys["view"] = self._joined(view, self._common_json if common == self._common else encode(common))
        return keys

    def _joined(self, view: Any, common: bytes) -> Raw:
        """Adds the view's own fields to the encoded object of its others."""
        own = encode({name: getattr(view, name) for name in self._layout.own})
        return Raw(b"%b,%b" % (common[:-1], own[1:]))


class JsonViewer(Viewer):
    def session(self, room_sockets: RoomSockets) -> AbstractContextManager[object]:
        self._public = room_sockets.shared(PublicJson, self.words)
        self._sent = SentValues()
        self._is_first = True
        self._menu: Forms = ()
        self._choices, self._extras = split_menu(())
        return super().session(room_sockets)

    def build_frame(self, screen: Screen, screens: Screens, events: list[EventJson]) -> dict[str, Any]:
        self._public.follow(screens)
        if screen.menu is not self._menu:
            self._menu = screen.menu
            self._choices, self._extras = split_menu(screen.menu)
        own = {
            "you": screen.you,
            "choices": screen.moves + self._choices,
            "extras": self._extras,
            "outcome": screen.outcome,
            "achievements": screen.achievements,
            "members": screen.members,
            "stream": screen.stream,
            **self._public.seat_keys(screen.view),
        }
        if self._is_first:
            self._is_first = False
            return self._sent.catch_up(self._public.keys, own | {"now": screen.now})
        return self._sent.catch_up(self._public.keys, own) | {"events": events}

    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson:
        return event_json(event, version)


@routes.get("/api/rooms/{code}/live")
async def live(request: web.Request) -> web.WebSocketResponse:
    return await JsonViewer(request).serve()

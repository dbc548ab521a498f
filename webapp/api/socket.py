"""The API's WebSocket, which sends a screen as JSON and after that only its keys that changed."""

from contextlib import AbstractContextManager
from typing import Any

from aiohttp import web
from msgspec import UNSET, Raw
from msgspec.json import encode
from msgspec.structs import replace

from core.engine import Event, ViewLayout
from core.rooms.model.forms import Forms
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from core.text import Words
from webapp.api.json_shapes import event_json, screen_json, split_menu
from webapp.live.diffs import PublicValues, SentValues
from webapp.live.hub import RoomSockets
from webapp.live.sockets import Viewer
from webapp.live.updates import EventJson

routes = web.RouteTableDef()


class PublicJson:
    """The keys of a room's public screen in one language, built and encoded once for each version."""

    def __init__(self, words: Words) -> None:
        self.keys = PublicValues()
        self._words = words
        self._version: int | None = None
        self._view: Any = None
        self._layout = ViewLayout()
        self._left_out: dict[str, object] = {}
        self._common: Any = None
        """The spectators' view without the fields that the layout names."""
        self._common_json = b""

    def follow(self, screens: Screens) -> None:
        if screens.room.version == self._version:
            return
        screen = screens.public(self._words)
        self._version, self._view, keys = screen.version, screen.view, screen_json(screen)
        if screen.view:
            self._layout = layout = screens.room.game.view_layout
            self._left_out = dict.fromkeys(layout.own + layout.separate + layout.omitted, UNSET)
            self._common = replace(screen.view, **self._left_out)
            self._common_json = encode(self._common)
            keys["view"] = self._joined(self._common_json, screen.view)
        self.keys = self.keys.revised(keys)

    def seat_keys(self, view: Any) -> dict[str, Any]:
        """Returns the keys in which a member's view differs from the spectators'."""
        if view is self._view or not view:
            return {}
        public, common = self.keys.values, replace(view, **self._left_out)
        keys = {"view": self._joined(self._common_json if common == self._common else encode(common), view)}
        for name in self._layout.separate:
            if (value := getattr(view, name)) is not public[name] and value != public[name]:
                keys[name] = value
        return keys

    def _joined(self, common: bytes, view: Any) -> Raw:
        """Adds the view's own fields to the encoded object of its others."""
        own = encode({name: getattr(view, name) for name in self._layout.own})
        return Raw(b"%b,%b" % (common[:-1], own[1:]))


class JsonViewer(Viewer):
    _public: PublicJson

    def __init__(self, request: web.Request) -> None:
        super().__init__(request)
        self._is_first = True
        self._sent = SentValues()
        self._menu: Forms = ()
        self._choices: Forms = ()
        self._extras: Forms = ()

    def session(self, room_sockets: RoomSockets) -> AbstractContextManager[object]:
        self._public = room_sockets.shared(PublicJson, self.words)
        return super().session(room_sockets)

    def build_frame(self, screen: Screen, screens: Screens, events: list[EventJson]) -> dict[str, Any]:
        public = self._public
        public.follow(screens)
        if screen.menu is not self._menu:
            self._menu = screen.menu
            self._choices, self._extras = split_menu(screen.menu)
        # These are the keys that `Screens.of` fills in for a member.
        own = {
            "you": screen.you,
            "choices": screen.moves + self._choices,
            "extras": self._extras,
            "outcome": screen.outcome,
            "achievements": screen.achievements,
            "members": screen.members,
            "stream": screen.stream,
            **public.seat_keys(screen.view),
        }
        if self._is_first:
            self._is_first = False
            return self._sent.catch_up(public.keys, own | {"now": screen.now})
        return self._sent.catch_up(public.keys, own) | {"events": events}

    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson:
        return event_json(event, version)


@routes.get("/api/rooms/{code}/live")
async def live(request: web.Request) -> web.WebSocketResponse:
    return await JsonViewer(request).serve()

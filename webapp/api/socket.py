"""The API's WebSocket, which sends a screen as JSON and after that only its keys that changed."""

from typing import Any

from aiohttp import web

from core.engine import Event
from core.rooms.views.screen import Screen
from core.rooms.views.screens import Screens
from webapp.api.json_shapes import event_json, screen_json
from webapp.live.sockets import Viewer
from webapp.live.updates import EventJson

routes = web.RouteTableDef()


class JsonViewer(Viewer):
    _last: dict[str, Any] | None = None

    def build_frame(self, screen: Screen, screens: Screens, events: list[EventJson]) -> dict[str, Any]:
        last, keys = self._last, screen_json(screen)
        self._last = keys
        if last is None:
            return keys
        frame = {name: new for name, new in keys.items() if new is not last[name] and new != last[name]}
        frame["events"] = events
        return frame

    def format_event(self, event: Event, version: int, screen: Screen) -> EventJson:
        return event_json(event, version)


@routes.get("/api/rooms/{code}/live")
async def live(request: web.Request) -> web.WebSocketResponse:
    return await JsonViewer(request).serve()

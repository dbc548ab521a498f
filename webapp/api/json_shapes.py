"""Screens and events as the JSON API gives them.

Its socket resends a whole top-level key when any of it changes, so what is large and seldom changes has a
key of its own: the fields of the view that its game sets `apart`, and the forms in `extras`.
"""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from core.engine import Event
from core.games import GAMES
from core.rooms.model.forms import Form
from core.rooms.views.screen import Screen

EXTRAS = frozenset(
    {"taunt", "configure", "mute", "unmute", "remove", "make_host", "new_stream", "end_stream"}
)

_LEFT_OUT = {name: dict.fromkeys(game.apart + game.digests, UNSET) for name, game in GAMES.items()}


def dated(event: Event, version: int) -> dict[str, Any]:
    return {"type": event.type, "version": version, **asdict(event)}


def screen_keys(screen: Screen) -> dict[str, Any]:
    keys = asdict(screen)
    choices = keys["choices"] = [*keys.pop("moves")]
    extras: list[Form] = keys.setdefault("extras", [])
    for form in keys.pop("menu"):
        (extras if form.verb in EXTRAS else choices).append(form)
    view = screen.view
    for name in GAMES[screen.game].apart:
        keys[name] = getattr(view, name, None)
    if view:
        keys["view"] = replace(view, **_LEFT_OUT[screen.game])
    return keys

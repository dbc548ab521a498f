"""Converts screens and events to the shapes that the JSON API documents.

Its socket resends a whole top-level key when any of it changes. So what is large and seldom changes has a key
of its own: the game's `large_fields` that are separate, and the forms in `extras`.
"""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from core.engine import Event
from core.games import GAMES
from core.rooms.model.forms import Form
from core.rooms.rules.verbs import VERBS
from core.rooms.views.screen import Screen

_LEFT_OUT = {name: dict.fromkeys(game.large_fields, UNSET) for name, game in GAMES.items()}


def event_json(event: Event, version: int) -> dict[str, Any]:
    return {"type": event.type, "version": version, **asdict(event)}


def screen_json(screen: Screen) -> dict[str, Any]:
    keys = asdict(screen)
    choices = keys["choices"] = [*keys.pop("moves")]
    extras: list[Form] = keys.setdefault("extras", [])
    for form in keys.pop("menu"):
        (extras if VERBS[form.verb].extra else choices).append(form)
    view = screen.view
    for name, how in GAMES[screen.game].large_fields.items():
        if how == "separate":
            keys[name] = getattr(view, name, None)
    if view:
        keys["view"] = replace(view, **_LEFT_OUT[screen.game])
    return keys

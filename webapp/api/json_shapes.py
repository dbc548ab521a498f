"""Converts screens and events to the shapes that the JSON API documents.

Its socket resends a whole top-level key when any of it changes. So what is large and seldom changes has a key
of its own: the separate fields of the game's `ViewLayout`, and the forms in `extras`.
"""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from core.engine import Event
from core.games import GAMES
from core.rooms.model.forms import Forms
from core.rooms.rules.verbs import VERBS
from core.rooms.views.screen import Screen


def event_json(event: Event, version: int) -> dict[str, Any]:
    return {"type": event.type, "version": version, **asdict(event)}


def screen_json(screen: Screen) -> dict[str, Any]:
    keys, view, layout = asdict(screen), screen.view, GAMES[screen.game].view_layout
    choices, keys["extras"] = split_menu(keys.pop("menu"))
    keys["choices"] = keys.pop("moves") + choices
    for name in layout.separate:
        keys[name] = getattr(view, name, None)
    if view:
        keys["view"] = replace(view, **dict.fromkeys(layout.separate + layout.omitted, UNSET))
    return keys


def split_menu(menu: Forms) -> tuple[Forms, Forms]:
    """Returns the forms that are listed in `choices`, and those in `extras`."""
    extras = tuple([form for form in menu if VERBS[form.verb].extra])
    return tuple([form for form in menu if not VERBS[form.verb].extra]), extras

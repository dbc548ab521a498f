"""What the page needs of a game. The defaults make any game playable, from its forms and its wording."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from core.engine import Event, Seat, Values
from core.rooms.model.forms import Form
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen
from core.rooms.views.screens import NEVER
from webapp.pages import assets
from webapp.pages.drawing import NOTHING, Regions, Section, section
from webapp.pages.templates import TOOLKITS, Fragment


def timeless(screen: Screen, **changed: Any) -> Screen:
    """A screen fit to be a fragment's argument: without what differs at every version."""
    return replace(screen, version=0, now=NEVER, deadline=None, chat=(), **changed)


class Board:
    poster: str | None = None
    """A wide picture for the front page, among the static files."""
    toolkit: Mapping[str, object] = {}
    """Constants and pure functions for its templates."""
    rules: str | None = None
    """The template of its rules page."""

    def __init__(self, name: str) -> None:
        self.name = name
        TOOLKITS[name] = self.toolkit
        self.files = assets.game_files(name)
        """Loaded in this game's rooms and no others."""

    def sections(self, screen: Screen, narrator: Narrator) -> list[Section]:
        """While the screen has a view. Between them they fill `heading`, `table`, `hint` and `moves`."""
        return [_plain(timeless(screen, menu=()))]

    def preview(self, form: Form, values: Values, narrator: Narrator) -> Fragment:
        """What a draft would bring, for the form's `<output>`."""
        return ("room/controls.html:stakes", narrator.stakes(form, values))

    def details(self, event: Event) -> dict[str, Any]:
        """What the game's script is told of an event, to animate it."""
        return asdict(event)

    def moment(self, event: Event, narrator: Narrator) -> Fragment | None:
        """A scene to play over the table when this event is heard."""
        return None

    def spotlight(self, screen: Screen) -> Seat | None:
        """Whose camera is shown large, while the screen has a view."""
        return None


@section
def _plain(screen: Screen) -> Regions:
    return {
        "heading": ("room/parts.html:heading", screen.game, screen.status),
        "table": ("room/parts.html:plain_table", screen.seats, screen.awaited),
        "hint": NOTHING,
        "moves": NOTHING if screen.you.seat is None else ("room/controls.html:controls", screen),
    }

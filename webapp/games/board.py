"""The base class of a game's board in the browser."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import asdict

from core.engine import Event, Seat, Values
from core.results.picture.picture import Picture
from core.results.picture.scores import Scoreboard
from core.results.recaps import Recap
from core.rooms.model.forms import Form
from core.rooms.views.presenter import Presenter
from webapp.regions import NOTHING, Fragment, Regions, Seats, Section, section


class Board:
    """Tells the page how to show one game. The defaults make any game playable from its forms and wording."""

    poster: str | None = None
    """The name of a static file: a wide picture for the front page."""
    template_globals: Mapping[str, object] = {}
    """Constants and pure functions, which the game's templates find in `game_globals.NAME`."""
    rules: str | None = None
    """The template of the game's rules page."""
    sheet_regions: tuple[str, ...] = ()
    """How the names begin of the regions that only sheets show. A page gets those once it is touched."""

    def __init__(self, name: str) -> None:
        self.name = name

    def public_sections(self, presenter: Presenter) -> list[Section]:
        """Fills `heading` and `table` from the spectators' screen. All viewers share the result."""
        screen = presenter.screen
        return [_plain_table(screen.game, screen.status, screen.seats, screen.awaited)]

    def seat_sections(self, presenter: Presenter, public_view: Any) -> list[Section]:
        """Fills `hint` and `moves` from one player's screen. These may also replace public regions.

        The spectators' view is given so that a board can skip what this seat sees just as they do.
        """
        return [_plain_moves(presenter)]

    def preview(self, form: Form, values: Values, presenter: Presenter) -> Fragment:
        """Shows what a move with these values would gain or cost, in the form's `<output>`."""
        return ("room/controls.html:stakes", presenter.stakes(form, values))

    def event_data(self, event: Event) -> dict[str, Any]:
        """Returns the fields of an event that the game's script needs to animate it."""
        return asdict(event)

    def after_retractions(self, events: Sequence[Event]) -> Sequence[Event]:
        """Returns the log's events without the words that players took back."""
        return events

    def overlay(self, event: Event, presenter: Presenter) -> Fragment | None:
        """Returns what to show over the table for a few seconds when this event arrives."""
        return None

    def featured_seat(self, view: Any) -> Seat | None:
        """Returns the seat whose camera is shown large to the viewer who has this view."""
        return None

    def recap_picture(self, recap: Recap, language: str) -> Picture:
        """Returns the picture that stands for a recap when its link is shared."""
        return Scoreboard(recap.game, language, recap.seats, recap.detectors)


@section
def _plain_table(game: str, status: str, seats: Seats, awaited: tuple[Seat, ...]) -> Regions:
    return {
        "heading": ("room/parts.html:heading", game, status),
        "table": ("room/parts.html:plain_table", seats, awaited),
    }


@section
def _plain_moves(presenter: Presenter) -> Regions:
    return {"hint": NOTHING, "moves": ("room/controls.html:controls", presenter, presenter.screen.moves)}

"""The type of a view. It is built from the state on demand and is never stored."""

from msgspec import Struct
from msgspec.structs import replace

from core.engine import About, Seat, Values
from core.games.gnomes.model.events import Happening
from core.games.gnomes.model.orders import Need
from core.games.gnomes.model.state import Gnome, Meeting, role_of
from core.games.gnomes.model.tables import Role


class Hint(Struct, frozen=True):
    """A good move for a seat that is awaited."""

    seat: Seat
    verb: str
    about: About
    values: Values


class View(Meeting, frozen=True, kw_only=True):
    """The whole meeting, which is public, and the viewer's place in it."""

    seat: Seat | None
    role: Role | None
    awaited: tuple[Seat, ...]
    rounds: int | None
    """The collectors come after this many rounds or, if it is not set, after this many `orders`."""
    orders: int | None
    needs: tuple[Need, ...]
    """What the café lacks before it can brew the order."""
    story: tuple[Happening, ...]
    """Every event in reading order. It is empty until the collectors have come."""
    hints: tuple[Hint, ...]

    @property
    def own(self) -> Gnome:
        assert self.role
        return self.gnome(self.role)

    def seen_from(self, seat: Seat) -> "View":
        """Nothing is secret, so a board that all share can offer any seat's moves."""
        return replace(self, seat=seat, role=role_of(seat))

from msgspec.structs import asdict, replace

from core.engine import Seat
from core.games.gnomes.model.events import Happening
from core.games.gnomes.model.orders import Need
from core.games.gnomes.model.state import Gnome, Meeting, State, role_of
from core.games.gnomes.model.tables import RUSH_ROUNDS, SHORT_ORDERS, Role
from core.games.gnomes.rules.flow import awaited
from core.games.gnomes.views.plans import best_plan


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
    """Empty until the collectors have come."""

    @property
    def own(self) -> Gnome:
        assert self.role
        return self.gnome(self.role)

    def seen_from(self, seat: Seat) -> "View":
        """Nothing is secret, so a board that all share can offer any seat's moves."""
        return replace(self, seat=seat, role=role_of(seat))


def public_view(state: State) -> View:
    rush, fields = state.scenario == "rush", asdict(state)
    return View(
        **{name: fields[name] for name in Meeting.__struct_fields__},
        seat=None,
        role=None,
        awaited=awaited(state),
        rounds=RUSH_ROUNDS if rush else None,
        orders=None if rush else SHORT_ORDERS,
        needs=best_plan(state.cafe, state.order).needs if state.order and not state.cup_matches else (),
        story=() if state.won is None else state.story,
    )

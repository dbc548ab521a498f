"""Builds the view of a meeting from its state."""

from msgspec.structs import asdict

from core.games.gnomes.model.state import Meeting, State
from core.games.gnomes.model.tables import RUSH_ROUNDS, SHORT_ORDERS
from core.games.gnomes.model.view import View
from core.games.gnomes.rules.flow import awaited
from core.games.gnomes.views.plans import best_plan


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

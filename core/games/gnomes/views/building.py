"""Builds the view of a meeting from its state."""

from msgspec.structs import asdict

from core.games.gnomes.model.state import Meeting, State
from core.games.gnomes.model.story import in_reading_order
from core.games.gnomes.model.tables import RUSH_ROUNDS, SHORT_ORDERS
from core.games.gnomes.model.view import Hint, View
from core.games.gnomes.rules.flow import awaited
from core.games.gnomes.views.hints import hint
from core.games.gnomes.views.recipes import best_plan


def public_view(state: State) -> View:
    rush, fields = state.scenario == "rush", asdict(state)
    moves = {seat: hint(state, seat) for seat in awaited(state)}
    return View(
        **{name: fields[name] for name in Meeting.__struct_fields__},
        seat=None,
        role=None,
        awaited=tuple(moves),
        rounds=RUSH_ROUNDS if rush else None,
        orders=None if rush else SHORT_ORDERS,
        needs=best_plan(state.cafe, state.order).needs if state.order and not state.cup_matches else (),
        story=() if state.won is None else in_reading_order(state.story),
        hints=tuple(Hint(seat, move.verb, move.about, move.values) for seat, move in moves.items()),
    )

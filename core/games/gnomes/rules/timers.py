"""How long each phase waits, and what happens when its time runs out."""

from collections.abc import Callable

from core.engine import Chance, Move, Seat, Step, Timer
from core.games.gnomes.model.events import TimeRanOut
from core.games.gnomes.model.state import State
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.rules import flow, moves, rolls

SPANS = {"turn": 3 / 2, "roll": 1 / 4, "tuning": 1 / 2, "sale": 1 / 2, "break": 1 / 2, "closing": 1}
LAST_CALL_SPAN = 1 / 12
DWELL = 2
"""Seconds to read how a roll turned out, before a computer goes on."""


def timer(state: State) -> Timer | None:
    if state.phase == "over":
        return None
    key, span = f"{state.phase}:{state.moment}", SPANS[state.phase]
    if state.last_call:
        key, span = f"{key}:last", LAST_CALL_SPAN
    elif state.phase == "closing":
        # Each answer restarts the timer, so that those who are still telling the tale can finish it.
        key = f"{key}:{len(state.story)}"
    optional = state.phase not in ("turn", "tuning")
    return Timer(
        key, flow.awaited(state), span, optional=optional, dwell=0 if state.phase == "roll" else DWELL
    )


def time_out(state: State, chance: Chance, default_move: Callable[[State], tuple[Seat, Move]]) -> Step[State]:
    """Ends the wait. In a phase that cannot end without a move, `default_move` says who plays what."""
    step = GnomesStep(state, chance)
    match state.phase:
        case "turn" | "tuning" | "sale":
            seat, move = default_move(state)
            step.tell(TimeRanOut(seat))
            moves.HANDLERS[move.verb](step, seat, move)
        case "roll" if not state.last_call and rolls.helpers(state):
            step.set(last_call=True)
        case _:
            step.set(answered=tuple(state.seats), swap=None)
    flow.carry_on(step)
    return step.build()

"""Whoever a g'nome helped most becomes their buddy at the meeting's end, and comments on the help."""

from msgspec.structs import replace

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.events import Bonded
from core.games.gnomes.model.state import State
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import ROLES, Role
from core.games.gnomes.rules import telling


def form(step: GnomesStep) -> None:
    """Replaces each g'nome's buddy with the one they helped most. A tie goes to the one helped last."""
    gnomes = step.state.gnomes
    for gnome in gnomes:
        step.set_gnome(gnome.role, buddy=max(reversed(gnome.helped), key=gnome.helped.count, default=None))
    step.set(unthanked=tuple(gnome.role for gnome in gnomes if gnome.helped))


def thank(step: GnomesStep, seat: Seat, move: Move) -> None:
    role, question = move.about["role"], telling.question_for(step.state, seat, move, len(step.state.story))
    bonded = replace(_bonded(step.state, role), line=move.values["line"], seat=seat, question=question)
    _announce(step, replace(bonded, answer=telling.picked_answer(move)))


def announce_rest(step: GnomesStep) -> None:
    """Tells of the bonds that no buddy has commented on."""
    for role in step.state.unthanked:
        _announce(step, _bonded(step.state, role))


def _bonded(state: State, role: Role) -> Bonded:
    buddy = state.gnome(role).buddy
    assert buddy
    return Bonded(role, buddy, "", variant=state.moment + ROLES.index(role))


def _announce(step: GnomesStep, bonded: Bonded) -> None:
    step.set(unthanked=without(step.state.unthanked, [bonded.role]))
    step.tell(bonded)

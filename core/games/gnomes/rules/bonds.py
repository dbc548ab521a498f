"""Whoever a g'nome helped most becomes their buddy at the meeting's end, and comments on the help."""

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.events import Bonded
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import ROLES, Role


def form(step: GnomesStep) -> None:
    """Replaces each g'nome's buddy with the one they helped most. A tie goes to the one helped last."""
    gnomes = step.state.gnomes
    for gnome in gnomes:
        step.set_gnome(gnome.role, buddy=max(reversed(gnome.helped), key=gnome.helped.count, default=None))
    step.set(unthanked=tuple(gnome.role for gnome in gnomes if gnome.helped))


def thank(step: GnomesStep, seat: Seat, move: Move) -> None:
    announce(step, move.about["role"], move.values["line"])


def announce(step: GnomesStep, role: Role, line: str = "") -> None:
    buddy = step.state.gnome(role).buddy
    assert buddy
    step.set(unthanked=without(step.state.unthanked, [role]))
    step.tell(Bonded(role, buddy, line, variant=step.state.moment + ROLES.index(role)))

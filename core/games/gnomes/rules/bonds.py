"""Whoever a g'nome helped most becomes their buddy at the meeting's end, and comments on the help."""

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.events import Bonded
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import ROLES, Role


def form(scene: Scene) -> None:
    """In place of the last meeting's. A tie goes to the one helped last."""
    gnomes = scene.state.gnomes
    for gnome in gnomes:
        scene.set_gnome(gnome.role, buddy=max(reversed(gnome.helped), key=gnome.helped.count, default=None))
    scene.set(unthanked=tuple(gnome.role for gnome in gnomes if gnome.helped))


def thank(scene: Scene, seat: Seat, move: Move) -> None:
    announce(scene, move.about["role"], move.values["line"])


def announce(scene: Scene, role: Role, line: str = "") -> None:
    buddy = scene.state.gnome(role).buddy
    assert buddy
    scene.set(unthanked=without(scene.state.unthanked, [role]))
    scene.tell(Bonded(role, buddy, line, variant=scene.state.moment + ROLES.index(role)))

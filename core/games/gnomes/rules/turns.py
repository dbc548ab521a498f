"""A g'nome's turn, and the actions that need no roll."""

from collections.abc import Callable

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import blueprint, without
from core.games.gnomes.model.events import Managed, Retuned, TurnPassed, Vented
from core.games.gnomes.model.state import Adventure, role_of
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import (
    MATERIALS,
    METHODS,
    MOTIVES,
    STRANGERS,
    VENT_REACH,
    Role,
    random_variant,
)
from core.games.gnomes.rules import rolls, trinkets

Handler = Callable[[Scene, Seat, Move], None]


def begin(scene: Scene, role: Role) -> None:
    tables = (STRANGERS, MOTIVES, METHODS, STRANGERS)
    adventure = Adventure(*map(scene.chance.pick, tables)) if role == "forager" else None
    scene.set(turn=role, actions=1, adventure=adventure)
    scene.open("turn")


def act(scene: Scene, seat: Seat, move: Move) -> None:
    """Spends one of the turn's actions."""
    state, gnome = scene.state, scene.state.gnome_at(seat)
    scene.set(actions=state.actions - 1, acted=tuple(dict.fromkeys([*state.acted, gnome.role])))
    scene.set(sale_due=move.verb == "brew" or scene.state.round_is_played)
    scene.set_gnome(gnome.role, task=None, turns=gnome.turns + (not scene.state.actions))
    if deed := UNROLLED.get(move.verb):
        deed(scene, seat, move)
        scene.narrate(seat, move.values["line"])
        scene.open("turn")
    else:
        rolls.attempt(scene, seat, move)


def _vent(scene: Scene, seat: Seat, move: Move) -> None:
    cafe, gnome, pool = scene.state.cafe, scene.state.gnome_at(seat), move.one("pool")
    if abs(pool - gnome.pool) > VENT_REACH:
        trinkets.use(scene, seat, "rubber_leg")
    scene.set_gnome(gnome.role, pool=pool)
    at_hand = cafe.shelf("machines") + cafe.ingredients + cafe.materials
    curse = None if move.values["line"] else scene.chance.pick(at_hand or MATERIALS)
    scene.tell(Vented(seat, pool, curse, random_variant(scene.chance)))


def _manage(scene: Scene, seat: Seat, move: Move) -> None:
    scene.set_gnome(move.about["role"], task=move.one("task"))
    scene.tell(Managed(seat, move.about["role"], move.one("task")))


def _retune(scene: Scene, seat: Seat, move: Move) -> None:
    cafe, old, new = scene.state.cafe, move.one("old"), move.one("new")
    scene.set(cafe=cafe.fitted(blueprint("washer", [*without(cafe.washable, [old]), new])))
    scene.tell(Retuned(seat, old, new))


def _pass(scene: Scene, seat: Seat, move: Move) -> None:
    scene.tell(TurnPassed(seat))


UNROLLED: dict[str, Handler] = {"vent": _vent, "manage": _manage, "retune": _retune, "pass": _pass}


def hire(scene: Scene, seat: Seat, move: Move) -> None:
    trinkets.use(scene, seat, "goblins")
    scene.set(actions=scene.state.actions + 1)


def cut_in(scene: Scene, seat: Seat, move: Move) -> None:
    trinkets.use(scene, seat, "cap")
    begin(scene, role_of(seat))

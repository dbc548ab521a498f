"""A g'nome's turn, and the actions that need no roll."""

from collections.abc import Callable

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import blueprint, without
from core.games.gnomes.model.events import Managed, Retuned, TurnPassed, Vented
from core.games.gnomes.model.state import Adventure, role_of
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import (
    MATERIALS,
    METHODS,
    MOTIVES,
    STRANGERS,
    VENT_REACH,
    Role,
    random_variant,
)
from core.games.gnomes.rules import rolls, telling, trinkets

Handler = Callable[[GnomesStep, Seat, Move], None]


def begin(step: GnomesStep, role: Role) -> None:
    tables = (STRANGERS, MOTIVES, METHODS, STRANGERS)
    adventure = Adventure(*map(step.chance.pick, tables)) if role == "forager" else None
    step.set(turn=role, actions=1, adventure=adventure)
    step.open("turn")


def act(step: GnomesStep, seat: Seat, move: Move) -> None:
    """Spends one of the turn's actions."""
    state, gnome = step.state, step.state.gnome_at(seat)
    step.set(actions=state.actions - 1, acted=tuple(dict.fromkeys([*state.acted, gnome.role])))
    step.set(sale_due=move.verb == "brew" or step.state.round_is_played)
    step.set_gnome(gnome.role, task=None, turns=gnome.turns + (not step.state.actions))
    if deed := UNROLLED.get(move.verb):
        deed(step, seat, move)
        telling.ask(step, telling.question_for(state, seat, move), move)
        step.open("turn")
    else:
        rolls.attempt(step, seat, move)


def _vent(step: GnomesStep, seat: Seat, move: Move) -> None:
    cafe, gnome, pool = step.state.cafe, step.state.gnome_at(seat), move.one("pool")
    if abs(pool - gnome.pool) > VENT_REACH:
        trinkets.use(step, seat, "rubber_leg")
    step.set_gnome(gnome.role, pool=pool)
    at_hand = cafe.shelf("machines") + cafe.ingredients + cafe.materials
    curse = None if telling.is_told(move) else step.chance.pick(at_hand or MATERIALS)
    step.tell(Vented(seat, pool, curse, step.next_variant("vent", random_variant(step.chance))))


def _manage(step: GnomesStep, seat: Seat, move: Move) -> None:
    step.set_gnome(move.about["role"], task=move.one("task"))
    step.tell(Managed(seat, move.about["role"], move.one("task")))


def _retune(step: GnomesStep, seat: Seat, move: Move) -> None:
    cafe, old, new = step.state.cafe, move.one("old"), move.one("new")
    step.set(cafe=cafe.fitted(blueprint("washer", [*without(cafe.washable, [old]), new])))
    step.tell(Retuned(seat, old, new))


def _pass(step: GnomesStep, seat: Seat, move: Move) -> None:
    step.tell(TurnPassed(seat))


UNROLLED: dict[str, Handler] = {"vent": _vent, "manage": _manage, "retune": _retune, "pass": _pass}


def hire(step: GnomesStep, seat: Seat, move: Move) -> None:
    trinkets.use(step, seat, "goblins")
    step.set(actions=step.state.actions + 1)


def cut_in(step: GnomesStep, seat: Seat, move: Move) -> None:
    trinkets.use(step, seat, "cap")
    begin(step, role_of(seat))

"""Lists the choices that a view's seat has, in an order that says nothing of their worth."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from core.engine import Choice, Field, Pick, Scalar, Text, Values
from core.games.gnomes.model.attempts import Build
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.dice import LARGEST_POOL
from core.games.gnomes.model.orders import Order
from core.games.gnomes.model.questions import ANSWERS
from core.games.gnomes.model.recipes import extras, toppings
from core.games.gnomes.model.tables import (
    BUILD_COST,
    INGREDIENTS,
    LINE_LENGTH,
    MACHINES,
    MINES,
    NAME_LENGTH,
    PROPERTIES,
    ROLES,
    VENT_REACH,
    Role,
)
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.rules.trinkets import on_sale
from core.games.gnomes.views import plans, suggestions
from core.games.gnomes.views.recipes import choosable

LINE = Text("line", LINE_LENGTH)
TELLING = LINE, Pick("answer", ANSWERS, 0)
NAME = Text("name", NAME_LENGTH)
NO_VALUES: tuple[Values, ...] = ({},)


def choices(view: View) -> Sequence[Choice]:
    if view.seat is None or view.phase == "over":
        return ()
    now = (replace(choice, moment=view.moment) for choice in _BY_PHASE[view.phase](view))
    return (*now, *_any_time_choices(view))


def _form(verb: str, *fields: Field, best: tuple[Values, ...] = (), **about: str | int) -> Choice:
    """Builds a choice, leaving out the fields that have nothing to pick."""
    shown = tuple(field for field in fields if not isinstance(field, Pick) or field.options)
    return Choice(verb, about=about, fields=shown, suggestions=best)


def _any_of(name: str, options: tuple[Scalar, ...], least: int = 0) -> Pick:
    return Pick(name, options, least, len(options))


def _turn(view: View) -> Iterator[Choice]:
    assert view.order
    own = view.own
    if view.seat in view.awaited:
        yield from _with_plans_first(view, {choice.name: choice for choice in _actions(view, view.order)})
    if view.cup_matches:
        yield _form("sell", *TELLING, best=NO_VALUES)
    if view.seat in view.awaited:
        if "goblins" in own.trinkets and view.turn_is_fresh:
            yield Choice("hire")
    elif (
        "cap" in own.trinkets
        and view.turn_is_fresh
        and view.seat == own.driver
        and own.role not in view.acted
    ):
        yield Choice("cut_in")


def _with_plans_first(view: View, actions: Mapping[str, Choice]) -> Iterator[Choice]:
    shown = plans.shown(view, view.own)
    verbs = dict.fromkeys(plan.verb for plan in shown)
    for verb in verbs:
        yield replace(actions[verb], suggestions=tuple(plan.values for plan in shown if plan.verb == verb))
    yield from (choice for name, choice in actions.items() if name not in verbs)


def _actions(view: View, order: Order) -> Iterator[Choice]:
    cafe, own = view.cafe, view.own
    if own.role == "forager":
        wanted = Pick("source", cafe.unfound, 0), Pick("ingredient", INGREDIENTS, 0)
        yield _form("forage", *wanted, *TELLING, best=suggestions.forages(cafe, order))
    if own.role == "tinkerer" and len(cafe.materials) >= BUILD_COST:
        parts = Pick("machine", MACHINES), _any_of("materials", tuple(sorted(cafe.materials)))
        yield _form("build", *parts, *TELLING, best=suggestions.builds(cafe, order))
    if own.role == "tinkerer" and cafe.washable:
        change = Pick("old", cafe.washable), Pick("new", without(PROPERTIES, cafe.washable))
        yield _form("retune", *change, *TELLING, best=suggestions.retunings(cafe, order))
    if own.role == "brewer" and cafe.can_brew:
        recipe = (
            _any_of("mines", cafe.mines, least=1),
            _any_of("sources", without(cafe.sources, MINES)),
            _any_of("machines", extras(cafe)),
            Pick("topping", tuple(topping.id for topping in toppings(cafe)), 0),
            Pick("wash", cafe.washable, 0),
        )
        yield _form("brew", *recipe, *TELLING, best=suggestions.brews(cafe, order))
    if view.evils:
        yield _form(
            "fight", Pick("evil", tuple(e.kind for e in view.evils)), *TELLING, best=suggestions.fights(view)
        )
    reach = LARGEST_POOL if "rubber_leg" in own.trinkets else VENT_REACH
    pools = tuple(pool for pool in range(1, LARGEST_POOL + 1) if 0 < abs(pool - own.pool) <= reach)
    yield _form("vent", Pick("pool", pools), *TELLING, best=suggestions.vents(own.pool))
    for role in without(ROLES, [own.role]):
        yield _form("manage", Pick("task", _tasks(view, role)), *TELLING, role=role)
    yield _form("pass", *TELLING, best=NO_VALUES)


def _tasks(view: View, role: Role) -> tuple[str, ...]:
    special = {
        "forager": view.cafe.unfound + INGREDIENTS,
        "tinkerer": (*MACHINES, "retune") if view.cafe.washable else MACHINES,
        "brewer": ("brew",),
    }
    return (*special[role], *(evil.kind for evil in view.evils), "vent", "pass")


def _roll(view: View) -> Iterator[Choice]:
    if view.seat == rolls.latest(view).seat:
        yield Choice("keep")
        if ways := rolls.shifts(view):
            way = rolls.useful_shift(view)
            yield _form("nickname", Pick("shift", ways), LINE, best=({"shift": (way,)},) if way else ())
        if view.seat in view.awaited and rolls.helpers(view):
            yield Choice("call_help")
        if rolls.can_modulate(view):
            yield Choice("modulate")
    elif view.seat in view.awaited:
        yield Choice("abstain")
        yield from _help(view)


def _help(view: View) -> Iterator[Choice]:
    roll, reach = rolls.latest(view), rolls.reach(view, view.own)
    short = rolls.shortfall(roll)
    counts = tuple(range(1, min(reach, view.own.pool) + 1))
    yield _form("give", Pick("count", counts), best=tuple({"count": (n,)} for n in counts if short > 0))
    if most := min(reach, len(roll.dice) - 1):
        dice = suggestions.spare_dice(roll)
        spoils = tuple({"dice": dice[:count]} for count in range(1, min(most, -short) + 1))
        yield _form("take", Pick("dice", dice, 1, most), best=spoils)


def _tuning(view: View) -> Iterator[Choice]:
    roll = rolls.latest(view)
    assert view.order
    assert isinstance(roll.attempt, Build)
    if view.seat == roll.seat:
        kind, count = roll.attempt.machine, roll.result
        properties = Pick("properties", choosable(kind), count, count)
        yield _form("tune", properties, best=suggestions.tunings(kind, count, view.cafe, view.order))


def _sale(view: View) -> Iterator[Choice]:
    yield _form("sell", *TELLING, best=NO_VALUES)
    if view.seat in view.awaited:
        yield Choice("abstain")


def _break(view: View) -> Iterator[Choice]:
    if view.swap and view.swap[1] == view.role:
        yield from (Choice("agree"), Choice("refuse"))
    if view.seat not in view.answered:
        yield Choice("ready")
    for role in view.unthanked:
        if view.gnome(role).buddy == view.role:
            yield _form("thank", *TELLING, role=role)
    if view.seat in view.answered:
        return
    for trinket in on_sale(view, view.own):
        yield _form("buy", trinket=trinket)
    if view.phase == "closing":
        yield from _delisting(view)
    elif not view.swap_asked:
        yield _form("swap", Pick("role", without(ROLES, [view.own.role])))


def _delisting(view: View) -> Iterator[Choice]:
    if view.menu and not view.delisted:
        yield _form("delist", Pick("coffee", tuple(range(len(view.menu)))))


def _any_time_choices(view: View) -> Iterator[Choice]:
    """Yields the choices that nobody waits for.

    They stay open while play goes on, so typing is not cut short.
    """
    for question in reversed(view.questions):
        if question.seat == view.seat:
            yield _form("narrate", LINE, deed=question.at)
            ready = tuple({"answer": (number,)} for number in ANSWERS)
            yield _form("quip", Pick("answer", ANSWERS), best=ready, deed=question.at)
    for stock in reversed(view.unnamed):
        yield _form("name_cup", NAME, coffee=stock)
    if view.order_number == 1 and view.order:
        if not view.own.renamed:
            yield _form("rename", NAME)
        yield from _delisting(view)
    if view.seat is not None and view.seat in view.last_words:
        yield _form("retract", told=view.last_words[view.seat])


_BY_PHASE = {
    "turn": _turn,
    "roll": _roll,
    "tuning": _tuning,
    "sale": _sale,
    "break": _break,
    "closing": _break,
}

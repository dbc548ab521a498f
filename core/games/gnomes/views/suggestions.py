"""Good ways to fill each form, the best first."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from core.engine import Seat, Values
from core.games.gnomes.model.attempts import Roll
from core.games.gnomes.model.cafe import Cafe, blueprint, without
from core.games.gnomes.model.orders import Order
from core.games.gnomes.model.recipes import toppings
from core.games.gnomes.model.state import Meeting
from core.games.gnomes.model.tables import INGREDIENTS, MACHINES, MINES, VENT_REACH
from core.games.gnomes.views.recipes import best_plan, gap, gap_with_machine, gap_with_source, wishes

BEST_POOL = 5
"""Two successes are likeliest with this many dice."""
HANDY = ("beater", "shredder", "washer")


def _filled(**fields: tuple[str | None, ...]) -> Values:
    """Builds a form's values without the empty fields, since the form may not have them."""
    picked = {name: tuple(filter(None, items)) for name, items in fields.items()}
    return {name: items for name, items in picked.items() if items}


def forages(cafe: Cafe, order: Order) -> tuple[Values, ...]:
    ingredient = order.topping.ingredient if order.topping else min(INGREDIENTS, key=cafe.ingredients.count)
    gaps = {source: gap_with_source(source, cafe, order) for source in cafe.unfound}
    ranked = sorted(gaps, key=gaps.__getitem__)
    useful = [source for source in ranked if gaps[source] < gap(cafe, order)][:2] or ranked[:1]
    return tuple(_filled(source=(source,), ingredient=(ingredient,)) for source in useful or [""])


@lru_cache(4096)
def needed_machines(cafe: Cafe, order: Order) -> tuple[str, ...]:
    """Returns the machines that would cut the gap, the best first.

    A new one beats an equally good rebuild.
    """
    if not (now := gap(cafe, order)):
        return ()
    gaps = {kind: gap_with_machine(kind, cafe, order) for kind in MACHINES}
    useful = (kind for kind in MACHINES if gaps[kind] < now)
    return tuple(sorted(useful, key=lambda kind: (gaps[kind], bool(cafe.machine(kind)))))


def builds(cafe: Cafe, order: Order) -> tuple[Values, ...]:
    missing = without(dict.fromkeys(HANDY + MACHINES), cafe.shelf("machines"))
    return tuple({"machine": (kind,)} for kind in needed_machines(cafe, order)[:2] or missing[:1])


def tunings(kind: str, count: int, cafe: Cafe, order: Order) -> tuple[Values, ...]:
    best = wishes(kind, cafe, order)[:3]
    return tuple({"properties": chosen} for chosen in combinations(best, count))


def retunings(cafe: Cafe, order: Order) -> tuple[Values, ...]:
    if not (order.ban and cafe.washable) or order.ban in cafe.washable:
        return ()
    helps = gap(cafe.fitted(blueprint("washer", [order.ban])), order) < gap(cafe, order)
    return ({"old": cafe.washable[:1], "new": (order.ban,)},) if helps else ()


def brews(cafe: Cafe, order: Order) -> tuple[Values, ...]:
    """The recipe that fills the order or, failing that, comes closest."""
    recipe = best_plan(cafe, order).recipe
    topping = recipe.topping.id if recipe.topping and recipe.topping in toppings(cafe) else None
    values = _filled(
        mines=tuple(source for source in recipe.sources if source in MINES),
        sources=without(recipe.sources, MINES),
        machines=recipe.machines,
        topping=(topping,),
        wash=(recipe.wash,),
    )
    return (values,)


def vents(pool: int) -> tuple[Values, ...]:
    closer = max(pool - VENT_REACH, min(BEST_POOL, pool + VENT_REACH))
    return () if closer == pool else ({"pool": (closer,)},)


def fights(meeting: Meeting) -> tuple[Values, ...]:
    return tuple({"evil": (evil.kind,)} for evil in sorted(meeting.evils, key=lambda evil: evil.idle))


def seller(meeting: Meeting, seats: Iterable[Seat]) -> Seat:
    return min(seats, key=lambda seat: abs(meeting.gnome_at(seat).pool - BEST_POOL))


def spare_dice(roll: Roll) -> tuple[int, ...]:
    """The roll's dice in the order to take them. Sixes go first, which leaves any five for a nickname."""
    return tuple(sorted(roll.dice, reverse=True))

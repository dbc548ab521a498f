"""Finds the recipe that comes closest to an order. The gap is the number of needs that it leaves unmet."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from core.games.gnomes.model.cafe import Cafe, blueprint, without
from core.games.gnomes.model.orders import Need, Order, lacks
from core.games.gnomes.model.recipes import Recipe, Topping, cup_of, extras
from core.games.gnomes.model.tables import BASE, INGREDIENTS, MINES, PROPERTIES, REMOVES, SOURCES, TOPPERS


class RecipePlan(Struct, frozen=True):
    recipe: Recipe
    needs: tuple[Need, ...]
    """What must still be found, built or got rid of. With none, the recipe fills the order."""


@lru_cache(4096)
def best_plan(cafe: Cafe, order: Order) -> RecipePlan:
    """The recipe with the fewest unmet needs and, among those, the fewest machines."""
    plans = (RecipePlan(recipe, _needs(recipe, cafe, order)) for recipe in _candidates(cafe, order))
    return min(plans, key=lambda plan: (len(plan.needs), len(plan.recipe.route)))


def gap(cafe: Cafe, order: Order) -> int:
    return len(best_plan(cafe, order).needs)


def _candidates(cafe: Cafe, order: Order) -> Iterator[Recipe]:
    # A source adds one property and nothing else, so only the machines need to be tried in combination.
    sources = tuple(source for source in cafe.sources if SOURCES[source] in order.wants)
    if cafe.mines and not any(source in MINES for source in sources):
        sources = (min(cafe.mines, key=lambda mine: SOURCES[mine] == order.ban), *sources)
    spare = max(INGREDIENTS, key=cafe.ingredients.count)
    free_hand = [None, *(Topping(form, spare) for form, kind in TOPPERS.items() if cafe.machine(kind))]
    switches = [on for count in range(3) for on in combinations(extras(cafe), count)]
    washes = [None, order.ban] if order.ban in cafe.washable else [None]
    for machines, topping, wash in product(switches, [order.topping] if order.topping else free_hand, washes):
        yield Recipe(sources, machines, topping, wash)


def _needs(recipe: Recipe, cafe: Cafe, order: Order) -> tuple[Need, ...]:
    needs = [Need("machine", kind) for kind in recipe.route if not cafe.machine(kind)]
    if not cafe.mines:
        needs.append(Need("mine", "mine"))
    if recipe.topping and recipe.topping.ingredient not in cafe.ingredients:
        needs.append(Need("ingredient", recipe.topping.ingredient))
    return (*needs, *lacks(cup_of(recipe, cafe), order))


def gap_with_source(source: str, cafe: Cafe, order: Order) -> int:
    return gap(cafe.stocked((source,)), order)


def gap_with_machine(kind: str, cafe: Cafe, order: Order) -> int:
    """The gap after building this machine well."""
    return gap(cafe.fitted(blueprint(kind, wishes(kind, cafe, order)[:2])), order)


def choosable(kind: str) -> tuple[str, ...]:
    """The properties that would make a difference to a new machine."""
    return without(PROPERTIES, [*BASE.get(kind, ()), REMOVES.get(kind, "")])


def wishes(kind: str, cafe: Cafe, order: Order) -> tuple[str, ...]:
    """The properties that a new machine could be given, the most useful first."""
    if kind == "washer":
        return tuple(sorted(PROPERTIES, key=lambda wish: (wish != order.ban, wish in order.wants)))
    missing = best_plan(cafe.fitted(blueprint(kind)), order).needs

    def uselessness(wish: str) -> tuple[bool, ...]:
        # What no source gives comes first, since the forager can fetch the rest.
        needed = Need("property", wish) in missing
        return not needed, wish not in order.wants, wish == order.ban, wish in SOURCES.values()

    return tuple(sorted(choosable(kind), key=uselessness))

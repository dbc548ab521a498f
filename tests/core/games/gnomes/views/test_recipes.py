from itertools import chain, combinations, product
from random import Random

from core.engine import Chance
from core.games.gnomes.model.cafe import Cafe, assemble
from core.games.gnomes.model.orders import Need, Order, lacks, roll_order
from core.games.gnomes.model.recipes import Recipe, Topping, cup_of, extras, toppings
from core.games.gnomes.model.tables import INGREDIENTS, MACHINES, MINES, QUIRKS, SOURCES, TASTES, TOPPERS
from core.games.gnomes.views.recipes import best_plan
from tests.core.games.gnomes.table import cafe, order


def every_order():
    tops = [Topping(*pair) for pair in product(TOPPERS, INGREDIENTS)]
    for wants in product(TASTES, QUIRKS):
        shapes = chain(product(tops, [None]), product([None], QUIRKS), product(tops, TASTES))
        yield from (Order(wants, topping, ban) for topping, ban in shapes if ban not in wants)


def subsets(items):
    return chain.from_iterable(combinations(items, count) for count in range(len(items) + 1))


def test_every_order_that_can_be_rolled_can_be_brewed_whatever_chance_adds_to_the_machines():
    orders, chance = set(every_order()), Chance("machines")
    assert len(orders) == 2772
    assert {roll_order(kind, (), chance) for kind in (1, 2, 3) * 1000} <= orders
    for asked in sorted(orders, key=repr):
        stock = Cafe(
            (chance.pick(MINES), *(s for s in SOURCES if SOURCES[s] in asked.wants)), (), INGREDIENTS
        )
        for kind in MACHINES:
            stock = stock.fitted(
                assemble(kind, [asked.ban] if kind == "washer" and asked.ban else [], 1, chance)
            )
        plan = best_plan(stock, asked)
        assert plan.needs == ()
        assert not lacks(cup_of(plan.recipe, stock), asked)


def test_the_plan_finds_a_recipe_whenever_trying_them_all_would():
    rng, chance, found = Random(1), Chance("cafes"), []
    for _ in range(400):
        stock = Cafe(tuple(rng.sample(list(SOURCES), 4)), (), tuple(rng.sample(INGREDIENTS, 3)))
        for kind in ("boiler", *rng.sample(MACHINES[1:], 3)):
            stock = stock.fitted(assemble(kind, [], 2, chance))
        asked = roll_order(rng.choice([1, 2, 2, 3]), (), chance)
        brewable = (sources for sources in subsets(stock.sources) if set(sources) & set(MINES))
        recipes = product(brewable, subsets(extras(stock)), (None, *toppings(stock)), (None, *stock.washable))
        found.append(any(not lacks(cup_of(Recipe(*parts), stock), asked) for parts in recipes))
        assert (best_plan(stock, asked).needs == ()) == found[-1]
    assert 40 < sum(found) < 360


def test_the_plan_names_each_thing_that_is_missing():
    needs = best_plan(cafe("cave"), order("sweet dull", Topping("foam", "moss"), "hot")).needs
    assert needs == (
        Need("machine", "beater"),
        Need("mine", "mine"),
        Need("ingredient", "moss"),
        Need("property", "dull"),
        Need("ban", "hot"),
    )

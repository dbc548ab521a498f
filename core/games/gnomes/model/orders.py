"""Visitors' orders, and the coffees on the menu."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from core.engine import Chance
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.recipes import Cup, Topping
from core.games.gnomes.model.tables import INGREDIENTS, QUIRKS, TASTES, TOPPERS, look_up

FROM_MENU = 4
ROUNDS = {1: 5, 2: 7, 3: 9, FROM_MENU: 7}
"""How many rounds each kind of order waits."""


class Name(Struct, frozen=True):
    """A name that people typed or, failing that, the number of a stock one."""

    stock: int
    typed: str = ""

    @classmethod
    def fresh(cls, stocks: int, taken: Iterable["Name"], chance: Chance, typed: str = "") -> "Name":
        """Returns a name whose stock number is drawn from those below `stocks` that are not taken."""
        return cls(chance.pick(without(range(stocks), (name.stock for name in taken))), typed)


class Coffee(Struct, frozen=True):
    name: Name
    cup: Cup


class Order(Struct, frozen=True, cache_hash=True):
    wants: tuple[str, ...]
    topping: Topping | None = None
    ban: str | None = None
    name: Name | None = None
    """Set if it is ordered from the menu."""


class Need(Struct, frozen=True):
    kind: Literal["property", "topping", "ban", "machine", "mine", "ingredient"]
    what: str


def lacks(cup: Cup, order: Order) -> tuple[Need, ...]:
    """Returns what the cup lacks to match the order. The result is empty if it can be sold."""
    needs = [Need("property", wanted) for wanted in order.wants if wanted not in cup.properties]
    if order.topping and order.topping != cup.topping:
        needs.append(Need("topping", order.topping.id))
    if order.ban and order.ban in cup.properties:
        needs.append(Need("ban", order.ban))
    return tuple(needs)


def next_kind(last: int, menu: tuple[Coffee, ...]) -> int:
    return last + 1 if last < (FROM_MENU if menu else FROM_MENU - 1) else 1


def roll_order(kind: int, menu: tuple[Coffee, ...], chance: Chance) -> Order:
    if kind == FROM_MENU:
        coffee = chance.pick(menu)
        return Order(coffee.cup.properties, coffee.cup.topping, name=coffee.name)
    wants = (look_up(TASTES, chance), look_up(QUIRKS, chance))
    topping = None if kind == 2 else Topping(look_up(tuple(TOPPERS), chance), look_up(INGREDIENTS, chance))
    ban = None
    while kind > 1 and (ban is None or ban in wants):
        ban = look_up(QUIRKS if kind == 2 else TASTES, chance)
    return Order(wants, topping, ban)

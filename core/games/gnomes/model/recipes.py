"""Recipes, toppings, and the cup that a recipe makes."""

from msgspec import Struct

from core.games.gnomes.model.cafe import Cafe, blueprint, in_order
from core.games.gnomes.model.tables import MACHINES, REMOVES, SOURCES, TOPPERS


class Topping(Struct, frozen=True):
    form: str
    ingredient: str

    @property
    def id(self) -> str:
        return f"{self.form}_{self.ingredient}"

    @property
    def machine(self) -> str:
        return TOPPERS[self.form]

    @classmethod
    def of(cls, code: str) -> "Topping":
        return cls(*code.split("_"))


class Cup(Struct, frozen=True):
    properties: tuple[str, ...]
    topping: Topping | None = None


class Recipe(Struct, frozen=True):
    sources: tuple[str, ...]
    machines: tuple[str, ...] = ()
    """The smoker, the chiller or both. The others follow from the rest of the recipe."""
    topping: Topping | None = None
    wash: str | None = None

    @property
    def route(self) -> tuple[str, ...]:
        """Every machine that the brew passes through, in order."""
        used = {"boiler", *self.machines, self.topping and self.topping.machine, self.wash and "washer"}
        return tuple(kind for kind in MACHINES if kind in used)


def cup_of(recipe: Recipe, cafe: Cafe) -> Cup:
    """Returns the cup that the recipe makes without mishap.

    A machine not yet built counts as its blueprint.
    """
    properties = {SOURCES[source] for source in recipe.sources}
    for kind in recipe.route:
        if kind == "washer":
            properties -= {recipe.wash}
        else:
            properties.update((cafe.machine(kind) or blueprint(kind)).properties)
            properties -= {REMOVES.get(kind)}
    return Cup(in_order(properties), recipe.topping)


def toppings(cafe: Cafe) -> tuple[Topping, ...]:
    """Returns the toppings that the café can make now."""
    return tuple(
        Topping(form, ingredient)
        for form, kind in TOPPERS.items()
        if cafe.machine(kind)
        for ingredient in dict.fromkeys(cafe.ingredients)
    )


def extras(cafe: Cafe) -> tuple[str, ...]:
    """The café's machines that a recipe may simply switch on."""
    return tuple(kind for kind in ("smoker", "chiller") if cafe.machine(kind))

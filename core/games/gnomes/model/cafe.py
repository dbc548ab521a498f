"""The café: the sources, machines, ingredients and materials that the g'nomes own together."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Chance
from core.games.gnomes.model.tables import (
    BASE,
    MACHINES,
    MINES,
    MOODY,
    PROPERTIES,
    REMOVES,
    SOURCES,
    random_property,
)

T = TypeVar("T")


class Machine(Struct, frozen=True, cache_hash=True):
    kind: str
    properties: tuple[str, ...]
    """What it adds to a cup or, for a washer, what it can take out."""


class Cafe(Struct, frozen=True, cache_hash=True):
    sources: tuple[str, ...] = ()
    machines: tuple[Machine, ...] = ()
    ingredients: tuple[str, ...] = ()
    materials: tuple[str, ...] = ()

    def machine(self, kind: str) -> Machine | None:
        return next((machine for machine in self.machines if machine.kind == kind), None)

    @property
    def mines(self) -> tuple[str, ...]:
        return tuple(source for source in self.sources if source in MINES)

    @property
    def unfound(self) -> tuple[str, ...]:
        return tuple(source for source in SOURCES if source not in self.sources)

    @property
    def washable(self) -> tuple[str, ...]:
        washer = self.machine("washer")
        return washer.properties if washer else ()

    @property
    def can_brew(self) -> bool:
        return bool(self.mines and self.machine("boiler"))

    def shelf(self, name: str) -> tuple[str, ...]:
        """The ids of the sources, machines, ingredients or materials."""
        return tuple(m.kind for m in self.machines) if name == "machines" else getattr(self, name)

    def fitted(self, machine: Machine) -> "Cafe":
        """Returns the café with this machine in place of any other of its kind."""
        kinds = {old.kind: old for old in self.machines} | {machine.kind: machine}
        return replace(self, machines=tuple(kinds[kind] for kind in MACHINES if kind in kinds))

    def stocked(
        self, sources: tuple[str, ...], ingredients: tuple[str, ...] = (), materials: tuple[str, ...] = ()
    ) -> "Cafe":
        return Cafe(
            self.sources + sources, self.machines, self.ingredients + ingredients, self.materials + materials
        )

    def less(self, item: str) -> "Cafe":
        return replace(
            self,
            sources=without(self.sources, [item]),
            machines=tuple(machine for machine in self.machines if machine.kind != item),
            ingredients=without(self.ingredients, [item]),
        )


def without(items: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """Removes one item for each that is `gone`, ignoring those that are not there."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return tuple(left)


def in_order(properties: Iterable[str]) -> tuple[str, ...]:
    """Sorts properties in the order of `PROPERTIES` and drops repeats, so that equal sets compare equal."""
    return tuple(sorted(set(properties), key=PROPERTIES.index))


def blueprint(kind: str, added: Iterable[str] = ()) -> Machine:
    """Returns the machine with its base properties and the added ones, and no random ones."""
    lasting = (each for each in added if each != REMOVES.get(kind))
    return Machine(kind, in_order([*BASE.get(kind, ()), *lasting]))


def assemble(kind: str, chosen: Iterable[str], random: int, chance: Chance) -> Machine:
    rolled = [random_property(chance) for _ in range(random + (kind in MOODY))]
    return blueprint(kind, [*chosen, *rolled])

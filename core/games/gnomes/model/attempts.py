"""The five actions that need a roll, and the roll itself."""

from msgspec import Struct

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import Cafe, without
from core.games.gnomes.model.dice import BEST, result_of
from core.games.gnomes.model.recipes import Recipe, Topping
from core.games.gnomes.model.tables import BUILD_COST


class _Attempt(Struct, frozen=True, tag_field="verb", tag=str.lower):
    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)


class Forage(_Attempt, frozen=True):
    source: str | None
    ingredient: str | None


class Build(_Attempt, frozen=True):
    machine: str
    materials: tuple[str, ...]


class Brew(_Attempt, frozen=True):
    recipe: Recipe


class Fight(_Attempt, frozen=True):
    evil: str


class Sell(_Attempt, frozen=True):
    pass


Attempt = Forage | Build | Brew | Fight | Sell
ROLLED = ("forage", "build", "brew", "fight", "sell")


class Roll(Struct, frozen=True):
    seat: Seat
    attempt: Attempt
    dice: tuple[int, ...]
    variant: int
    shifted: bool = False
    helped: bool = False
    modulated: bool = False

    @property
    def result(self) -> int:
        return BEST if self.modulated else result_of(self.dice)


def declared(move: Move, cafe: Cafe) -> Attempt:
    """Returns the attempt that a move declares. Fields may be missing, as in a form that is half filled."""

    def picked(field: str) -> tuple[str, ...]:
        return tuple(move.values.get(field, ()))

    def single(field: str) -> str | None:
        return next(iter(picked(field)), None)

    match move.verb:
        case "forage":
            return Forage(single("source"), single("ingredient"))
        case "build":
            named = picked("materials")
            topped_up = (*named, *without(cafe.materials, named))
            return Build(move.one("machine"), topped_up[: max(BUILD_COST, len(named))])
        case "brew":
            code = single("topping")
            topping = Topping.of(code) if code else None
            return Brew(
                Recipe(picked("mines") + picked("sources"), picked("machines"), topping, single("wash"))
            )
        case "fight":
            return Fight(move.one("evil"))
        case _:
            return Sell()

"""Applies a finished roll: what each number of successes does to each attempt."""

from msgspec.structs import replace

from core.engine import Chance, Move, Seat
from core.games.gnomes.model.attempts import Brew, Build, Fight, Forage, Roll, Sell
from core.games.gnomes.model.cafe import Cafe, assemble, in_order, without
from core.games.gnomes.model.dice import BEST, TOO_MANY, refilled
from core.games.gnomes.model.events import Brewed, BuildFailed, Built, Found, RollSettled, Sold
from core.games.gnomes.model.recipes import Cup, Recipe, cup_of
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import INGREDIENTS, MATERIALS, PLACES, PRICES, look_up, random_property
from core.games.gnomes.rules import evils, menu


def settle(step: GnomesStep, roll: Roll) -> None:
    step.set_gnome(role_of(roll.seat), pool=refilled(roll.dice))
    variant = step.next_variant(f"{roll.attempt.verb} {roll.result}", roll.variant)
    step.tell(RollSettled(roll.seat, roll.attempt.verb, roll.dice, roll.result, variant))
    match roll.attempt:
        case Forage() as wanted:
            _forage(step, wanted, roll.result)
        case Build() if 0 < roll.result < TOO_MANY:
            step.open("tuning")
        case Build() as build:
            _build(step, build, roll.result)
        case Brew(recipe):
            _brew(step, recipe, roll.result)
        case Fight(evil):
            evils.fight(step, roll.seat, evil, roll.result)
        case Sell():
            _sell(step, roll.seat, roll.result)


def _forage(step: GnomesStep, wanted: Forage, result: int) -> None:
    cafe, chance = step.state.cafe, step.chance
    if result == BEST:
        count, finds_source = 6, True
    elif result == 1:
        count, finds_source = look_up(((3, False), (0, True)), chance)
    else:
        count, finds_source = 1, False
    materials = tuple(look_up(MATERIALS, chance) for _ in range(count))
    sources = (wanted.source or _random_source(cafe, chance),) if finds_source and cafe.unfound else ()
    named = wanted.ingredient if result == BEST else None
    ingredients = () if result == 1 else (named or look_up(INGREDIENTS, chance),)
    step.set(cafe=cafe.stocked(sources, ingredients, materials))
    step.tell(Found(sources + ingredients, materials))
    if result == TOO_MANY:
        evils.wake(step)


def _random_source(cafe: Cafe, chance: Chance) -> str:
    while (source := look_up(look_up(PLACES, chance), chance)) in cafe.sources:
        pass
    return source


def tune(step: GnomesStep, seat: Seat, move: Move) -> None:
    roll = step.state.roll
    assert roll
    assert isinstance(roll.attempt, Build)
    _build(step, roll.attempt, roll.result, move.values["properties"])
    step.answer(seat)


def _build(step: GnomesStep, build: Build, result: int, chosen: tuple[str, ...] = ()) -> None:
    cafe, unstable = step.state.cafe, result == TOO_MANY
    left = without(cafe.materials, build.materials)
    if result == 0:
        if not left:
            step.tell(BuildFailed(build.machine))
            return
        left = left[1:]
    machine = assemble(build.machine, chosen, 2 if unstable else 1, step.chance)
    step.set(cafe=replace(cafe.fitted(machine), materials=left))
    step.tell(Built(machine, "unstable" if unstable else "sound" if result else "patched"))
    if unstable:
        evils.wake(step)


def _brew(step: GnomesStep, recipe: Recipe, result: int) -> None:
    cup = cup_of(recipe, step.state.cafe)
    if result == TOO_MANY:
        surprises = (random_property(step.chance), random_property(step.chance))
        cup = Cup(in_order(cup.properties + surprises), cup.topping)
    step.set(cup=cup)
    step.tell(Brewed(cup, step.state.cup_matches))
    if recipe.topping and result != BEST:
        step.set(cafe=step.state.cafe.less(recipe.topping.ingredient))
    if result in (0, TOO_MANY):
        step.lose_one(recipe.sources)
    if result == TOO_MANY:
        step.lose_one(step.state.cafe.shelf("machines"))
        evils.wake(step)


def _sell(step: GnomesStep, seat: Seat, result: int) -> None:
    state, cup = step.state, step.state.cup
    assert cup
    step.set(coins=state.coins + PRICES[result], order=None, cup=None)
    step.tell(Sold(seat, PRICES[result]))
    if result == TOO_MANY:
        evils.wake(step, ("curious_visitor",))
    else:
        menu.add(step, cup)

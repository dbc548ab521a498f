"""What the number of successes does to each attempt."""

from msgspec.structs import replace

from core.engine import Chance, Move, Seat
from core.games.gnomes.model.attempts import Brew, Build, Fight, Forage, Roll, Sell
from core.games.gnomes.model.cafe import Cafe, assemble, in_order, without
from core.games.gnomes.model.dice import BEST, TOO_MANY, refilled
from core.games.gnomes.model.events import Brewed, BuildFailed, Built, Found, RollSettled, Sold
from core.games.gnomes.model.recipes import Cup, Recipe, cup_of
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import INGREDIENTS, MATERIALS, PLACES, PRICES, look_up, random_property
from core.games.gnomes.rules import evils, menu


def settle(scene: Scene, roll: Roll) -> None:
    scene.set_gnome(role_of(roll.seat), pool=refilled(roll.dice))
    variant = scene.next_joke(f"{roll.attempt.verb} {roll.result}", roll.variant)
    scene.tell(RollSettled(roll.seat, roll.attempt.verb, roll.dice, roll.result, variant))
    match roll.attempt:
        case Forage() as wanted:
            _forage(scene, wanted, roll.result)
        case Build() if 0 < roll.result < TOO_MANY:
            scene.open("tuning")
        case Build() as build:
            _build(scene, build, roll.result)
        case Brew(recipe):
            _brew(scene, recipe, roll.result)
        case Fight(evil):
            evils.fight(scene, roll.seat, evil, roll.result)
        case Sell():
            _sell(scene, roll.seat, roll.result)


def _forage(scene: Scene, wanted: Forage, result: int) -> None:
    cafe, chance = scene.state.cafe, scene.chance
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
    scene.set(cafe=cafe.stocked(sources, ingredients, materials))
    scene.tell(Found(sources + ingredients, materials))
    if result == TOO_MANY:
        evils.wake(scene)


def _random_source(cafe: Cafe, chance: Chance) -> str:
    while (source := look_up(look_up(PLACES, chance), chance)) in cafe.sources:
        pass
    return source


def tune(scene: Scene, seat: Seat, move: Move) -> None:
    roll = scene.state.roll
    assert roll
    assert isinstance(roll.attempt, Build)
    _build(scene, roll.attempt, roll.result, move.values["properties"])
    scene.answer(seat)


def _build(scene: Scene, build: Build, result: int, chosen: tuple[str, ...] = ()) -> None:
    cafe, unstable = scene.state.cafe, result == TOO_MANY
    left = without(cafe.materials, build.materials)
    if result == 0:
        if not left:
            scene.tell(BuildFailed(build.machine))
            return
        left = left[1:]
    machine = assemble(build.machine, chosen, 2 if unstable else 1, scene.chance)
    scene.set(cafe=replace(cafe.fitted(machine), materials=left))
    scene.tell(Built(machine, "unstable" if unstable else "sound" if result else "patched"))
    if unstable:
        evils.wake(scene)


def _brew(scene: Scene, recipe: Recipe, result: int) -> None:
    cup = cup_of(recipe, scene.state.cafe)
    if result == TOO_MANY:
        surprises = (random_property(scene.chance), random_property(scene.chance))
        cup = Cup(in_order(cup.properties + surprises), cup.topping)
    scene.set(cup=cup)
    scene.tell(Brewed(cup, scene.state.cup_matches))
    if recipe.topping and result != BEST:
        scene.set(cafe=scene.state.cafe.less(recipe.topping.ingredient))
    if result in (0, TOO_MANY):
        scene.lose_one(recipe.sources)
    if result == TOO_MANY:
        scene.lose_one(scene.state.cafe.shelf("machines"))
        evils.wake(scene)


def _sell(scene: Scene, seat: Seat, result: int) -> None:
    state, cup = scene.state, scene.state.cup
    assert cup
    scene.set(coins=state.coins + PRICES[result], order=None, cup=None)
    scene.tell(Sold(seat, PRICES[result]))
    if result == TOO_MANY:
        evils.wake(scene, ("curious_visitor",))
    else:
        menu.add(scene, cup)

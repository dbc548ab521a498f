"""The menu: coffees that were paid for, under the names that the team gave them."""

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.events import CoffeeDelisted, CoffeeListed, CoffeeNamed
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.recipes import Cup
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import MENU_SIZE, STOCK_COFFEES


def add(step: GnomesStep, cup: Cup) -> None:
    """Adds a cup to the menu under a stock name, if it is new and there is room.

    Players may then rename it.
    """
    menu = step.state.menu
    if len(menu) < MENU_SIZE and all(coffee.cup != cup for coffee in menu):
        coffee = Coffee(_name(step), cup)
        step.set(menu=(*menu, coffee), naming=True, earlier_unnamed=step.state.unnamed)
        step.tell(CoffeeListed(coffee))


def name_cup(step: GnomesStep, seat: Seat, move: Move) -> None:
    state, stock = step.state, move.about["coffee"]
    [old] = (each for each in state.menu if each.name.stock == stock)
    coffee = Coffee(_name(step, move.values["name"]), old.cup)
    step.set(menu=tuple(coffee if each == old else each for each in state.menu))
    step.set(
        naming=state.naming and old != state.menu[-1], earlier_unnamed=without(state.earlier_unnamed, [stock])
    )
    step.tell(CoffeeNamed(seat, coffee))


def delist(step: GnomesStep, seat: Seat, move: Move) -> None:
    menu, at = step.state.menu, move.one("coffee")
    naming = step.state.naming and at < len(menu) - 1
    step.set(menu=menu[:at] + menu[at + 1 :], delisted=True, naming=naming)
    step.set(earlier_unnamed=without(step.state.earlier_unnamed, [menu[at].name.stock]))
    step.tell(CoffeeDelisted(seat, menu[at].name))


def _name(step: GnomesStep, typed: str = "") -> Name:
    return Name.fresh(STOCK_COFFEES, (coffee.name for coffee in step.state.menu), step.chance, typed)

"""The menu: coffees that were paid for, under the names that the team gave them."""

from core.engine import Move, Seat
from core.games.gnomes.model.events import CoffeeDelisted, CoffeeListed, CoffeeNamed
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.recipes import Cup
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import MENU_SIZE, STOCK_COFFEES


def add(scene: Scene, cup: Cup) -> None:
    """Under a stock name, until someone thinks of a better one."""
    menu = scene.state.menu
    if len(menu) < MENU_SIZE and all(coffee.cup != cup for coffee in menu):
        coffee = Coffee(_name(scene), cup)
        scene.set(menu=(*menu, coffee), naming=True)
        scene.tell(CoffeeListed(coffee))


def name_cup(scene: Scene, seat: Seat, move: Move) -> None:
    *older, newest = scene.state.menu
    coffee = Coffee(_name(scene, move.values["name"]), newest.cup)
    scene.set(menu=(*older, coffee), naming=False)
    scene.tell(CoffeeNamed(seat, coffee))


def delist(scene: Scene, seat: Seat, move: Move) -> None:
    menu, at = scene.state.menu, move.one("coffee")
    naming = scene.state.naming and at < len(menu) - 1
    scene.set(menu=menu[:at] + menu[at + 1 :], delisted=True, naming=naming)
    scene.tell(CoffeeDelisted(seat, menu[at].name))


def _name(scene: Scene, typed: str = "") -> Name:
    return Name.fresh(STOCK_COFFEES, (coffee.name for coffee in scene.state.menu), scene.chance, typed)

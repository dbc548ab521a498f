"""Housekeeping between orders and at either end of a meeting: names, the menu, places and bonds."""

from msgspec.structs import replace

from core.engine import Move, Seat
from core.games.gnomes.events import (
    Bonded,
    CoffeeDelisted,
    CoffeeListed,
    Nicknamed,
    SwapAnswered,
    SwapProposed,
)
from core.games.gnomes.orders import Name
from core.games.gnomes.scene import Scene
from core.games.gnomes.state import Gnome, role_of
from core.games.gnomes.tables import NICKNAMES, ROLES, Role, random_variant


def rename(scene: Scene, seat: Seat, move: Move) -> None:
    taken = {gnome.nickname.stock for gnome in scene.state.gnomes}
    stock = scene.chance.pick([number for number in range(len(NICKNAMES)) if number not in taken])
    nickname = Name(stock, move.values["name"])
    scene.set_gnome(role_of(seat), nickname=nickname, renamed=True)
    scene.tell(Nicknamed(seat, nickname))


def name_cup(scene: Scene, seat: Seat, move: Move) -> None:
    *older, newest = scene.state.menu
    coffee = replace(newest, name=Name(random_variant(scene.chance), move.values["name"]))
    scene.set(menu=(*older, coffee), naming=False)
    scene.tell(CoffeeListed(coffee))


def delist(scene: Scene, seat: Seat, move: Move) -> None:
    menu, at = scene.state.menu, move.one("coffee")
    scene.set(
        menu=menu[:at] + menu[at + 1 :], delisted=True, naming=scene.state.naming and at < len(menu) - 1
    )
    scene.tell(CoffeeDelisted(seat, menu[at].name))


def propose_swap(scene: Scene, seat: Seat, move: Move) -> None:
    scene.set(swap=(role_of(seat), move.one("role")), swap_asked=True)
    scene.tell(SwapProposed(seat, move.one("role")))


def answer_swap(scene: Scene, seat: Seat, move: Move) -> None:
    assert scene.state.swap
    (asker, asked), agreed = scene.state.swap, move.verb == "agree"
    traded = {asker: asked, asked: asker} if agreed else {}
    scene.set(swap=None, next_lineup=tuple(traded.get(role, role) for role in scene.state.next_lineup))
    scene.tell(SwapAnswered(seat, agreed))


def most_helped(gnome: Gnome) -> Role | None:
    """A tie goes to the one helped last."""
    return max(reversed(gnome.helped), key=gnome.helped.count, default=None)


def thank(scene: Scene, seat: Seat, move: Move) -> None:
    bond(scene, move.about["role"], move.values["line"])


def bond(scene: Scene, role: Role, line: str = "") -> None:
    buddy = scene.state.gnome(role).buddy
    assert buddy
    scene.set(unthanked=tuple(other for other in scene.state.unthanked if other != role))
    scene.tell(Bonded(role, buddy, line, variant=scene.state.moment + ROLES.index(role)))

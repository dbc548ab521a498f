"""Trinkets are bought between orders and work once."""

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.events import TrinketBought, TrinketUsed
from core.games.gnomes.model.state import Gnome, Meeting
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import TRINKET_PRICE, TRINKETS


def on_sale(meeting: Meeting, gnome: Gnome) -> tuple[str, ...]:
    return without(TRINKETS, gnome.trinkets) if meeting.spare_coins >= TRINKET_PRICE else ()


def buy(scene: Scene, seat: Seat, move: Move) -> None:
    gnome, trinket = scene.state.gnome_at(seat), move.about["trinket"]
    scene.set(coins=scene.state.coins - TRINKET_PRICE)
    scene.set_gnome(gnome.role, trinkets=(*gnome.trinkets, trinket))
    scene.tell(TrinketBought(seat, trinket))


def use(scene: Scene, seat: Seat, trinket: str) -> None:
    gnome = scene.state.gnome_at(seat)
    scene.set_gnome(gnome.role, trinkets=without(gnome.trinkets, [trinket]))
    scene.tell(TrinketUsed(seat, trinket))

"""Buying and using trinkets, which are sold between orders and work once."""

from core.engine import Move, Seat
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.events import TrinketBought, TrinketUsed
from core.games.gnomes.model.state import Gnome, Meeting
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import TRINKET_PRICE, TRINKETS


def on_sale(meeting: Meeting, gnome: Gnome) -> tuple[str, ...]:
    return without(TRINKETS, gnome.trinkets) if meeting.spare_coins >= TRINKET_PRICE else ()


def buy(step: GnomesStep, seat: Seat, move: Move) -> None:
    gnome, trinket = step.state.gnome_at(seat), move.about["trinket"]
    step.set(coins=step.state.coins - TRINKET_PRICE)
    step.set_gnome(gnome.role, trinkets=(*gnome.trinkets, trinket))
    step.tell(TrinketBought(seat, trinket))


def use(step: GnomesStep, seat: Seat, trinket: str) -> None:
    gnome = step.state.gnome_at(seat)
    step.set_gnome(gnome.role, trinkets=without(gnome.trinkets, [trinket]))
    step.tell(TrinketUsed(seat, trinket))

"""Changing a nickname, and swapping places in the order of turns."""

from core.engine import Move, Seat
from core.games.gnomes.model.events import Nicknamed, SwapAnswered, SwapProposed
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import NICKNAMES


def rename(step: GnomesStep, seat: Seat, move: Move) -> None:
    taken = (gnome.nickname for gnome in step.state.gnomes)
    nickname = Name.fresh(len(NICKNAMES), taken, step.chance, move.values["name"])
    step.set_gnome(role_of(seat), nickname=nickname, renamed=True)
    step.tell(Nicknamed(seat, nickname))


def propose_swap(step: GnomesStep, seat: Seat, move: Move) -> None:
    step.set(swap=(role_of(seat), move.one("role")), swap_asked=True)
    step.tell(SwapProposed(seat, move.one("role")))


def answer_swap(step: GnomesStep, seat: Seat, move: Move) -> None:
    assert step.state.swap
    (asker, asked), agreed = step.state.swap, move.verb == "agree"
    traded = {asker: asked, asked: asker} if agreed else {}
    step.set(swap=None, next_lineup=tuple(traded.get(role, role) for role in step.state.next_lineup))
    step.tell(SwapAnswered(seat, agreed))

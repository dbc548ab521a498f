"""What the g'nomes settle among themselves: their nicknames and the order of turns."""

from core.engine import Move, Seat
from core.games.gnomes.model.events import Nicknamed, SwapAnswered, SwapProposed
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import NICKNAMES


def rename(scene: Scene, seat: Seat, move: Move) -> None:
    taken = (gnome.nickname for gnome in scene.state.gnomes)
    nickname = Name.fresh(len(NICKNAMES), taken, scene.chance, move.values["name"])
    scene.set_gnome(role_of(seat), nickname=nickname, renamed=True)
    scene.tell(Nicknamed(seat, nickname))


def propose_swap(scene: Scene, seat: Seat, move: Move) -> None:
    scene.set(swap=(role_of(seat), move.one("role")), swap_asked=True)
    scene.tell(SwapProposed(seat, move.one("role")))


def answer_swap(scene: Scene, seat: Seat, move: Move) -> None:
    assert scene.state.swap
    (asker, asked), agreed = scene.state.swap, move.verb == "agree"
    traded = {asker: asked, asked: asker} if agreed else {}
    scene.set(swap=None, next_lineup=tuple(traded.get(role, role) for role in scene.state.next_lineup))
    scene.tell(SwapAnswered(seat, agreed))

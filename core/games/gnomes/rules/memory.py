"""What a table keeps from one meeting to the next."""

from typing import Any

import msgspec
from msgspec import Struct

from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.state import State
from core.games.gnomes.model.tables import Role


class Keepsakes(Struct, frozen=True):
    nickname: Name
    trinkets: tuple[str, ...] = ()
    buddy: Role | None = None


class Memory(Struct, frozen=True):
    gnomes: tuple[Keepsakes, ...]
    menu: tuple[Coffee, ...] = ()


def carry(state: State) -> Any:
    kept = tuple(Keepsakes(gnome.nickname, gnome.trinkets, gnome.buddy) for gnome in state.gnomes)
    return msgspec.json.decode(msgspec.json.encode(Memory(kept, state.menu)))

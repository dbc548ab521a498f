"""The data that a table carries from one meeting to the next. It is stored as JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.state import State
from core.games.gnomes.model.tables import Role


class CarriedGnome(Struct, frozen=True):
    nickname: Name
    trinkets: tuple[str, ...] = ()
    buddy: Role | None = None


class Carried(Struct, frozen=True):
    gnomes: tuple[CarriedGnome, ...]
    menu: tuple[Coffee, ...] = ()


def carry(state: State) -> Any:
    kept = tuple(CarriedGnome(gnome.nickname, gnome.trinkets, gnome.buddy) for gnome in state.gnomes)
    return msgspec.json.decode(msgspec.json.encode(Carried(kept, state.menu)))

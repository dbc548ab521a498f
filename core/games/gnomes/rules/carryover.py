"""The data that a table carries from one meeting to the next. It is stored as JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from core.games.gnomes.model.events import Narrated
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.state import State
from core.games.gnomes.model.tables import Role
from core.games.gnomes.rules import telling

QUOTES = 3


class CarriedGnome(Struct, frozen=True):
    nickname: Name
    trinkets: tuple[str, ...] = ()
    buddy: Role | None = None


class LastTale(Struct, frozen=True):
    """How the last meeting ended, and a few of its lines."""

    coins: int
    debt: int
    quotes: tuple[Narrated, ...]


class Carried(Struct, frozen=True):
    gnomes: tuple[CarriedGnome, ...]
    menu: tuple[Coffee, ...] = ()
    last: LastTale | None = None


def carry(state: State) -> Any:
    kept = tuple(CarriedGnome(gnome.nickname, gnome.trinkets, gnome.buddy) for gnome in state.gnomes)
    tale = telling.tale_of(state)
    last = LastTale(tale.coins, tale.debt, tale.quotes(QUOTES))
    return msgspec.json.decode(msgspec.json.encode(Carried(kept, state.menu, last)))

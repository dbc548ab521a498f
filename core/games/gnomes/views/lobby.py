"""The lobby: who will play which g'nome, and what the café has kept from its last meeting."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from core.engine import Pick, Seat, Text
from core.engine.lobby import Lobby, Preferences
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.tables import MOST_SEATS, NAME_LENGTH, ROLES, Role
from core.games.gnomes.rules import casting
from core.games.gnomes.rules.carryover import Carried, LastTale


class Casting(Struct, frozen=True):
    role: Role
    seats: tuple[Seat, ...]
    """The lobby's seats that would play it if the meeting began now. With none, a computer would."""
    nickname: Name | None
    """None if it is yet to be rolled."""
    buddy: Role | None
    trinkets: tuple[str, ...]


class LobbyView(Struct, frozen=True):
    gnomes: tuple[Casting, ...]
    outvoted: tuple[Seat, ...]
    """The seats that asked for a role which has no place left."""
    menu: tuple[Coffee, ...]
    last: LastTale | None


def lobby_view(carried: Any, preferences: Sequence[Preferences]) -> LobbyView:
    kept = None if carried is None else msgspec.convert(carried, Carried)
    table = [*preferences, *[{}] * (len(ROLES) - len(preferences))]
    order = casting.seating(table)
    roles = {seat: role_of(place) for place, seat in enumerate(order) if seat < len(preferences)}
    if len(preferences) > MOST_SEATS:
        # The lobby will be split into tables, so only the wishes are known.
        roles = {
            seat: role for seat, wish in enumerate(preferences) for role in ROLES if wish.get("role") == role
        }
    gnomes = []
    for at, role in enumerate(ROLES):
        old = kept.gnomes[at] if kept else None
        chosen = casting.nickname_for(role, [table[seat] for seat in order])
        nickname = Name(0, chosen[1]) if chosen else old.nickname if old else None
        seats = tuple(seat for seat in roles if roles[seat] == role)
        gnomes.append(Casting(role, seats, nickname, old.buddy if old else None, old.trinkets if old else ()))
    outvoted = tuple(seat for seat, role in roles.items() if table[seat].get("role", role) != role)
    return LobbyView(tuple(gnomes), outvoted, kept.menu if kept else (), kept.last if kept else None)


LOBBY = Lobby((Pick("role", ROLES), Text("nickname", NAME_LENGTH)), casting.seating, lobby_view)

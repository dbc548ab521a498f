"""Opens the room in which a person plays the daily deal. Each person gets one such room a day."""

import hmac
from collections.abc import Mapping
from typing import Any, Protocol

from core.engine import Chance, Level, Option, Scalar
from core.engine.errors import Conflict, Unfit
from core.games import GAMES
from core.results.daily import GAME, kind_for
from core.rooms.model.change import Change
from core.rooms.model.daily import Daily, SharedChance
from core.rooms.model.options import read_options
from core.rooms.model.room import Identity, Room, SeatState
from core.rooms.rules import match, membership
from core.rooms.runtime.service import Rooms
from core.storage.database import Clash
from core.storage.results.daily import DailyStore, NewTry, day_of

DAILY = Option("daily", False)
"""Asks for the daily deal among a new room's options. No room keeps it as one."""
OPPONENTS: tuple[Level, ...] = ("normal", "normal", "hard")


class Account(Identity, Protocol):
    @property
    def telegram_id(self) -> int | None: ...


async def open_daily(
    rooms: Rooms, person: Account, game: str = GAME, asked: Mapping[str, object] | None = None
) -> Room[Any]:
    """Starts today's deal, or takes the person back to the room in which they have started it."""
    options = _fixed_options(game, asked or {})
    store, daily = DailyStore(rooms.database), Daily(day_of(rooms.now()), kind_for(person.telegram_id))
    if (own := await store.try_of(person.id, daily.day)) is None:
        rooms.limits.rooms.spend(person.id)
        seed = await store.seed(daily.day, daily.kind, proposed=rooms.new_seed())
        claim = None if person.telegram_id is None else _digest(seed, person.telegram_id)
        # The room has a seed of its own as well, from which the secret of its recap comes.
        code, own_seed = await rooms.free_code(), rooms.new_seed()
        empty = Room[Any](code=code, game_name=GAME, seed=own_seed, options=options, daily=daily)
        change = Change(empty, rooms.now())
        _deal(change, person, seed)
        try:
            await rooms.registry.add(change, NewTry(person.id, daily.day, daily.kind, claim))
            return change.room
        except Clash:
            claimed = claim is not None and await store.is_claimed(daily.day, claim)
            if (own := await store.try_of(person.id, daily.day)) is None and not claimed:
                raise
    if own is None or own.room is None:
        raise Conflict("daily_played")
    return await rooms.join(own.room, person)


def _fixed_options(game: str, asked: Mapping[str, object]) -> dict[str, Scalar]:
    """Refuses any other game or option but the pace, on which nothing in the deal depends."""
    fixed = read_options(GAMES[GAME], {"laps": 1, "seconds": 0, "pace": asked.get("pace", "natural")})
    if game != GAME or read_options(GAMES[GAME], {**fixed, **asked}) != fixed:
        raise Unfit("daily_fixed")
    return fixed


def _deal(change: Change, person: Account, seed: str) -> None:
    """The opponents sit down first, so that the player's name and portrait cannot change who they are."""
    table = Chance(f"{seed}:table")
    cast = zip(table.shuffled(change.room.game.cast), table.shuffled(OPPONENTS), strict=False)
    change.set(seats=tuple(SeatState(character, level=level) for character, level in cast))
    membership.join(change, person.id, person.name, True, person.character)
    change.set(seats=table.shuffled(change.room.seats), host=person.id, shared_chance=SharedChance(seed))
    change.chance = Chance(f"{seed}:cards")
    match.start(change)


def _digest(seed: str, telegram_id: int) -> str:
    return hmac.digest(seed.encode(), f"account {telegram_id}".encode(), "sha256").hex()

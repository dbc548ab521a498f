"""Finds who typed the texts that a room carries on to its group's next game."""

from typing import Any

from core.accounts.name_history import NameHistory
from core.engine.redaction import quotes_in
from core.rooms.model.room import PersonId, Room
from core.storage.database import Database
from core.storage.erasure import ErasureStore


async def authors_of_carried(database: Database, room: Room[Any]) -> set[tuple[str, PersonId]]:
    """Returns each carried text that was typed in this room, paired with the person who typed it."""
    carried = {text for text, _ in quotes_in(room.carried, room.game.typed) if text}
    periods = await NameHistory.read(ErasureStore(database), room.code) if carried else ()
    return {(text, person) for each in periods for text in each.texts & carried for person in each.owners}

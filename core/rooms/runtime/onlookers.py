"""Guessing without joining, as the people in a group do. The room neither lists nor announces them."""

from core.rooms.model.room import Identity
from core.rooms.runtime.service import Rooms
from core.storage.database import Database


async def guess(
    rooms: Rooms, database: Database, code: str, person: Identity, slot: str, answer: str
) -> None:
    """The caller vouches that this person may see the room."""
    await rooms.guess(code, person, slot, answer)  # TEMPORARY

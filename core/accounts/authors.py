"""Finds who typed the texts that a room carries on to its group's next game."""

from typing import Any

from core.accounts.redaction import quotes_in
from core.accounts.stays import Stays
from core.rooms.model.room import PersonId, Room
from core.storage.database import Database


async def authors_of_carried(database: Database, room: Room[Any]) -> set[tuple[str, PersonId]]:
    """Returns each carried text that was typed in this room, paired with the person who typed it."""
    carried = {text for text, _ in quotes_in(room.carried, room.game.typed) if text}
    stays = await Stays.read(database, room.code) if carried else ()
    return {(text, person) for stay in stays for text in stay.texts & carried for person in stay.owners}

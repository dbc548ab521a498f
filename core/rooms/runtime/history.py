"""Reads a room's past events from the journal, keeping only those that the reader may hear."""

from collections.abc import AsyncIterator
from typing import Any

from msgspec import Struct

from core.engine import Event
from core.rooms.model.change import heard_by
from core.rooms.model.room import PersonId, Room
from core.rooms.runtime import serialization
from core.storage.journal import Journal

VERSIONS_A_PAGE = 200


class EventPage(Struct):
    events: list[tuple[int, Event]]
    """Each event comes with the version that it happened in."""
    next: int | None
    """The version after which the next page starts, or None if this is the last page."""


async def read_page(
    journal: Journal, room: Room[Any], person: PersonId | None, after: int, last: int
) -> EventPage:
    until = min(last, after + VERSIONS_A_PAGE)
    stored = await journal.events(room.code, after, until) if after < until else []
    return EventPage(
        heard_by(serialization.read_events(room, stored), person), until if until < last else None
    )


async def read_all(
    journal: Journal, room: Room[Any], person: PersonId | None, after: int, last: int
) -> AsyncIterator[tuple[int, Event]]:
    for start in range(after, last, VERSIONS_A_PAGE):
        for each in (await read_page(journal, room, person, start, last)).events:
            yield each

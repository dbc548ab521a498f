"""Changes a person's name and portrait, in their account and at every table that they are at."""

from functools import partial

from core.accounts.people import People, Person, ProfileChange
from core.engine.errors import NotFound, NotSaved
from core.rooms.model.room import PersonId
from core.rooms.rules import profiles
from core.rooms.runtime.serialization import UNREADABLE
from core.rooms.runtime.service import Rooms


async def change_profile(rooms: Rooms, people: People, person: PersonId, wanted: ProfileChange) -> Person:
    """The account is changed first. If a room then cannot be stored, asking again finishes the work."""
    if wanted.name is None and wanted.character is None:
        return await people.change_profile(person, wanted)
    rooms.limits.profiles.spend(person)
    changed = await people.change_profile(person, wanted)
    await show_at_tables(rooms, changed)
    return changed


async def show_at_tables(rooms: Rooms, person: Person) -> None:
    show = partial(profiles.update, person=person.id, name=person.name, character=person.character)
    # The oldest goes first, so that the person's tables are listed in the same order afterwards.
    for listing in reversed(await rooms.of(person.id)):
        try:
            await rooms.change(listing.code, show)
        except NotFound:
            pass  # The room has expired meanwhile.
        except NotSaved as refusal:
            if refusal.code not in UNREADABLE:
                raise

"""People as the bot last saw them, since every panel that is drawn needs its reader's language."""

from aiogram.types import User
from cachetools import TTLCache
from msgspec.structs import replace

from core.accounts.people import People, Person
from core.rooms.model.room import PersonId

FRESH_SECONDS = 60
"""A language chosen on the page reaches the panel with the next tap, or else after this long."""


class Contacts:
    def __init__(self, people: People) -> None:
        self._people = people
        self._seen: TTLCache[PersonId, Person] = TTLCache(50_000, FRESH_SECONDS)

    async def meet(self, user: User) -> Person:
        return self._keep(await self._people.from_telegram(user.id, user.full_name, user.language_code))

    async def get(self, person: PersonId) -> Person:
        # What was kept during the read is newer than the read.
        return self._seen.get(person) or self._seen.setdefault(person, await self._people.get(person))

    async def set_language(self, person: PersonId, language: str) -> Person:
        return self._keep(await self._people.set_language(person, language))

    def lose_touch(self, person: Person) -> None:
        """For someone about to be forgotten: no table that they are leaving may give them a new panel."""
        self._keep(replace(person, telegram_id=None))

    def drop(self, person: PersonId) -> None:
        self._seen.pop(person, None)

    def _keep(self, person: Person) -> Person:
        self._seen[person.id] = person
        return person

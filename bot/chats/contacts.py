"""Caches the people whom the bot talks to, since every panel that is rendered needs its reader's language."""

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
        """Returns the person behind a Telegram user, and creates them if they are new."""
        return self._keep(await self._people.from_telegram(user.id, user.full_name, user.language_code))

    async def get(self, person: PersonId) -> Person:
        # An entry that was added during the read is newer than what the read returns.
        return self._seen.get(person) or self._seen.setdefault(person, await self._people.get(person))

    async def set_language(self, person: PersonId, language: str) -> Person:
        return self._keep(await self._people.set_language(person, language))

    def hide_telegram_id(self, person: Person) -> None:
        """Keeps the tables that someone leaves while being forgotten from giving them a new panel."""
        self._keep(replace(person, telegram_id=None))

    def drop(self, person: PersonId) -> None:
        self._seen.pop(person, None)

    def _keep(self, person: Person) -> Person:
        self._seen[person.id] = person
        return person

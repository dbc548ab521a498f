"""Signs people in, as guests with a nickname or as Telegram users, and issues their tokens."""

import secrets
import time

from msgspec import Struct

from core.engine.errors import Forbidden, Unfit
from core.rooms.model.names import clean_name
from core.rooms.model.room import PersonId
from core.storage.database import Database
from core.storage.people import PersonStore, StoredPerson
from core.text import DEFAULT_LANGUAGE, Words, choose_language, words_in

LONGEST_NICKNAME = 64
SECRET_BYTES = 24


class Forgotten(Forbidden):
    """The person has asked to be forgotten since their id was noted."""


class Person(Struct, frozen=True):
    id: PersonId
    name: str
    language: str
    telegram_id: int | None

    @property
    def words(self) -> Words:
        return words_in(self.language)


class People:
    def __init__(self, database: Database) -> None:
        self._store = PersonStore(database)

    async def guest(self, nickname: str, language: str) -> Person:
        if len(nickname) > LONGEST_NICKNAME:
            raise Unfit("name_long", most=LONGEST_NICKNAME)
        if not (name := clean_name(nickname)):
            raise Unfit("name_blank")
        return _person(await self._store.add_guest(name, language, time.time()))

    async def from_telegram(self, telegram_id: int, full_name: str, language_code: str | None) -> Person:
        """Returns the person for a Telegram user, who is the same in the chat and in the Mini App.

        The first `language_code` that Telegram gives sets their language.
        """
        language = choose_language(language_code) if language_code else ""
        name = clean_name(full_name) or words_in(language or DEFAULT_LANGUAGE)("room-nameless")
        return _person(await self._store.put_telegram_user(telegram_id, name, language, time.time()))

    async def get(self, person: PersonId) -> Person:
        return _person(await self._store.get(person))

    async def set_language(self, person: PersonId, language: str) -> Person:
        return _person(await self._store.set_language(person, language))

    async def issue_token(self, person: PersonId) -> str:
        token = secrets.token_urlsafe(SECRET_BYTES)
        await self._store.add_token(person, token, time.time())
        return token

    async def bearer_of(self, token: str) -> Person | None:
        stored = await self._store.use_token(token, time.time())
        return _person(stored) if stored else None

    async def issue_handover(self, person: PersonId, code: str, expires_at: float) -> str:
        """Returns a secret that takes the person to a room in another browser, once. It cancels the last."""
        secret = secrets.token_urlsafe(SECRET_BYTES)
        await self._store.put_handover(person, code, secret, expires_at)
        return secret

    async def claim_handover(self, secret: str, now: float) -> tuple[PersonId, str] | None:
        """Uses the secret up, and returns its person and its room's code. Returns None if it is not valid."""
        return await self._store.take_handover(secret, now)


def _person(stored: StoredPerson | None) -> Person:
    if stored is None:
        raise Forgotten("not_joined")
    return Person(stored.id, stored.name, stored.language or DEFAULT_LANGUAGE, stored.telegram_id)

"""Signs people in, as guests with a nickname or as Telegram users, and issues their tokens."""

import secrets
import time

from msgspec import Struct

from core.engine.errors import Forbidden, Unfit
from core.rooms.model.names import clean_name
from core.rooms.model.portraits import PORTRAITS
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
    character: str | None = None
    """The portrait that they have chosen."""
    name_chosen: bool = False
    """Whether they have changed their name here. Until then, a Telegram user's follows Telegram."""

    @property
    def words(self) -> Words:
        return words_in(self.language)


class ProfileChange(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    name: str | None = None
    character: str | None = None
    language: str | None = None


class People:
    def __init__(self, database: Database) -> None:
        self._store = PersonStore(database)

    async def guest(self, nickname: str, language: str) -> Person:
        return _person(await self._store.add_guest(_checked_name(nickname), language, time.time()))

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
        return _person(await self._store.update(person, language=language))

    async def change_profile(self, person: PersonId, wanted: ProfileChange) -> Person:
        """Stores all of the change or, if a part is refused, none. No room hears of it."""
        fields: dict[str, str | bool] = {}
        if wanted.name is not None:
            fields.update(name=_checked_name(wanted.name), name_chosen=True)
        if wanted.character is not None:
            if wanted.character not in PORTRAITS:
                raise Unfit("unknown_character", known=", ".join(PORTRAITS))
            fields.update(character=wanted.character)
        if wanted.language is not None:
            fields.update(language=choose_language(wanted.language, (await self.get(person)).language))
        return _person(await (self._store.update(person, **fields) if fields else self._store.get(person)))

    async def follow_telegram(self, person: PersonId) -> None:
        """Lets the next call of `from_telegram` replace the name that they chose."""
        await self._store.update(person, name_chosen=False)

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


def _checked_name(typed: str) -> str:
    if len(typed) > LONGEST_NICKNAME:
        raise Unfit("name_long", most=LONGEST_NICKNAME)
    if not (name := clean_name(typed)):
        raise Unfit("name_blank")
    return name


def _person(stored: StoredPerson | None) -> Person:
    if stored is None:
        raise Forgotten("not_joined")
    language = stored.language or DEFAULT_LANGUAGE
    return Person(stored.id, stored.name, language, stored.telegram_id, stored.character, stored.name_chosen)

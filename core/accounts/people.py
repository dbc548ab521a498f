"""Who someone is: a guest with a nickname or a Telegram user, and the tokens that stand for them."""

import secrets
import time
from contextlib import suppress
from hashlib import sha256

from msgspec import Struct
from sqlmodel import Session, col, delete, select

from core.engine.errors import Forbidden, NotSaved, Unfit
from core.rooms.model.names import clean_name
from core.rooms.model.room import PersonId
from core.storage.database import Database
from core.storage.expiry import DAY
from core.storage.tables import HandoverRow, PersonRow, TokenRow
from core.text import DEFAULT_LANGUAGE, Words, choose_language, words_in

LONGEST_NICKNAME = 64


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
        self._database = database

    async def guest(self, nickname: str, language: str) -> Person:
        if len(nickname) > LONGEST_NICKNAME:
            raise Unfit("name_long", most=LONGEST_NICKNAME)
        if not (name := clean_name(nickname)):
            raise Unfit("name_blank")
        row = PersonRow(name=name, language=language, created_at=time.time())
        return await self._database.write(lambda session: _save(session, row))

    async def from_telegram(self, telegram_id: int, full_name: str, language_code: str | None) -> Person:
        """The same person in the chat and in the Mini App.

        The first `language_code` that Telegram gives counts. Until then the stored language is empty.
        """
        language = choose_language(language_code) if language_code else ""
        name = clean_name(full_name) or words_in(language or DEFAULT_LANGUAGE)("room-nameless")
        query = select(PersonRow).where(PersonRow.telegram_id == telegram_id)

        def meet(session: Session) -> Person:
            row = session.exec(query).first()
            row = row or PersonRow(
                name=name, language=language, telegram_id=telegram_id, created_at=time.time()
            )
            row.name, row.language = name, row.language or language
            return _save(session, row)

        known = await self._database.read(lambda session: session.exec(query).first())
        if known and known.name == name and (known.language or not language):
            return _person(known)
        return await self._database.write(meet)

    async def get(self, person: PersonId) -> Person:
        return _person(await self._database.read(lambda session: _row_of(session, person)))

    async def set_language(self, person: PersonId, language: str) -> Person:
        def update(session: Session) -> Person:
            row = _row_of(session, person)
            row.language = language
            return _save(session, row)

        return await self._database.write(update)

    async def issue_token(self, person: PersonId) -> str:
        token = secrets.token_urlsafe(24)
        row = TokenRow(digest=_digest(token), person=person, used_at=time.time())
        await self._database.write(lambda session: session.add(row))
        return token

    async def bearer_of(self, token: str) -> Person | None:
        query = select(PersonRow, TokenRow).join(TokenRow).where(TokenRow.digest == _digest(token))
        found = await self._database.read(lambda session: session.exec(query).first())
        if found is None:
            return None
        person, row = found
        if time.time() - row.used_at > DAY:
            row.used_at = time.time()
            with suppress(NotSaved):
                await self._database.write(lambda session: session.merge(row))
        return _person(person)

    async def issue_handover(self, person: PersonId, code: str, expires_at: float) -> str:
        """A secret that takes this person to a room in another browser, once. It cancels their last."""
        secret = secrets.token_urlsafe(24)
        row = HandoverRow(person=person, room=code, digest=_digest(secret), expires_at=expires_at)
        await self._database.write(lambda session: session.merge(row))
        return secret

    async def claim_handover(self, secret: str, now: float) -> tuple[PersonId, str] | None:
        """The person and the room. One statement, so that of two servers only one can succeed."""
        valid = delete(HandoverRow).filter_by(digest=_digest(secret)).where(col(HandoverRow.expires_at) > now)
        taken = valid.returning(col(HandoverRow.person), col(HandoverRow.room))
        row = await self._database.write(lambda session: session.exec(taken).first())
        return (row.person, row.room) if row else None


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _row_of(session: Session, person: PersonId) -> PersonRow:
    if (row := session.get(PersonRow, person)) is None:
        raise Forgotten("not_joined")
    return row


def _save(session: Session, row: PersonRow) -> Person:
    session.add(row)
    session.flush()
    return _person(row)


def _person(row: PersonRow) -> Person:
    assert row.id is not None
    return Person(row.id, row.name, row.language or DEFAULT_LANGUAGE, row.telegram_id)

"""Stores and fetches people, their tokens and their handover links. Secrets are stored only as hashes."""

from contextlib import suppress
from hashlib import sha256

from msgspec import Struct
from sqlmodel import Session, col, delete, select, update

from core.engine.errors import NotSaved
from core.storage.database import Database
from core.storage.expiry import DAY
from core.storage.tables import HandoverRow, PersonRow, TokenRow


class StoredPerson(Struct, frozen=True):
    id: int
    name: str
    language: str
    """Empty for a Telegram user whose language Telegram has not given yet."""
    telegram_id: int | None
    name_chosen: bool
    character: str | None


class PersonStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, person: int) -> StoredPerson | None:
        row = await self._database.read(lambda session: session.get(PersonRow, person))
        return _person(row) if row else None

    async def add_guest(self, name: str, language: str, now: float) -> StoredPerson:
        row = PersonRow(name=name, language=language, created_at=now)
        await self._database.write(lambda session: session.add(row))
        return _person(row)

    async def put_telegram_user(self, telegram_id: int, name: str, language: str, now: float) -> StoredPerson:
        """Adds the user, or fills in an empty language and updates a name that they have not chosen.

        It writes only on a change.
        """
        query = select(PersonRow).filter_by(telegram_id=telegram_id)

        def put(session: Session) -> PersonRow:
            row = session.exec(query.with_for_update()).first() or PersonRow(
                name=name, language=language, telegram_id=telegram_id, created_at=now
            )
            row.name, row.language = row.name if row.name_chosen else name, row.language or language
            session.add(row)
            return row

        known = await self._database.read(lambda session: session.exec(query).first())
        if known and (known.name_chosen or known.name == name) and (known.language or not language):
            return _person(known)
        return _person(await self._database.write(put))

    async def update(self, person: int, **fields: str | bool) -> StoredPerson | None:
        """Sets these fields of `StoredPerson`."""
        statement = update(PersonRow).filter_by(id=person).values(**fields).returning(PersonRow)
        row = await self._database.write(lambda session: session.scalar(statement))
        return _person(row) if row else None

    async def add_token(self, person: int, token: str, now: float) -> None:
        row = TokenRow(digest=_digest(token), person=person, used_at=now)
        await self._database.write(lambda session: session.add(row))

    async def use_token(self, token: str, now: float) -> StoredPerson | None:
        """Returns the token's owner. Once a day it records the use, which keeps the token from expiring."""
        is_token = col(TokenRow.digest) == _digest(token)
        query = select(PersonRow, TokenRow.used_at).join(TokenRow).where(is_token)
        found = await self._database.read(lambda session: session.exec(query).first())
        if found is None:
            return None
        row, used_at = found
        if now - used_at > DAY:
            statement = update(TokenRow).where(is_token).values(used_at=now)
            with suppress(NotSaved):
                await self._database.write(lambda session: session.exec(statement))
        return _person(row)

    async def put_handover(self, person: int, room: str, secret: str, expires_at: float) -> None:
        """Stores the person's handover link in place of any earlier one."""
        row = HandoverRow(person=person, room=room, digest=_digest(secret), expires_at=expires_at)
        await self._database.write(lambda session: session.merge(row))

    async def take_handover(self, secret: str, now: float) -> tuple[int, str] | None:
        """Deletes a valid link and returns its person and room, in one statement so that it works once."""
        valid = delete(HandoverRow).filter_by(digest=_digest(secret)).where(col(HandoverRow.expires_at) > now)
        taken = valid.returning(col(HandoverRow.person), col(HandoverRow.room))
        row = await self._database.write(lambda session: session.exec(taken).first())
        return (row.person, row.room) if row else None


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _person(row: PersonRow) -> StoredPerson:
    assert row.id is not None
    return StoredPerson(row.id, row.name, row.language, row.telegram_id, row.name_chosen, row.character)

"""Stores Telegram's updates, so that a crash neither loses one nor plays it twice."""

from collections.abc import Mapping

from msgspec import Struct
from sqlmodel import Session, col, delete, select, update

from core.storage.database import Database
from core.storage.tables import TypedRow, UpdateRow

REDELIVERY_SECONDS = 24 * 3600
"""Telegram keeps an unacknowledged update for this long."""


class StoredUpdate(Struct, frozen=True):
    id: int
    stored_at: float
    body: bytes | None
    """None once the update has been handled."""


class StoredUpdates:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, bodies: Mapping[int, bytes], now: float) -> None:
        """Stores updates by their ids. One that is stored already is left as it is."""

        def add(session: Session) -> None:
            session.exec(delete(UpdateRow).where(col(UpdateRow.stored_at) < now - REDELIVERY_SECONDS))
            known = session.exec(select(UpdateRow.id).where(col(UpdateRow.id).in_(bodies))).all()
            new = bodies.keys() - known
            session.add_all(UpdateRow(id=number, stored_at=now, body=bodies[number]) for number in new)

        await self._database.write(add)

    async def mark_handled(self, number: int) -> None:
        blank = update(UpdateRow).filter_by(id=number).values(body=None)
        await self._database.write(lambda session: session.exec(blank))

    async def recent(self, now: float) -> list[StoredUpdate]:
        """Returns the updates that Telegram might still deliver again, the oldest first."""
        query = select(UpdateRow.id, UpdateRow.stored_at, UpdateRow.body).where(
            UpdateRow.stored_at >= now - REDELIVERY_SECONDS
        )
        query = query.order_by(col(UpdateRow.stored_at), col(UpdateRow.id))
        return await self._database.read(lambda session: [StoredUpdate(*row) for row in session.exec(query)])

    async def bind_form(self, person: int, chat: int, message: int, form: str, now: float) -> str:
        """Stores the form that a typed message is played on, unless it has one. Returns the stored form."""

        def bind(session: Session) -> str:
            _drop_old_forms(session, now)
            if first := session.get(TypedRow, (person, chat, message)):
                return first.form
            session.add(TypedRow(person=person, chat=chat, message=message, form=form, stored_at=now))
            return form

        return await self._database.write(bind)

    async def bound_form(self, person: int, chat: int, message: int) -> str | None:
        query = select(TypedRow.form).filter_by(person=person, chat=chat, message=message)
        return await self._database.read(lambda session: session.exec(query).first())

    async def rebind_form(self, person: int, chat: int, message: int, form: str, now: float) -> None:
        """Stores the form that a typed message is played on, in place of any that it has."""

        def rebind(session: Session) -> None:
            _drop_old_forms(session, now)
            session.merge(TypedRow(person=person, chat=chat, message=message, form=form, stored_at=now))

        await self._database.write(rebind)


def _drop_old_forms(session: Session, now: float) -> None:
    session.exec(delete(TypedRow).where(col(TypedRow.stored_at) < now - REDELIVERY_SECONDS))

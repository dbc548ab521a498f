"""What the bot stores so that a crash neither loses one of Telegram's updates nor plays it twice."""

from collections.abc import Mapping, Sequence

from sqlalchemy import BigInteger, Double
from sqlmodel import Field, Session, SQLModel, col, delete, select, update

from core.storage.database import Database

REDELIVERY_SECONDS = 24 * 3600
"""Telegram keeps an unacknowledged update for this long."""


class UpdateRow(SQLModel, table=True):
    """An update that was acknowledged before it had been handled."""

    __tablename__ = "chat_update"

    id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    stored_at: float = Field(sa_type=Double, index=True)
    body: bytes | None
    """None once it is handled. The id stays, in case the acknowledgement never reached Telegram."""


class TypedRow(SQLModel, table=True):
    """The form that a typed message was played on. Unlike a button, a message carries no key."""

    __tablename__ = "chat_typed"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    chat: int = Field(primary_key=True, sa_type=BigInteger)
    message: int = Field(primary_key=True, sa_type=BigInteger)
    form: str
    stored_at: float = Field(sa_type=Double, index=True)


class StoredUpdates:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, bodies: Mapping[int, bytes], now: float) -> None:
        """`bodies` are by update id. One that is stored already is left as it is."""

        def add(session: Session) -> None:
            session.exec(delete(UpdateRow).where(col(UpdateRow.stored_at) < now - REDELIVERY_SECONDS))
            known = session.exec(select(UpdateRow.id).where(col(UpdateRow.id).in_(bodies))).all()
            new = bodies.keys() - known
            session.add_all(UpdateRow(id=number, stored_at=now, body=bodies[number]) for number in new)

        await self._database.write(add)

    async def mark_handled(self, number: int) -> None:
        blank = update(UpdateRow).filter_by(id=number).values(body=None)
        await self._database.write(lambda session: session.exec(blank))

    async def recent(self, now: float) -> Sequence[UpdateRow]:
        """The oldest first."""
        query = select(UpdateRow).where(UpdateRow.stored_at >= now - REDELIVERY_SECONDS)
        query = query.order_by(col(UpdateRow.stored_at), col(UpdateRow.id))
        return await self._database.read(lambda session: session.exec(query).all())

    async def first_form(self, typed: TypedRow) -> str:
        """Stores the row unless the message already has one, and gives the form that is then stored."""

        def bind(session: Session) -> str:
            expired = col(TypedRow.stored_at) < typed.stored_at - REDELIVERY_SECONDS
            session.exec(delete(TypedRow).where(expired))
            if first := session.get(TypedRow, (typed.person, typed.chat, typed.message)):
                return first.form
            session.add(typed)
            return typed.form

        return await self._database.write(bind)

"""One-time secrets that carry a person to a room in another browser."""

from sqlalchemy import Double
from sqlmodel import Field, Session, SQLModel, col, delete


class HandoverRow(SQLModel, table=True):
    """One for each person, so a new link cancels the last and none need be swept away."""

    __tablename__ = "handover"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    room: str = Field(foreign_key="room.code", ondelete="CASCADE", index=True)
    digest: str = Field(unique=True)
    expires_at: float = Field(sa_type=Double)


def claim(session: Session, digest: str, now: float) -> tuple[int, str] | None:
    """The person and the room. One statement, so that of two servers only one can succeed."""
    valid = (col(HandoverRow.digest) == digest) & (col(HandoverRow.expires_at) > now)
    taken = delete(HandoverRow).where(valid).returning(col(HandoverRow.person), col(HandoverRow.room))
    row = session.exec(taken).first()
    return (row.person, row.room) if row else None

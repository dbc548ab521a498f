"""The bot's part of the schema. Telegram's chat ids need 52 bits."""

import secrets

from sqlalchemy import BigInteger, Double, Index
from sqlmodel import Field, SQLModel


class GroupRow(SQLModel, table=True):
    __tablename__ = "chat_group"

    chat: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    title: str
    language: str
    circle: str = Field(default_factory=lambda: secrets.token_hex(16), index=True)
    """The secret that the group's statistics are kept under. Unlike its id, it never changes."""
    greeted: bool = False
    habits: bytes = b"{}"
    """For each game, the options that the group last used and what that game left to the next."""
    former_chat: int | None = Field(default=None, sa_type=BigInteger)
    """Its id before it became a supergroup."""
    language_known: bool = False
    """False while `language` is a guess, because Telegram has given the language of nobody in the group."""


class SubscriptionRow(SQLModel, table=True):
    """A room as one chat follows it."""

    __tablename__ = "chat_feed"
    __table_args__ = (Index("ix_chat_feed_behind", "settled", "live"),)

    chat: int = Field(primary_key=True, sa_type=BigInteger)
    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", index=True)
    topic: int | None = Field(sa_type=BigInteger)
    person: int | None = Field(foreign_key="person.id", ondelete="CASCADE", index=True)
    live: bool
    settled: bool
    """The game is over and the chat has been told all of it."""
    touched_at: float = Field(sa_type=Double)
    sent: bytes


class CallRow(SQLModel, table=True):
    """Someone who asked to be called to a group's next game."""

    __tablename__ = "chat_call"

    chat: int = Field(primary_key=True, sa_type=BigInteger)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)


class KeptTextRow(SQLModel, table=True):
    """A name that a person typed into a game and a group has kept. It outlives the room that it came from."""

    __tablename__ = "kept_text"

    circle: str = Field(primary_key=True)
    text: str = Field(primary_key=True)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)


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

"""Telegram's groups, and what each chat has been sent."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, String

revision = "chats"
down_revision = "rooms"


def upgrade() -> None:
    op.create_table(
        "chat_group",
        Column("chat", BigInteger, primary_key=True, autoincrement=False),
        Column("title", String, nullable=False),
        Column("language", String, nullable=False),
        Column("circle", String, nullable=False, index=True),
        Column("greeted", Boolean, nullable=False),
        Column("habits", LargeBinary, nullable=False),
    )
    op.create_table(
        "chat_feed",
        Column("chat", BigInteger, primary_key=True),
        Column("room", String, ForeignKey("room.code", ondelete="CASCADE"), primary_key=True, index=True),
        Column("topic", BigInteger),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), index=True),
        Column("live", Boolean, nullable=False),
        Column("settled", Boolean, nullable=False),
        Column("touched_at", Double, nullable=False),
        Column("sent", LargeBinary, nullable=False),
    )
    op.create_index("ix_chat_feed_behind", "chat_feed", ["settled", "live"])
    op.create_table(
        "chat_call",
        Column("chat", BigInteger, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
    )

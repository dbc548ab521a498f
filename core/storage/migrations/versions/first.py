"""The first stored format."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    text,
)

revision = "first"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "person",
        Column("id", Integer, primary_key=True),
        Column("name", String, nullable=False),
        Column("language", String, nullable=False),
        Column("telegram_id", BigInteger, unique=True),
        Column("created_at", Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "token",
        Column("digest", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("used_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "room",
        Column("code", String, primary_key=True),
        Column("game", String, nullable=False),
        Column("version", Integer, nullable=False),
        Column("status", String, nullable=False),
        Column("wake_at", Double),
        Column("changed_at", Double, nullable=False),
        Column("format", Integer, nullable=False),
        Column("snapshot", LargeBinary, nullable=False),
    )
    op.create_index("ix_room_idle", "room", ["status", "changed_at"])
    op.create_table(
        "change",
        Column("room", String, ForeignKey("room.code", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("chat", Boolean, nullable=False),
        Column("events", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_change_chat", "change", ["at"], sqlite_where=text("chat = 1"), postgresql_where=text("chat")
    )
    op.create_table(
        "member",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("room", String, ForeignKey("room.code", ondelete="CASCADE"), primary_key=True, index=True),
        Column("name", String, primary_key=True),
        Column("present", Boolean, nullable=False),
    )
    op.create_table(
        "link",
        Column("room", String, ForeignKey("room.code", ondelete="CASCADE"), primary_key=True),
        Column("kind", String, primary_key=True),
        Column("secret", String, nullable=False, unique=True),
    )
    op.create_table(
        "game",
        Column("secret", String, primary_key=True),
        Column("game", String, nullable=False),
        Column("circle", String),
        Column("finished_at", Double, nullable=False),
        Column("format", Integer, nullable=False),
        Column("story", LargeBinary, nullable=False),
    )
    op.create_table(
        "result",
        Column("game", String, ForeignKey("game.secret", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="SET NULL"), index=True),
        Column("name", String),
        Column("seat", Integer),
        Column("character", String),
        Column("won", Boolean, nullable=False),
        Column("score", Integer),
        Column("counts", JSON, nullable=False),
    )
    op.create_table(
        "standing",
        Column("circle", String, primary_key=True),
        Column("game", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("mu", Double),
        Column("sigma", Double),
        Column("counts", JSON, nullable=False),
    )
    op.create_table(
        "rivalry",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("circle", String, primary_key=True),
        Column("game", String, primary_key=True),
        Column("rival", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
        Column("stings", Integer, nullable=False),
    )
    op.create_table(
        "handover",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("room", String, ForeignKey("room.code", ondelete="CASCADE"), nullable=False, index=True),
        Column("digest", String, nullable=False, unique=True),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "chat_group",
        Column("chat", BigInteger, primary_key=True, autoincrement=False),
        Column("title", String, nullable=False),
        Column("language", String, nullable=False),
        Column("circle", String, nullable=False, index=True),
        Column("greeted", Boolean, nullable=False),
        Column("habits", LargeBinary, nullable=False),
        Column("former_chat", BigInteger),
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

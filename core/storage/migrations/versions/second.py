"""The second stored format."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    column,
    func,
    literal,
    select,
    table,
    true,
)

revision = "second"
down_revision = "first"


def upgrade() -> None:
    _add_heartbeat()
    _add_stored_updates()
    op.add_column("person", Column("menu_site", String))
    op.add_column("chat_call", Column("called_at", Double))
    op.add_column("result", Column("first_round", Integer))
    op.add_column("result", Column("last_round", Integer))
    op.create_table(
        "kept_text",
        Column("circle", String, primary_key=True),
        Column("text", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
    )


def _add_heartbeat() -> None:
    uptime = op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat_at", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.create_table(
        "long_gap",
        Column("ended_at", Double, primary_key=True),
        Column("seconds", Double, nullable=False),
    )
    # The last change to any room is the last time at which a server is known to have run.
    last_change = func.max(column("changed_at", Double))
    beat = select(literal(1), last_change, literal(0)).select_from(table("room")).having(func.count() > 0)
    op.execute(uptime.insert().from_select(["id", "beat_at", "downtime"], beat))


def _add_stored_updates() -> None:
    op.create_table(
        "chat_update",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("stored_at", Double, nullable=False, index=True),
        Column("body", LargeBinary),
    )
    op.create_table(
        "chat_typed",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("chat", BigInteger, primary_key=True),
        Column("message", BigInteger, primary_key=True),
        Column("form", String, nullable=False),
        Column("stored_at", Double, nullable=False, index=True),
    )
    op.add_column("chat_group", Column("language_known", Boolean, nullable=False, server_default=true()))

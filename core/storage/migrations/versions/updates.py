"""Telegram's unhandled updates, the forms that typed messages were played on, and unknown languages."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, String, true

revision = "updates"
down_revision = "result_rounds"


def upgrade() -> None:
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

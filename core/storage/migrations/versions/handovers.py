"""One-time links into another browser."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String

revision = "handovers"
down_revision = "chats"


def upgrade() -> None:
    op.create_table(
        "handover",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("room", String, ForeignKey("room.code", ondelete="CASCADE"), nullable=False, index=True),
        Column("digest", String, nullable=False, unique=True),
        Column("expires_at", Double, nullable=False),
    )

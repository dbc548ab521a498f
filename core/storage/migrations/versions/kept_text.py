"""Who typed the names that a group keeps."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, String

revision = "kept_text"
down_revision = "updates"


def upgrade() -> None:
    op.create_table(
        "kept_text",
        Column("circle", String, primary_key=True),
        Column("text", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
    )

"""Adds the servers' heartbeat."""

from alembic import op
from sqlalchemy import Column, Double, Integer, column, func, literal, select, table

revision = "uptime"
down_revision = "first"


def upgrade() -> None:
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

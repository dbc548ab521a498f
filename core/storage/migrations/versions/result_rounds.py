"""Adds the rounds for which a person had their seat."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "result_rounds"
down_revision = "uptime"


def upgrade() -> None:
    op.add_column("result", Column("first_round", Integer))
    op.add_column("result", Column("last_round", Integer))

"""Alembic's entry point. `Database.migrate` supplies the connection."""

from alembic import context

from core.storage.tables import SCHEMA
from core.storage.telegram import (
    updates,  # noqa: F401  (Importing them adds their tables to the schema.)
)

context.configure(connection=context.config.attributes["connection"], target_metadata=SCHEMA)
with context.begin_transaction():
    context.run_migrations()

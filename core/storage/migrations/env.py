"""Alembic's entry point. `Database.migrate` supplies the connection."""

from alembic import context

from core.storage.tables import SCHEMA
from core.storage.telegram import tables  # noqa: F401  (Importing them adds them to the schema.)

context.configure(connection=context.config.attributes["connection"], target_metadata=SCHEMA)
with context.begin_transaction():
    context.run_migrations()

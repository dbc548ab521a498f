"""Alembic's entry point. `Database.migrate` supplies the connection."""

from alembic import context

from core.storage.tables import SCHEMA

context.configure(connection=context.config.attributes["connection"], target_metadata=SCHEMA)
with context.begin_transaction():
    context.run_migrations()

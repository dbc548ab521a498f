"""Brings a database's schema up to the latest revision."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from core.storage.faults import NewerData

MIGRATIONS = Path(__file__).parent


def upgrade(connection: Connection, migrations: Path) -> None:
    check_not_newer(connection, migrations)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, "head")


def check_not_newer(connection: Connection, migrations: Path = MIGRATIONS) -> None:
    """Raises `NewerData` if the database is at a revision that this release does not have."""
    known = {script.revision for script in ScriptDirectory(migrations).walk_revisions()}
    if not set(MigrationContext.configure(connection).get_current_heads()) <= known:
        raise NewerData

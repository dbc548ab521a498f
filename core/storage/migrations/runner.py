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
    if check_revision(connection, migrations):
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, "head")


def check_revision(connection: Connection, migrations: Path = MIGRATIONS) -> bool:
    """Returns whether the schema is the latest. Raises `NewerData` for a revision that this release lacks."""
    scripts = ScriptDirectory(migrations)
    current = set(MigrationContext.configure(connection).get_current_heads())
    if not current <= {script.revision for script in scripts.walk_revisions()}:
        raise NewerData
    return current == set(scripts.get_heads())

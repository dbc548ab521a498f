import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect
from sqlmodel import SQLModel

from core.storage.migrations.runner import MIGRATIONS
from tests.support.table import Table


@pytest.mark.on_both_databases
def test_the_migrations_build_the_schema_that_the_code_expects(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_every_foreign_key_has_a_name_and_an_index_for_its_cascade(database):
    schema = inspect(database.engine)
    for table in schema.get_table_names():
        leading = {index["column_names"][0] for index in schema.get_indexes(table)}
        leading.add(schema.get_pk_constraint(table)["constrained_columns"][0])
        for key in schema.get_foreign_keys(table):
            assert key["name"]
            assert key["constrained_columns"][0] in leading


@pytest.fixture
def migrate_with(database, tmp_path):
    """Runs one more migration, made of these lines."""

    def migrate_with(*lines):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        latest = ScriptDirectory(folder).get_current_head()
        head = f"from alembic import op\nrevision, down_revision = 'next', {latest!r}\ndef upgrade():"
        (folder / "versions/next.py").write_text("\n    ".join([head, *lines]))
        database.migrate(folder)

    return migrate_with


async def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_refer_to_it(
    rooms, people, clock, migrate_with
):
    table = await Table(rooms, people, clock).start()
    history = await table.events()
    migrate_with("with op.batch_alter_table('room', recreate='always'): pass")
    assert await table.events() == history


@pytest.mark.on_both_databases
def test_a_migration_that_fails_changes_nothing(database, migrate_with):
    with pytest.raises(ZeroDivisionError):
        migrate_with("op.drop_table('rivalry')", "1 / 0")
    assert inspect(database.engine).has_table("rivalry")

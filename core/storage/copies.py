"""Backs up and restores a SQLite database, and moves one into PostgreSQL."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from sqlalchemy import MetaData, NullPool, create_engine, delete, func, insert, select

from core.storage.database import Database
from core.storage.faults import NewerData
from core.storage.migrations.runner import check_revision
from core.storage.sqlite.files import INDEX, LOG, RESCUED, beside, match_owner, read_only, write_copy

ROWS_AT_ONCE = 1000
HEARTBEAT_TABLES = "uptime", "long_gap"
"""Any server that has run on a database has written to these, so they do not count as data."""


class NotEmpty(Exception):
    """The target of a move already holds data."""


def back_up(database: Path, copy: Path) -> None:
    """Writes a consistent copy of a SQLite file, even while a server is writing to it."""
    with closing(read_only(database)) as connection:
        write_copy(connection, copy)


def restore(backup: Path, database: Path) -> Path | None:
    """Replaces a stopped database with a backup. Returns the folder that keeps what was there."""
    database = database.resolve()
    staged = beside(database, "-new")
    staged.unlink(missing_ok=True)
    back_up(backup, staged)
    engine = create_engine("sqlite://", creator=lambda: read_only(staged), poolclass=NullPool)
    try:
        with engine.connect() as copy:
            check_revision(copy)
    except NewerData:
        staged.unlink()
        raise
    match_owner(staged, database)
    others = [path for end in (LOG, INDEX, RESCUED) if (path := beside(database, end)).exists()]
    kept = None
    if database.exists() or others:
        kept = Path(mkdtemp(prefix=f"{database.name}-replaced-", dir=database.parent))
        # It is copied and not moved, so that a crash here cannot leave what looks like a first start.
        if database.exists():
            shutil.copy2(database, kept)
        for path in others:
            path.replace(kept / path.name)
    staged.replace(database)
    return kept


def move(source: Database, target: Database) -> int:
    """Copies every row of a migrated SQLite database into an empty PostgreSQL one, all or nothing."""
    target.migrate()
    schema = MetaData()
    schema.reflect(target.engine, only=lambda name, _: name != "alembic_version")
    copied = 0
    with source.engine.connect() as reader, target.engine.begin() as writer:
        for table in schema.sorted_tables:
            if table.name in HEARTBEAT_TABLES:
                writer.execute(delete(table))
            elif writer.execute(select(table).limit(1)).first():
                raise NotEmpty
            for rows in reader.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
                writer.execute(insert(table), [dict(row) for row in rows])
                copied += len(rows)
        # The last id handed out may have been deleted since, and rooms still remember it.
        for name, last in reader.exec_driver_sql("SELECT name, seq FROM sqlite_sequence"):
            writer.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))
    return copied

"""Copies of a whole installation."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, func, insert, select

from core.storage.database import Database

ROWS_AT_ONCE = 1000


class NotEmpty(Exception):
    pass


def back_up(database: Path, copy: Path) -> None:
    """One moment's state of a SQLite file that a server may be writing to."""
    copy.touch(mode=0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("VACUUM INTO ?", (str(copy),))
    except BaseException:
        copy.unlink()
        raise


def move(source: Database, target: Database) -> int:
    """Copies every row into an empty PostgreSQL database, all or nothing, and counts them."""
    source.migrate()
    target.migrate()
    schema = MetaData()
    schema.reflect(target.engine, only=lambda name, _: name != "alembic_version")
    copied = 0
    with source.engine.connect() as reader, target.engine.begin() as writer:
        for table in schema.sorted_tables:
            if writer.execute(select(table).limit(1)).first():
                raise NotEmpty
            for rows in reader.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
                writer.execute(insert(table), [dict(row) for row in rows])
                copied += len(rows)
        # The last id handed out may have been deleted since, and rooms still remember it.
        for name, last in reader.exec_driver_sql("SELECT name, seq FROM sqlite_sequence"):
            writer.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))
    return copied

"""SQLite's maintenance statements.

`secure_delete` zeroes what is deleted, but a row that once moved to another page can leave a copy in the
unused part of the first. Only VACUUM removes such copies. A file's `user_version` is 1 after a VACUUM. While
one is due, it is minus the hour since 1970 in which it was asked for, or 0 in a file that has never had one.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

_HOUR = 60 * 60
CHECKPOINT_WAIT_MS = 20
"""A checkpoint keeps writers out for as long as it waits for readers, so it waits only briefly."""


def read_pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())


@contextmanager
def busy_timeout(connection: Connection, milliseconds: int) -> Iterator[None]:
    """Changes how long the connection waits for a lock, for the length of the block."""
    usual = read_pragma(connection, "busy_timeout")
    connection.exec_driver_sql(f"PRAGMA busy_timeout={milliseconds}")
    try:
        yield
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={usual}")


def request_vacuum(connection: Connection, now: float) -> None:
    if vacuum_due_since(connection) is None:
        connection.exec_driver_sql(f"PRAGMA user_version={-int(now // _HOUR)}")


def vacuum_due_since(connection: Connection) -> float | None:
    version = read_pragma(connection, "user_version")
    return None if version > 0 else -version * _HOUR


def vacuum(connection: Connection) -> None:
    """Rewrites the whole file, which keeps every writer out and needs the space for a second copy."""
    connection.exec_driver_sql("VACUUM")
    connection.exec_driver_sql("PRAGMA user_version=1")


def checkpoint(connection: Connection, mode: str) -> bool:
    """Copies the write-ahead log into the main file. Returns False if another connection prevented it."""
    return not connection.exec_driver_sql(f"PRAGMA wal_checkpoint({mode})").one().busy


def try_to_empty_log(connection: Connection) -> bool:
    """Truncates the write-ahead log without holding writers up. Returns False if a reader prevented it."""
    # The passive checkpoint does most of the copying, and keeps no writer out.
    checkpoint(connection, "PASSIVE")
    with busy_timeout(connection, CHECKPOINT_WAIT_MS):
        return checkpoint(connection, "TRUNCATE")

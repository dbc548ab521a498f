"""Opening the database from the command line, with every fault put as one line."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import make_url
from sqlalchemy.exc import DBAPIError

from core.storage.database import Database, NewerData
from webapp.settings import BadSetting


def place_of(url: str) -> str:
    """Where the data lives, without a password."""
    return str(Database(url).file or make_url(url).set(query={}))


@contextmanager
def database_faults(url: str) -> Iterator[None]:
    try:
        yield
    except NewerData:
        raise BadSetting(
            f"DATABASE_URL: a newer Nottingham wrote {place_of(url)}. Upgrade this one."
        ) from None
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise BadSetting(
            f"DATABASE_URL: cannot use {place_of(url)} ({cause}). Check it, or name another."
        ) from None


@contextmanager
def sole_use(url: str) -> Iterator[None]:
    """Rooms live in one server's memory, and SQLite cannot tell a second server that they have changed."""
    if (file := Database(url).file) is None:
        yield
        return
    lock = FileLock(f"{file.resolve()}-lock", blocking=False)
    with database_faults(url):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise BadSetting(
                f"DATABASE_URL: another Nottingham is using {file}. Stop it; several need PostgreSQL."
            ) from None
    try:
        yield
    finally:
        lock.release()

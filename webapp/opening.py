"""Opening the database from the command line, with every fault put as one line."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import make_url
from sqlalchemy.exc import DBAPIError

from core.storage.database import Database, NewerData
from webapp.settings import BadSetting

_MAKE_WRITABLE = "Let this user write to the file and its folder, or name another."
_SQLITE_CURES = {
    sqlite3.SQLITE_READONLY: _MAKE_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: _MAKE_WRITABLE,
    sqlite3.SQLITE_CORRUPT: "Restore a backup.",
    sqlite3.SQLITE_FULL: "Free some space.",
}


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
        cause = getattr(error, "orig", error)
        reason = getattr(cause, "strerror", None) or str(cause).partition("\n")[0]
        raise BadSetting(f"DATABASE_URL: cannot use {place_of(url)} ({reason}). {_cure(cause)}") from None


def _cure(cause: object) -> str:
    if isinstance(cause, sqlite3.Error):
        return _SQLITE_CURES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, "Check it, or name another.")
    if isinstance(cause, OSError):
        return _MAKE_WRITABLE
    return "Check the address and the password, and that PostgreSQL is running."


def check_writable(file: Path) -> None:
    """SQLite keeps files of its own beside the database. The first start makes a missing folder."""
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    if not os.access(folder, os.W_OK) or (file.exists() and not os.access(file, os.W_OK)):
        raise PermissionError(errno.EACCES, "Permission denied")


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

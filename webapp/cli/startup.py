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

from core.storage.database import Database
from core.storage.faults import NewerData, Unusable, cure_for, reason_for
from core.storage.sqlite.files import INDEX, LOG, beside
from webapp.config.settings import BadSetting

_LOCK = "-lock"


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
    except Unusable as fault:
        raise BadSetting(f"DATABASE_URL: {fault}") from None
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = getattr(error, "orig", error)
        reason = reason_for(cause)
        raise BadSetting(f"DATABASE_URL: cannot use {place_of(url)} ({reason}). {cure_for(cause)}") from None


def check_writable(file: Path) -> None:
    """SQLite keeps files of its own beside the database. The first start makes a missing folder."""
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    if not os.access(folder, os.W_OK) or (file.exists() and not os.access(file, os.W_OK)):
        raise PermissionError(errno.EACCES, "Permission denied")


def check_still_served(file: Path) -> None:
    """A running server always has all three files. Opening them without one could damage the others."""
    missing = [path for end in ("", LOG, INDEX) if not (path := beside(file, end)).exists()]
    if missing and beside(file, _LOCK).exists():
        try:
            with FileLock(beside(file, _LOCK), blocking=False):
                pass
        except Timeout:
            raise Unusable(
                f"a server is running, but {missing[0]} is gone, so it can store nothing. "
                "Do what its log says, and restart it."
            ) from None


@contextmanager
def sole_use(url: str) -> Iterator[None]:
    """Rooms live in one server's memory, and SQLite cannot tell a second server that they have changed."""
    if (file := Database(url).file) is None:
        yield
        return
    lock = FileLock(beside(file, _LOCK), blocking=False)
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

"""A SQLite database as files on disk: making, checking and copying them."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from core.storage.faults import RESTORE, Unusable

LOG, INDEX = "-wal", "-shm"
RESCUED, RESCUED_LOG = "-rescued", "-wal-rescued"
"""What a server saved when the files were deleted or replaced under it."""

_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


def beside(file: Path, suffix: str) -> Path:
    """SQLite follows a symbolic link before it names its other files."""
    return Path(f"{file.resolve()}{suffix}")


def create(file: Path) -> None:
    """The file appears with its header already written, so an empty one is never a first start's."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    new = beside(file, "-new")
    new.unlink(missing_ok=True)
    new.touch(mode=0o600)
    with closing(sqlite3.connect(new)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
    new.replace(file.resolve())


def holds_data(file: Path) -> bool:
    """Reads the whole database. False means a first start, and anything unsound raises `Unusable`."""
    if (rescued := beside(file, RESCUED)).exists():
        raise Unusable(
            f"{file} was deleted or replaced under a running server, which saved its data. "
            f"Run `nottingham restore {rescued}`, or move that file away to go on without it."
        )
    if not file.exists():
        if _has_log(file):
            log = beside(file, LOG)
            raise Unusable(f"{file} is missing. {RESTORE} To start with no data, delete {log}.")
        return False
    if not file.stat().st_size:
        raise Unusable(f"{file} has been emptied. {RESTORE} To start with no data, delete the file.")
    try:
        return check_contents(file)
    except Unusable as fault:
        raise Unusable(f"{file} {fault}. {RESTORE}") from None


def check_contents(file: Path) -> bool:
    """Whether it has any tables. The message of `Unusable` is here only a predicate: "is damaged"."""
    # SQLite would take an empty file for a new database, and delete the log beside it.
    if not (size := file.stat().st_size):
        raise Unusable("is empty")
    try:
        with closing(read_only(file)) as connection:
            [(page_size,)] = connection.execute("PRAGMA page_size")
            [(pages,)] = connection.execute("PRAGMA page_count")
            sound = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            ours = {"alembic_version", "room"} <= tables and bool(
                connection.execute("SELECT 1 FROM alembic_version").fetchall()
            )
    except UnicodeError:
        sound = False
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF not in _DAMAGE:
            raise
        sound = False
    # A checkpoint that met a full disk may have left part of a page, which the log still holds.
    if not sound or (size % page_size and not _has_log(file)):
        raise Unusable("is damaged, or is not a database")
    if not ours and pages > 1:
        raise Unusable("does not hold Nottingham's tables")
    return ours


def read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)


def write_copy(source: sqlite3.Connection, copy: Path) -> None:
    """A new file, checked and on disk, or no file at all."""
    copy.touch(mode=0o600, exist_ok=False)
    try:
        source.execute("VACUUM INTO ?", (str(copy.absolute()),))
        if not check_contents(copy):
            raise Unusable("holds no data")
        with copy.open("r+b") as written:
            os.fsync(written.fileno())
    except BaseException:
        copy.unlink()
        raise


def _has_log(file: Path) -> bool:
    log = beside(file, LOG)
    return log.exists() and log.stat().st_size > 0

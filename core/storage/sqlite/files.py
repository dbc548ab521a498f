"""Creates, checks and copies the files of a SQLite database."""

import errno
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from core.storage.faults import RESTORE, Unusable

LOG, INDEX = "-wal", "-shm"
RESCUED = "-rescued"
"""The suffix of what a server saves when the files are deleted or replaced under it."""
LEAST_FREE_BYTES = 1024 * 1024

_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


def beside(file: Path, suffix: str) -> Path:
    """Returns the path of a companion file. Like SQLite, it follows a symbolic link first."""
    return Path(f"{file.resolve()}{suffix}")


def create(file: Path) -> None:
    """Creates the file with its header already written, so that an empty file always means lost data."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    new = beside(file, "-new")
    new.unlink(missing_ok=True)
    new.touch(mode=0o600)
    with closing(sqlite3.connect(new)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
    new.replace(file.resolve())


def holds_data(file: Path) -> bool:
    """Checks the whole database. Returns False before a first start. Raises `Unusable` for any damage."""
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
    """Returns whether the file has tables. It raises `Unusable` with words to follow the file's name."""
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


def check_writable(file: Path) -> None:
    """Raises `OSError` unless this user can write the file and the companion files in its folder."""
    if not os.access(_existing_folder(file.absolute()), os.W_OK) or (
        file.exists() and not os.access(file, os.W_OK)
    ):
        raise PermissionError(errno.EACCES, "Permission denied")


def check_free_space(file: Path) -> None:
    """Raises `OSError` on a full disk, where a few writes would still succeed by reusing the log's space."""
    if shutil.disk_usage(_existing_folder(file.resolve())).free < LEAST_FREE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def match_owner(new: Path, database: Path) -> None:
    """Gives a file that root has made to the database's owner, since the server may run as that user."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        os.chown(new, owner.st_uid, owner.st_gid, follow_symlinks=False)


def read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)


def write_copy(source: sqlite3.Connection, copy: Path) -> None:
    """Writes a copy to a new file, checks it and syncs it to disk. On any failure it leaves no file."""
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


def _existing_folder(file: Path) -> Path:
    return next(folder for folder in file.parents if folder.exists())


def _has_log(file: Path) -> bool:
    log = beside(file, LOG)
    return log.exists() and log.stat().st_size > 0

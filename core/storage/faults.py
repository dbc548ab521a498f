"""Describes a database's errors to the operator: the reason for each, and what to do about it."""

import errno
import logging
import sqlite3

from cachetools import TTLCache
from sqlalchemy.exc import DBAPIError

log = logging.getLogger(__name__)

REPEAT_SECONDS = 60
DRIVER_ERRORS = DBAPIError, sqlite3.Error, OSError
"""What using a database can raise because of the database, its disk or the network."""

RESTORE = "Restore a backup with `nottingham restore FILE`."
_MAKE_WRITABLE = "Let this user write to the file and its folder, or name another."
_FREE_SPACE = "Free some space on its disk."
_RELEASE = "Stop the other program that holds its lock."
_ADVICE: dict[object, str] = {
    sqlite3.SQLITE_BUSY: _RELEASE,
    sqlite3.SQLITE_READONLY: _MAKE_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: _MAKE_WRITABLE,
    sqlite3.SQLITE_CORRUPT: f"It is damaged. {RESTORE}",
    sqlite3.SQLITE_NOTADB: f"It is damaged, or is another kind of file. {RESTORE}",
    sqlite3.SQLITE_FULL: _FREE_SPACE,
    sqlite3.SQLITE_IOERR: "Check that its disk works and has free space.",
    # PostgreSQL's SQLSTATE codes.
    "25006": "Name a server that is not read-only, or turn default_transaction_read_only off.",
    "42501": "Grant this user the right to create and change tables.",
    "53100": _FREE_SPACE,
    "55P03": _RELEASE,
    "XX001": "It is damaged. Restore a backup with pg_restore.",
    "XX002": "An index is damaged. Run REINDEX DATABASE.",
}


class Unusable(Exception):
    """The database must not be used. The message is one line that gives the cause and what to do."""


class NewerData(Exception):
    """A later release has written this database."""


def reason_for(error: object) -> str:
    """Returns only the first line of the message, since PostgreSQL's details can quote a row."""
    error = _cause(error)
    return getattr(error, "strerror", None) or str(error).partition("\n")[0]


def advice_for(error: object) -> str:
    if is_full(error):
        return _FREE_SPACE
    if isinstance(error, OSError):
        return _MAKE_WRITABLE
    if isinstance(_cause(error), sqlite3.Error):
        return _ADVICE.get(_code(error), "Check it, or name another.")
    return _ADVICE.get(_code(error), "Check the address and the password, and that PostgreSQL is running.")


def is_full(error: object) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return _code(error) in (sqlite3.SQLITE_FULL, "53100")


def _cause(error: object) -> object:
    return error.orig if isinstance(error, DBAPIError) else error


def _code(error: object) -> object:
    error = _cause(error)
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF
    return getattr(error, "sqlstate", None)


class OutageLog:
    """Logs each cause of failure at most once a minute, and the first write that succeeds after it."""

    def __init__(self) -> None:
        self._logged: TTLCache[str, None] = TTLCache(100, REPEAT_SECONDS)
        self._failing = False

    def failed(self, error: object) -> None:
        if (reason := reason_for(error)) not in self._logged:
            self._logged[reason], self._failing = None, True
            log.error("The database failed (%s). %s", reason, advice_for(error))

    def stored(self) -> None:
        if self._failing:
            self._failing = False
            log.info("The database has stored a write again.")

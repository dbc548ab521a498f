"""Notices when a SQLite database's files are deleted, emptied or replaced while they are open.

SQLite goes on committing to files that a restart would not find. Deletion and renaming show as another
inode. A write in place is told from SQLite's own by the WAL index, in which every connection of any
program records its commits and checkpoints: https://sqlite.org/walformat.html
"""

import logging
import os
import sqlite3
import struct
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from core.storage.faults import RESTORE, Unusable, reason_for
from core.storage.sqlite.files import INDEX, LOG, RESCUED, beside, write_copy

log = logging.getLogger(__name__)

_INDEX_LAYOUT = struct.Struct("=8xI2xHI12x8s56xI28xI")
_LOG_HEADER, _FRAME_HEADER, _SALT_AT = 32, 24, 16


class _Fault(NamedTuple):
    description: str
    overwritten: bool
    """Whether the contents of the open files have changed, rather than only their names."""


class _Index(NamedTuple):
    """The fields of the WAL index's header that show commits and checkpoints."""

    commits: int
    page_size: int
    frames: int
    salt: bytes
    checkpointed: int
    checkpoint_goal: int

    @property
    def checkpoint(self) -> tuple[bytes, int, int]:
        return self.salt, self.checkpointed, self.checkpoint_goal


class FileGuard:
    """It uses the writer's connection, so every method but `in_place` needs the writer's lock."""

    def __init__(self, file: Path, connection: sqlite3.Connection) -> None:
        self.fault: str | None = None
        """Once this is set, nothing is read or stored until a restart."""
        self._connection = connection
        self._file, self._log, self._index = (beside(file, suffix) for suffix in ("", LOG, INDEX))
        self._paths = file.absolute(), self._log, self._index
        self._opened = [path.stat() for path in self._paths]
        self._log_fd, self._index_fd = os.open(self._log, os.O_RDWR), os.open(self._index, os.O_RDONLY)
        self._last = self._read_index(), self._file.stat()
        self._unsaved = False
        """Whether a rescue failed and should be tried again before closing."""

    def check(self) -> None:
        """Raises `Unusable` unless a restart would find every commit, or `OSError` if it cannot tell."""
        if self.fault is None and (found := self._find_fault()):
            self.fault = f"{found.description} under the running server, so nothing more is stored."
            log.critical("%s %s", self.fault, self._rescue(found.overwritten))
        if self.fault:
            raise Unusable(self.fault)

    def in_place(self) -> bool:
        """Tells whether a new connection would open the same files."""
        return self.fault is None and all(self._stat_all())

    def before_closing(self) -> None:
        """Saves deleted files while the writer's connection can still read them."""
        if self._unsaved:
            log.critical("%s", self._save())
        with suppress(Unusable, OSError):
            self.check()

    def close(self) -> None:
        """Call it after closing SQLite's connections: closing a descriptor drops the locks on its file."""
        os.close(self._log_fd)
        os.close(self._index_fd)

    def _find_fault(self) -> _Fault | None:
        # The index is read before the files, and again on suspicion, since a checkpoint may be running.
        try:
            index = self._read_index()
        except struct.error:
            self._stop_without_the_index()
        stats = main, wal, _ = self._stat_all()
        last_index, last_main = self._last
        if index.commits < last_index.commits:
            if main and wal and not _written(main, last_main) and self._log_matches(last_index, wal):
                self._stop_without_the_index()
            return _Fault(f"{self._index} was overwritten", overwritten=True)
        if main and _written(main, last_main):
            idle = last_index.checkpointed == last_index.checkpoint_goal
            if not main.st_size or (idle and self._read_index().checkpoint == last_index.checkpoint):
                return _Fault(f"{self._file} was emptied or overwritten", overwritten=True)
        if index.frames and not self._log_matches(index, wal) and self._read_index().salt == index.salt:
            return _Fault(f"{self._log} was emptied or overwritten", overwritten=True)
        if not (main and all(stats)):
            return _Fault(f"{self._paths[stats.index(None)]} was deleted or replaced", overwritten=False)
        self._last = index, main
        return None

    def _stop_without_the_index(self) -> NoReturn:
        """A restart rebuilds the index from the log. Closing with a wrong one could crash or drop the log."""
        log.critical("%s was overwritten under the running server, which stops. Start it again.", self._index)
        os._exit(1)

    def _log_matches(self, index: _Index, wal: os.stat_result | None) -> bool:
        size = (wal or os.fstat(self._log_fd)).st_size
        needed = _LOG_HEADER + index.frames * (_FRAME_HEADER + index.page_size)
        return size >= needed and _read_at(self._log_fd, len(index.salt), _SALT_AT) == index.salt

    def _read_index(self) -> _Index:
        return _Index._make(_INDEX_LAYOUT.unpack(_read_at(self._index_fd, _INDEX_LAYOUT.size, 0)))

    def _stat_all(self) -> list[os.stat_result | None]:
        """Returns the status of the main file, the log and the index, with None for one that is gone."""
        return [_stat_if_same(path, opened) for path, opened in zip(self._paths, self._opened, strict=True)]

    def _rescue(self, overwritten: bool) -> str:
        """Saves what the open files still hold, and returns advice for the operator."""
        main, wal, index = self._stat_all()
        checkpointed = not overwritten and self._checkpoint()
        advice = "No move was lost. Restart the server." if main and checkpointed else self._save()
        # SQLite would apply this log to whatever file now has the database's name, and so damage it.
        with suppress(OSError):
            if overwritten:
                self._unsaved = False
                os.ftruncate(self._log_fd, 0)
            if overwritten or checkpointed or not main:
                for path, ours in (self._log, wal), (self._index, index):
                    if ours:
                        path.unlink()
        return advice

    def _checkpoint(self) -> bool:
        try:
            [(busy, _, _)] = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error:
            return False
        return not busy

    def _save(self) -> str:
        rescued, unfinished = beside(self._file, RESCUED), beside(self._file, f"{RESCUED}-new")
        try:
            rescued.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            unfinished.unlink(missing_ok=True)
            write_copy(self._connection, unfinished)
            unfinished.replace(rescued)
        except (OSError, sqlite3.Error, Unusable) as error:
            self._unsaved = True
            return f"Its data could not be saved ({reason_for(error)}). Stop the server. {RESTORE}"
        self._unsaved = False
        return f"What it held is saved. Stop the server, run `nottingham restore {rescued}`, and start it."


def _read_at(descriptor: int, size: int, offset: int) -> bytes:
    if sys.platform == "win32":
        raise NotImplementedError("Windows lets no open file be replaced, so it needs no guard.")
    return os.pread(descriptor, size, offset)


def _stat_if_same(path: Path, opened: os.stat_result) -> os.stat_result | None:
    try:
        now = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return now if os.path.samestat(now, opened) else None


def _written(now: os.stat_result, before: os.stat_result) -> bool:
    # `touch` sets both times alike and writes nothing.
    touched = now.st_atime_ns == now.st_mtime_ns
    return now.st_size != before.st_size or (now.st_mtime_ns != before.st_mtime_ns and not touched)

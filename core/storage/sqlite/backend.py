"""Connections to a SQLite file. One connection does all the writing, with a check of the files around it."""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.exc import OperationalError

from core.storage.faults import Unusable, reason_for
from core.storage.readiness import TRIAL_LOCK_WAIT_MS
from core.storage.sqlite import files, pragmas
from core.storage.sqlite.file_guard import FileGuard

log = logging.getLogger(__name__)

FILE_CHECK_SECONDS = 1


class SqliteBackend:
    def __init__(self, url: str, file: Path) -> None:
        self._file = file
        # Parameters hold hands and tokens, so they are kept out of errors.
        self.engine = create_engine(make_url(url).set(database=str(file)), hide_parameters=True)
        event.listen(self.engine, "do_connect", self._refuse_other_files)
        event.listen(self.engine, "connect", _set_pragmas)
        self._writer: Connection | None = None
        """It stays open, since a write by any other connection would empty its page cache."""
        self._writer_lock = threading.Lock()
        self._guard: FileGuard | None = None
        self._closed = threading.Event()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        """Checks or creates the file, opens the transaction for a migration, and then guards the file."""
        if not files.holds_data(self._file) and not self._file.exists():
            files.create(self._file)
        with self.engine.begin() as connection:
            # SQLite alters a table by copying it and dropping the old one, which would cascade.
            connection.detach()
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
        if not self._writer:
            self._open_writer()

    def reading(self) -> Connection:
        if self._guard and self._guard.fault:
            raise Unusable(self._guard.fault)
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        assert self._writer, "The database must be migrated first."
        with self._writer_lock:
            # The first check avoids writing into a replaced file. The second proves that the commit lasts.
            self._check_files()
            with self._writer.begin():
                yield self._writer
            self._check_files()

    def try_a_write(self, connection: Connection) -> None:
        """Takes the lock that a move takes, and writes a value back unchanged."""
        files.check_free_space(self._file)
        with pragmas.busy_timeout(connection, TRIAL_LOCK_WAIT_MS):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        # SQLite would skip an UPDATE that changes nothing.
        connection.exec_driver_sql(f"PRAGMA user_version={pragmas.read_pragma(connection, 'user_version')}")

    def close(self) -> None:
        self._closed.set()
        with self._writer_lock:
            guard, self._guard = self._guard, None
            if guard:
                guard.before_closing()
            if self._writer:
                self._writer.close()
            self.engine.dispose()
            if guard:
                guard.close()

    def _open_writer(self) -> None:
        self._writer = connection = self.engine.connect()
        try:
            with connection.begin():
                if pragmas.vacuum_due_since(connection) is not None:
                    pragmas.vacuum(connection)
                    pragmas.checkpoint(connection, "TRUNCATE")
                # The guard can judge the main file only from the end of a checkpoint.
                pragmas.checkpoint(connection, "PASSIVE")
        except OperationalError as error:
            log.warning(
                "The database could not be compacted (%s). The next start tries again.", reason_for(error)
            )
        # Windows does not let an open file be deleted or replaced.
        if os.name == "posix":
            self._guard = FileGuard(
                self._file, cast(sqlite3.Connection, connection.connection.driver_connection)
            )
            threading.Thread(target=self._keep_checking_files, name="database-guard", daemon=True).start()

    def _check_files(self) -> None:
        if self._guard:
            self._guard.check()

    def _keep_checking_files(self) -> None:
        """Makes an idle server save deleted files too, before it can be killed."""
        with suppress(Unusable):
            while not self._closed.wait(FILE_CHECK_SECONDS):
                with self._writer_lock, suppress(OSError):
                    self._check_files()

    def _refuse_other_files(self, *_arguments: object) -> None:
        """A new connection would create a missing file, or apply our log to a file that replaced ours."""
        if self._guard and not self._guard.in_place():
            raise Unusable("The database's files have been deleted or replaced.")


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
    )

import asyncio
import logging
import os
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple, cast

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session, create_engine

from core.engine.errors import NotSaved
from core.storage.faults import NewerData, OutageLog, Unusable, is_full, reason_for
from core.storage.readiness import Readiness, check_free_space, try_a_write
from core.storage.sqlite import files
from core.storage.sqlite.file_guard import FileGuard

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MIGRATIONS = Path(__file__).with_name("migrations")

# A server that has gone silent must fail a move, not hang it.
POSTGRES_TIMEOUTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5}
STALLED_TRANSACTION = "7s"
"""A server that freezes in the middle of a write would keep the others waiting on its locks."""
LOCK_WAIT = "10s"
"""Longer than a stalled transaction lasts, so only another program's lock fails a move."""
FILE_CHECK_SECONDS = 1


class Clash(NotSaved):
    """Another writer got there first."""


class Database:
    """Runs work on a session, off the event loop. Writes queue on one thread, as SQLite wants.

    A whole transaction is one trip to a thread, where an async driver would make one for each statement.
    """

    def __init__(self, url: str) -> None:
        parsed = make_url(url)
        self.file = Path(str(parsed.database)).expanduser() if parsed.drivername == "sqlite" else None
        # Parameters hold hands and tokens, so they are kept out of errors.
        if self.file:
            self.engine = create_engine(parsed.set(database=str(self.file)), hide_parameters=True)
            event.listen(self.engine, "do_connect", self._refuse_other_files)
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            parsed = parsed.set(drivername="postgresql+psycopg")
            self.engine = create_engine(
                parsed, hide_parameters=True, pool_pre_ping=True, connect_args=POSTGRES_TIMEOUTS
            )
            event.listen(self.engine, "connect", _prepare_postgres)
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._writing: Connection | None = None
        self._readers = ThreadPoolExecutor(4, "database-reader")
        self._guard: FileGuard | None = None
        self._closing = threading.Event()
        self._outages = OutageLog()
        self._readiness = Readiness(self._probe)

    def migrate(self) -> None:
        """All or nothing, and one process at a time. A SQLite file is checked first, and guarded after."""
        if self.file and not files.holds_data(self.file) and not self.file.exists():
            files.create(self.file)
        with self.engine.begin() as connection:
            if self.file:
                # SQLite alters a table by copying it and dropping the old one, which would cascade.
                connection.detach()
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(0)")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            check_not_newer(connection)
            command.upgrade(config, "head")
        if self.file and not self._writing:
            self._open_writer(self.file)

    async def read(self, work: Callable[[Session], T]) -> T:
        return await self._run(self._readers, _in_session, self.engine, work)

    async def write(self, work: Callable[[Session], T]) -> T:
        """Returns once the transaction is on disk."""
        return await self.write_plainly(lambda connection: _in_session(connection, work))

    async def write_plainly(self, work: Callable[[Connection], T]) -> T:
        """With no session, which would cost more than a move does."""
        result = await self._run(self._writer, self._transact, work)
        self._outages.stored()
        return result

    async def can_store(self) -> bool:
        """Answers within seconds. However often it is asked, it writes at most once a second."""
        return await self._readiness.ready()

    def close(self) -> None:
        self._closing.set()
        self._writer.shutdown()
        self._readers.shutdown()
        guard, self._guard = self._guard, None
        if guard:
            guard.before_closing()
        if self._writing:
            self._writing.close()
        self.engine.dispose()
        if guard:
            guard.close()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        if self._guard and self._guard.fault:
            raise NotSaved("not_saved")
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
        except IntegrityError:
            raise Clash("not_saved") from None
        except Unusable:
            raise NotSaved("not_saved") from None  # The guard logs the cause, once.
        except (DBAPIError, sqlite3.Error, OSError) as error:
            cause = getattr(error, "orig", error)
            if is_full(cause):
                self._readiness.found_full()
            self._outages.failed(cause)
            raise NotSaved("not_saved") from None

    async def _probe(self) -> None:
        if self.file:
            try:
                check_free_space(self.file)
            except OSError as error:
                self._outages.failed(error)
                raise NotSaved("not_saved") from None
        await self.write_plainly(try_a_write)

    def _transact(self, work: Callable[[Connection], T]) -> T:
        if not self._writing:
            with self.engine.begin() as connection:
                return work(connection)
        # Before, so that nothing is written into someone else's file. After, so that the commit counts.
        self._check_files()
        with self._writing.begin():
            result = work(self._writing)
        self._check_files()
        return result

    def _open_writer(self, file: Path) -> None:
        """Always the same connection, since a write by any other empties its cache of SQLite's pages."""
        self._writing = self.engine.connect()
        connection = cast(sqlite3.Connection, self._writing.connection.driver_connection)
        try:
            _clear_free_pages(connection)
            # The guard can judge the main file only from the end of a checkpoint.
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        except sqlite3.OperationalError as error:
            log.warning(
                "The database could not be compacted (%s). The next start tries again.", reason_for(error)
            )
        # Windows does not let an open file be deleted or replaced.
        if os.name == "posix":
            self._guard = FileGuard(file, connection)
            threading.Thread(target=self._keep_checking_files, name="database-guard", daemon=True).start()

    def _check_files(self) -> None:
        if self._guard:
            self._guard.check()

    def _keep_checking_files(self) -> None:
        """An idle server must also save deleted files before it can be killed."""
        # RuntimeError means that the writer has been shut down.
        with suppress(Unusable, RuntimeError):
            while not self._closing.wait(FILE_CHECK_SECONDS):
                with suppress(OSError):
                    self._writer.submit(self._check_files).result()

    def _refuse_other_files(self, *_arguments: object) -> None:
        """A new connection would create a missing file, or apply our log to one that replaced ours."""
        if self._guard and not self._guard.in_place():
            raise Unusable("The database's files have been deleted or replaced.")


def check_not_newer(connection: Connection) -> None:
    known = {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}
    if not set(MigrationContext.configure(connection).get_current_heads()) <= known:
        raise NewerData


def _in_session(source: Engine | Connection, work: Callable[[Session], T]) -> T:
    with Session(source, expire_on_commit=False) as session, session.begin():
        return work(session)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
    )


def _clear_free_pages(connection: sqlite3.Connection) -> None:
    """Once for each file: one written without `secure_delete` keeps deleted names in its unused space."""
    if connection.execute("PRAGMA user_version").fetchall() == [(0,)]:
        connection.executescript("VACUUM; PRAGMA user_version=1; PRAGMA wal_checkpoint(TRUNCATE)")


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(
        f"SET idle_in_transaction_session_timeout = '{STALLED_TRANSACTION}'; SET lock_timeout = '{LOCK_WAIT}'"
    )
    connection.commit()

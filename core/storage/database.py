import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection
from typing import TypeVar, TypeVarTuple

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session, create_engine

from core.engine.errors import NotSaved

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MIGRATIONS = Path(__file__).with_name("migrations")

# A server that has gone silent must fail a move, not hang it.
POSTGRES_TIMEOUTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5}
STALLED_TRANSACTION = "7s"
"""A server that freezes in the middle of a write would keep the others waiting on its locks."""


class Clash(NotSaved):
    """Another writer got there first."""


class NewerData(Exception):
    """A later release has written this database."""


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

    def migrate(self) -> None:
        """All or nothing, and one process at a time."""
        if self.file:
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.file.touch(mode=0o600)
        with self.engine.begin() as connection:
            if self.file:
                # SQLite alters a table by copying it and dropping the old one, which would cascade.
                connection.detach()
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "SELECT pg_advisory_xact_lock(0)")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise NewerData(str(error)) from error

    async def read(self, work: Callable[[Session], T]) -> T:
        return await self._run(self._readers, _in_session, self.engine, work)

    async def write(self, work: Callable[[Session], T]) -> T:
        """Returns once the transaction is on disk."""
        return await self.write_plainly(lambda connection: _in_session(connection, work))

    async def write_plainly(self, work: Callable[[Connection], T]) -> T:
        """With no session, which would cost more than a move does."""
        return await self._run(self._writer, self._transact, work)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        if self._writing:
            self._writing.close()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
        except IntegrityError:
            raise Clash("not_saved") from None
        except DBAPIError as error:
            # Only the first line: PostgreSQL's details can quote a row.
            log.error("The database failed: %s", str(error.orig).partition("\n")[0])
            raise NotSaved("not_saved") from None

    def _transact(self, work: Callable[[Connection], T]) -> T:
        if not self.file:
            with self.engine.begin() as connection:
                return work(connection)
        # Always the same connection, since a write by any other empties its cache of SQLite's pages.
        connection = self._writing = self._writing or self.engine.connect()
        with connection.begin():
            return work(connection)


def _in_session(source: Engine | Connection, work: Callable[[Session], T]) -> T:
    with Session(source, expire_on_commit=False) as session, session.begin():
        return work(session)


def _prepare_sqlite(connection: SQLiteConnection, _record: object) -> None:
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{STALLED_TRANSACTION}'")
    connection.commit()

"""Runs transactions on threads, off the event loop, and turns the database's errors into refusals."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session

from core.engine.errors import NotSaved
from core.storage.faults import DRIVER_ERRORS, OutageLog, Unusable, is_full
from core.storage.migrations.runner import MIGRATIONS, check_revision, upgrade
from core.storage.postgres.backend import STALLED_TRANSACTION_MS, PostgresBackend, try_to_grow
from core.storage.readiness import Readiness
from core.storage.sqlite.backend import SqliteBackend
from core.storage.urls import sqlite_file

T = TypeVar("T")


class Clash(NotSaved):
    """A write broke a constraint, usually because another writer stored the same thing first."""


class Database:
    """A SQLite or PostgreSQL database. Only the modules of `core.storage` call `read` and `write`.

    Writes queue on one thread, since SQLite allows one writer. A whole transaction is one trip to a thread,
    where an async driver would make one trip for each statement.
    """

    def __init__(self, url: str, stalled_transaction_ms: int = STALLED_TRANSACTION_MS) -> None:
        self.file = sqlite_file(url)
        """None for PostgreSQL."""
        self._backend = (
            SqliteBackend(url, self.file) if self.file else PostgresBackend(url, stalled_transaction_ms)
        )
        self.engine = self._backend.engine
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(4, "database-reader")
        self._outages = OutageLog()
        self._readiness = Readiness(lambda: self.write_without_session(self._backend.try_a_write))

    def migrate(self, migrations: Path = MIGRATIONS) -> None:
        """Creates or upgrades the schema in one transaction, one process at a time."""
        with self._backend.migrating() as connection:
            upgrade(connection, migrations)

    def examine(self) -> None:
        """Raises whatever would stop a server from using the database. It changes no data."""
        with self.engine.begin() as connection:
            self._backend.try_a_write(connection)
            check_revision(connection)
            if not self.file:
                try_to_grow(connection)

    async def read(self, work: Callable[[Session], T]) -> T:
        return await self._run(self._readers, self._backend.reading, partial(_in_session, work))

    async def write(self, work: Callable[[Session], T]) -> T:
        """Returns once the transaction is on disk."""
        return await self.write_without_session(partial(_in_session, work))

    async def write_without_session(self, work: Callable[[Connection], T]) -> T:
        """Like `write`, for frequent writes, where a session would cost more than the move itself."""
        result = await self._run(self._writer, self._backend.writing, work)
        self._outages.stored()
        return result

    async def can_store(self) -> bool:
        """Tries a write and answers within seconds. However often it is asked, it writes once a second."""
        return await self._readiness.ready()

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._backend.close()

    async def _run(
        self,
        threads: ThreadPoolExecutor,
        connect: Callable[[], AbstractContextManager[Connection]],
        work: Callable[[Connection], T],
    ) -> T:
        def on_thread() -> T:
            with connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, on_thread)
        except IntegrityError:
            raise Clash("not_saved") from None
        except Unusable:
            raise NotSaved("not_saved") from None  # The file guard logs the cause, once.
        except DRIVER_ERRORS as error:
            if is_full(error):
                self._readiness.found_full()
            self._outages.failed(error)
            raise NotSaved("not_saved") from None


def _in_session(work: Callable[[Session], T], connection: Connection) -> T:
    with Session(connection, expire_on_commit=False) as session, session.begin():
        return work(session)

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection
from typing import TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from core.engine.errors import NotSaved

log = logging.getLogger(__name__)

T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    """Runs work on a session, off the event loop. Writes queue on one thread, as SQLite wants.

    A whole transaction is one trip to a thread, where an async driver would make one for each statement.
    """

    def __init__(self, url: str) -> None:
        # Parameters hold hands and tokens, so they are kept out of errors.
        self.engine = create_engine(url, hide_parameters=True)
        if self.engine.dialect.name == "sqlite":
            event.listen(self.engine, "connect", _prepare_sqlite)
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(4, "database-reader")

    def migrate(self) -> None:
        if self.engine.dialect.name == "sqlite":
            Path(str(self.engine.url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self.engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")

    async def read(self, work: Callable[[Session], T]) -> T:
        return await self._run(self._readers, work)

    async def write(self, work: Callable[[Session], T]) -> T:
        """Returns once the transaction is on disk."""
        return await self._run(self._writer, work)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Session], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, self._transact, work)
        except DBAPIError as error:
            log.error("The database failed: %s", error.orig)
            raise NotSaved("not_saved") from error

    def _transact(self, work: Callable[[Session], T]) -> T:
        with Session(self.engine, expire_on_commit=False) as session, session.begin():
            return work(session)


def _prepare_sqlite(connection: SQLiteConnection, _record: object) -> None:
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")

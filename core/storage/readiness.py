"""Whether the database can store a move, found out by writing to it."""

import asyncio
import errno
import math
import os
import shutil
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from sqlalchemy import Connection, inspect

from core.engine.errors import NotSaved
from core.storage.tables import SCHEMA

LOCK_WAIT_MS = 1000
ANSWER_SECONDS = 2
FRESH_SECONDS = 1
FULL_SECONDS = 10
"""A write that found the disk full counts for this long, since the smaller trial write might still fit."""
LEAST_FREE_BYTES = 1024 * 1024


def try_a_write(connection: Connection) -> None:
    """Takes the locks that a move takes, and writes a value back unchanged. The caller commits."""
    run = connection.exec_driver_sql
    if connection.dialect.name == "sqlite":
        usual_wait = run("PRAGMA busy_timeout").scalar()
        run(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
        try:
            run("BEGIN IMMEDIATE")
        finally:
            run(f"PRAGMA busy_timeout = {usual_wait}")
        # SQLite would skip an UPDATE that changes nothing.
        run(f"PRAGMA user_version = {run('PRAGMA user_version').scalar()}")
        return
    run(f"SET LOCAL lock_timeout = {LOCK_WAIT_MS}")
    if tables := sorted(SCHEMA.tables.keys() & inspect(connection).get_table_names()):
        names = ", ".join(map(connection.dialect.identifier_preparer.quote, tables))
        run(f"LOCK TABLE {names} IN ROW EXCLUSIVE MODE")
        run("UPDATE alembic_version SET version_num = version_num")


def try_to_grow(connection: Connection) -> None:
    """For PostgreSQL, whose disk is out of sight. It leaves dead catalog rows, so it is not for a loop."""
    connection.exec_driver_sql(
        "CREATE TABLE nottingham_trial AS SELECT generate_series(1, 10000); DROP TABLE nottingham_trial"
    )


def check_free_space(file: Path) -> None:
    """SQLite reuses its log's space, so on a full disk a few writes still succeed."""
    folder = next(folder for folder in file.resolve().parents if folder.exists())
    if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class Readiness:
    """All who ask share one trial at a time, and its result for a second after."""

    def __init__(
        self, trial: Callable[[], Awaitable[None]], now: Callable[[], float] = time.monotonic
    ) -> None:
        self._trial = trial
        self._now = now
        self._latest: asyncio.Task[bool] | None = None
        self._began = self._ended = self._full_at = -math.inf

    def found_full(self) -> None:
        self._full_at = self._now()

    async def ready(self) -> bool:
        now = self._now()
        if now < self._full_at + FULL_SECONDS:
            return False
        if self._latest is None or (self._latest.done() and now >= self._ended + FRESH_SECONDS):
            self._began, self._latest = now, asyncio.create_task(self._try())
        latest = self._latest
        if not latest.done():
            await asyncio.wait([latest], timeout=max(0, self._began + ANSWER_SECONDS - now))
        return latest.done() and latest.result()

    async def _try(self) -> bool:
        try:
            await self._trial()
        except NotSaved:
            return False
        finally:
            self._ended = self._now()
        return True

"""Removes the copies of erased text that remain in SQLite's files.

`secure_delete` zeroes what is deleted, but the write-ahead log holds earlier pages, and a row that once moved
to another page can leave a copy in the unused part of the first. Only VACUUM removes those, and it keeps
every writer out. A `user_version` of 0 says that a VACUUM is due, and `Database` runs it at start-up too.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection
from sqlmodel import Session, col, select

from core.engine.errors import NotSaved
from core.storage.database import Database
from core.storage.tables import RoomRow

log = logging.getLogger(__name__)

BYTES_VACUUMED_AT_ONCE = 8_000_000
"""A larger database would hold up the tables, so it waits until nobody is playing."""
QUIET_SECONDS = 10 * 60
SECONDS_TO_TRUNCATE = 3
CHECKPOINT_WAIT_MILLISECONDS = 20
"""A checkpoint keeps writers out for as long as it waits for readers."""


async def purge(database: Database, now: float, largest: int = BYTES_VACUUMED_AT_ONCE) -> None:
    """After someone has been erased."""
    if database.file:
        await database.write_plainly(lambda connection: connection.exec_driver_sql("PRAGMA user_version=0"))
        await finish_purge(database, now, largest)


async def finish_purge(database: Database, now: float, largest: int = BYTES_VACUUMED_AT_ONCE) -> None:
    """Does as much of what is due as holds up no table."""
    if not database.file:
        return
    if await database.read(partial(_should_vacuum, now=now, largest=largest)):
        # It needs room for a second copy. If it fails, the cause is logged and it stays due.
        with suppress(NotSaved):
            await database.write_plainly(_vacuum)
    await truncate_log(database)


def _should_vacuum(session: Session, now: float, largest: int) -> bool:
    def pragma(name: str) -> int:
        return int(session.connection().exec_driver_sql(f"PRAGMA {name}").scalar_one())

    in_use = select(RoomRow.code).where(
        col(RoomRow.status).in_(("lobby", "playing", "paused", "over")),
        RoomRow.changed_at > now - QUIET_SECONDS,
    )
    small = pragma("page_count") * pragma("page_size") <= largest
    return pragma("user_version") == 0 and (small or session.exec(in_use.limit(1)).first() is None)


def _vacuum(connection: Connection) -> None:
    connection.exec_driver_sql("VACUUM")
    connection.exec_driver_sql("PRAGMA user_version=1")


async def truncate_log(database: Database, seconds: float = SECONDS_TO_TRUNCATE) -> None:
    """Empties SQLite's write-ahead log, which holds earlier copies of the pages that have been rewritten."""
    give_up_at = time.monotonic() + seconds
    while not await database.read(_checkpoint):
        if time.monotonic() >= give_up_at:
            log.warning("Another program is reading the database. Its log is emptied at the next clean-up")
            return
        await asyncio.sleep(0.1)


def _checkpoint(session: Session) -> bool:
    run = session.connection().exec_driver_sql
    usual_wait = run("PRAGMA busy_timeout").scalar_one()
    # The passive checkpoint does most of the copying, and keeps no writer out.
    run("PRAGMA wal_checkpoint(PASSIVE)").one()
    run(f"PRAGMA busy_timeout={CHECKPOINT_WAIT_MILLISECONDS}")
    try:
        return not run("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    finally:
        run(f"PRAGMA busy_timeout={usual_wait}")

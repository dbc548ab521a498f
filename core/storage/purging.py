"""Removes the copies of erased text that remain in SQLite's unused space and in its write-ahead log."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlmodel import Session, col, select

from core.engine.errors import NotSaved
from core.storage.database import Database
from core.storage.sqlite import pragmas
from core.storage.tables import OPEN_STATUSES, RoomRow

log = logging.getLogger(__name__)

BYTES_VACUUMED_AT_ONCE = 8_000_000
"""Vacuuming a larger database would hold up the tables, so it waits until nobody is playing."""
QUIET_SECONDS = 10 * 60
LONGEST_WAIT_SECONDS = 23 * 60 * 60
"""After this long it runs whoever is playing. With an hourly clean-up, that is within a day."""
SECONDS_TO_TRUNCATE = 3


async def purge(database: Database, now: float, largest: int = BYTES_VACUUMED_AT_ONCE) -> None:
    """Runs a VACUUM that is due, unless it can wait for the tables to be quiet, and empties the log."""

    def should_vacuum(session: Session) -> bool:
        connection = session.connection()
        if (since := pragmas.vacuum_due_since(connection)) is None:
            return False
        if now - since > LONGEST_WAIT_SECONDS:
            return True
        size = pragmas.read_pragma(connection, "page_count") * pragmas.read_pragma(connection, "page_size")
        # Naming every status lets the query use the index on status and time.
        in_use = select(RoomRow.code).where(
            col(RoomRow.status).in_((*OPEN_STATUSES, "over")), RoomRow.changed_at > now - QUIET_SECONDS
        )
        return size <= largest or session.exec(in_use.limit(1)).first() is None

    if not database.file:
        return
    if await database.read(should_vacuum):
        # If it fails, the cause is logged and it stays due.
        with suppress(NotSaved):
            await database.write_without_session(pragmas.vacuum)
    await truncate_log(database)


async def truncate_log(database: Database, seconds: float = SECONDS_TO_TRUNCATE) -> None:
    """Empties SQLite's write-ahead log, which holds earlier copies of the pages that have been rewritten."""
    give_up_at = time.monotonic() + seconds
    while not await database.read(lambda session: pragmas.try_to_empty_log(session.connection())):
        if time.monotonic() >= give_up_at:
            log.warning("Another program is reading the database. Its log is emptied at the next clean-up")
            return
        await asyncio.sleep(0.1)

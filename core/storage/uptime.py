"""Stores the heartbeat of running servers, and the downtime that its gaps add up to."""

from collections.abc import Callable

from msgspec import Struct
from sqlmodel import Session, update

from core.storage.database import Database
from core.storage.tables import LongGapRow, UptimeRow

LONG_GAP_SECONDS = 24 * 60 * 60


class Beat(Struct, frozen=True):
    at: float
    gap: float
    """The downtime that ended with this beat. It is negative if the clock was set back."""
    downtime: float
    """The sum of all gaps so far."""


async def store_beat(
    database: Database, clock: Callable[[], float], gap_between: Callable[[float, float], float]
) -> Beat:
    """Stores a beat. `gap_between` is given the time of the last beat from any server, and of this one."""

    def store(session: Session) -> Beat:
        # The clock is read once the row is locked, so that waiting for the lock counts as part of the gap.
        locked = update(UptimeRow).filter_by(id=1).values(id=1).returning(UptimeRow)
        row: UptimeRow | None = session.exec(locked).scalar_one_or_none()
        now = clock()
        if row is None:
            session.add(row := UptimeRow(id=1, beat_at=now, downtime=0))
        gap = gap_between(row.beat_at, now)
        row.beat_at = now if gap else max(row.beat_at, now)
        row.downtime += gap
        if gap > LONG_GAP_SECONDS:
            session.add(LongGapRow(ended_at=now, seconds=gap))
        return Beat(now, gap, row.downtime)

    return await database.write(store)

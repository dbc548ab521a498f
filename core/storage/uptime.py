"""Stores the heartbeat of running servers, and the downtime that its gaps add up to."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from sqlmodel import Session, col, select, update

from core.storage.database import Database
from core.storage.tables import LongGapRow, UptimeRow

LONG_GAP_SECONDS = 24 * 60 * 60


class Beat(Struct, frozen=True):
    at: float
    gap: float
    """The downtime that ended with this beat. It is negative if the clock was set back."""
    downtime: float
    """The sum of all gaps so far."""


def write_beat(
    session: Session, clock: Callable[[], float], gap_between: Callable[[float, float], float]
) -> Beat:
    """`gap_between` is given the time of the last beat from any server, and the time of this one."""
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


def long_gaps(session: Session, before: float) -> Sequence[LongGapRow]:
    """Returns the gaps, latest first. One that ends after `before` came from a clock since corrected."""
    ended_at = col(LongGapRow.ended_at)
    return session.exec(select(LongGapRow).where(ended_at <= before).order_by(ended_at.desc())).all()


async def store_beat(
    database: Database, clock: Callable[[], float], gap_between: Callable[[float, float], float]
) -> Beat:
    return await database.write(lambda session: write_beat(session, clock, gap_between))

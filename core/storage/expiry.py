"""Deletes rooms, chat and tokens once they have gone unused for long enough.

A long gap in the server's heartbeat counts as one day only, since the clock may have been set wrongly.
"""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, exists, or_, select, true

from core.storage.database import Database
from core.storage.purging import purge
from core.storage.results.daily import delete_old_claims
from core.storage.tables import (
    ChangeRow,
    LongGapRow,
    MemberRow,
    PersonRow,
    RoomRow,
    SubscriptionRow,
    TokenRow,
)
from core.storage.telegram.subscriptions import StoredSubscription
from core.storage.uptime import LONG_GAP_SECONDS

DAY = 24 * 60 * 60
ROOM_DAYS = {"lobby": 2, "playing": 30, "paused": 30, "over": 30}
CHAT_DAYS = 30
TOKEN_DAYS = 180
ROOMS_AT_ONCE = 20
"""Moves wait behind a deletion, so each is kept short."""


async def delete_expired(
    database: Database, now: float, on_room_deleted: Callable[[str, list[StoredSubscription]], object]
) -> None:
    """Deletes idle rooms, old chat, unused tokens and past days' claims, and purges erased text.

    `on_room_deleted` gets a room's code and, if it was a lobby, the chats that were following it.
    """
    days_ago = partial(_days_ago, now, await database.read(partial(_long_gaps, now=now)))
    idle = _idle(days_ago)
    while deleted := await database.write(partial(_delete_idle_rooms, idle=idle)):
        for code, subscriptions in deleted.items():
            on_room_deleted(code, subscriptions)
    await database.write(partial(_delete_old_chat, before=days_ago(CHAT_DAYS)))
    await database.write(partial(_delete_unused_tokens, before=days_ago(TOKEN_DAYS)))
    await database.write(partial(delete_old_claims, now=now))
    await purge(database, now)


def _delete_idle_rooms(session: Session, idle: ColumnElement[bool]) -> dict[str, list[StoredSubscription]]:
    """Deletes a batch of idle rooms, and returns their codes, each with a lobby's live subscriptions."""
    some = session.exec(select(RoomRow.code, RoomRow.status).where(idle).limit(ROOMS_AT_ONCE)).all()
    lobbies = [code for code, status in some if status == "lobby"]
    rows = session.exec(select(SubscriptionRow).where(col(SubscriptionRow.room).in_(lobbies)))
    following = [StoredSubscription(**row.model_dump()) for row in rows if row.live]
    # The condition is repeated, since another server may store a move between the search and the deletion.
    gone = delete(RoomRow).where(col(RoomRow.code).in_([code for code, _ in some]), idle)
    codes = session.exec(gone.returning(col(RoomRow.code))).scalars()
    return {code: [each for each in following if each.room == code] for code in codes}


def _delete_old_chat(session: Session, before: float) -> None:
    old = col(ChangeRow.at) < before
    session.exec(delete(ChangeRow).where(col(ChangeRow.chat) == true(), old))


def _delete_unused_tokens(session: Session, before: float) -> None:
    """Deletes a guest together with their last token, but only once no room remembers them."""
    unused = col(TokenRow.used_at) < before
    own = col(TokenRow.person) == PersonRow.id
    lost = col(PersonRow.telegram_id).is_(None) & ~exists().where(own, ~unused).correlate(PersonRow)
    remembered = exists().where(col(MemberRow.person) == PersonRow.id)
    lapsed = session.exec(select(PersonRow.id, lost, remembered).join(TokenRow).where(unused)).all()
    for person, is_lost, is_remembered in lapsed:
        if not is_lost:
            session.exec(delete(TokenRow).filter_by(person=person).where(unused))
        elif not is_remembered:
            session.exec(delete(PersonRow).filter_by(id=person))


def _idle(days_ago: Callable[[int], float]) -> ColumnElement[bool]:
    status, changed_at = col(RoomRow.status), col(RoomRow.changed_at)
    cutoffs = {each: days_ago(days) for each, days in ROOM_DAYS.items()}
    return or_(*((status == each) & (changed_at < cutoff) for each, cutoff in cutoffs.items()))


def _long_gaps(session: Session, now: float) -> Sequence[LongGapRow]:
    """Returns the long gaps in the heartbeat, the latest first."""
    # A gap that ends in the future came from a clock that has been corrected since.
    ended_at = col(LongGapRow.ended_at)
    return session.exec(select(LongGapRow).where(ended_at <= now).order_by(ended_at.desc())).all()


def _days_ago(now: float, gaps: Sequence[LongGapRow], days: int) -> float:
    cutoff = now - days * DAY
    for gap in gaps:
        if cutoff < gap.ended_at:
            cutoff -= gap.seconds - LONG_GAP_SECONDS
    return cutoff

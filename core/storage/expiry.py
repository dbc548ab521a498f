"""What is not kept for good."""

from sqlmodel import Session, col, delete, select, true

from core.storage.tables import ChangeRow, MemberRow, PersonRow, RoomRow, TokenRow

DAY = 24 * 60 * 60
DAYS_KEPT = {"lobby": 2, "room": 30, "chat": 30, "token": 180}
ROOMS_AT_ONCE = 20
"""Moves wait behind a deletion, so each is kept short."""


def idle_rooms(session: Session, now: float) -> list[str]:
    idle_for = now - col(RoomRow.changed_at)
    lobby = (col(RoomRow.status) == "lobby") & (idle_for > DAYS_KEPT["lobby"] * DAY)
    return list(session.exec(select(RoomRow.code).where(lobby | (idle_for > DAYS_KEPT["room"] * DAY))))


def delete_rooms(session: Session, codes: list[str], now: float) -> None:
    still_idle = col(RoomRow.changed_at) < now - DAYS_KEPT["lobby"] * DAY
    session.exec(delete(RoomRow).where(col(RoomRow.code).in_(codes), still_idle))


def delete_old_chat(session: Session, now: float) -> None:
    old = col(ChangeRow.at) < now - DAYS_KEPT["chat"] * DAY
    session.exec(delete(ChangeRow).where(col(ChangeRow.chat) == true(), old))


def delete_lost_guests(session: Session, now: float) -> None:
    """A guest is only a token, so they go with it."""
    unused = col(TokenRow.used_at) < now - DAYS_KEPT["token"] * DAY
    session.exec(
        delete(PersonRow).where(
            col(PersonRow.telegram_id).is_(None),
            col(PersonRow.id).in_(select(TokenRow.person).where(unused)),
            col(PersonRow.id).not_in(select(TokenRow.person).where(~unused)),
            col(PersonRow.id).not_in(select(MemberRow.person)),
        )
    )
    session.exec(delete(TokenRow).where(unused))

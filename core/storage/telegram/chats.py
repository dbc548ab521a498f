"""What the bot remembers of Telegram's chats. Their ids need 52 bits."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, exists, select, update

from core.storage.database import Database
from core.storage.tables import PersonRow, RoomRow
from core.storage.telegram.tables import CallRow
from core.storage.telegram.tables import GroupRow as GroupRow
from core.storage.telegram.tables import SubscriptionRow as SubscriptionRow

MOST_TABLES_FOLLOWED = 30


class Chats:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def save(self, row: GroupRow | SubscriptionRow) -> None:
        await self.database.write(lambda session: session.merge(row))

    async def update_feed(self, columns: Mapping[str, Any]) -> None:
        """After every message, so without the ORM. A feed whose room or person is gone stays gone."""
        bound = {**columns, "of_chat": columns["chat"], "of_room": columns["room"]}
        await self.database.write(lambda session: session.connection().execute(_UPDATE_FEED, bound))

    async def group(self, chat: int) -> GroupRow | None:
        return await self.database.read(lambda session: session.get(GroupRow, chat))

    async def feeds(self, room: str) -> Sequence[SubscriptionRow]:
        query = select(SubscriptionRow).where(SubscriptionRow.room == room)
        return await self.database.read(lambda session: session.exec(query).all())

    async def live_rooms(self, chat: int) -> Sequence[str]:
        """Past games give way to those still on."""
        query = select(SubscriptionRow.room).where(SubscriptionRow.chat == chat, SubscriptionRow.live)
        query = query.order_by(col(SubscriptionRow.settled), _LATEST).limit(MOST_TABLES_FOLLOWED)
        return await self.database.read(lambda session: session.exec(query).all())

    async def latest_room(self, chat: int, topic: int | None) -> str | None:
        query = (
            select(SubscriptionRow.room)
            .where(SubscriptionRow.chat == chat, SubscriptionRow.topic == topic)
            .order_by(_LATEST)
        )
        return await self.database.read(lambda session: session.exec(query.limit(1)).first())

    async def topics(self, chat: int) -> Sequence[int | None]:
        """Those that have had a table. None stands for the group itself."""
        query = select(SubscriptionRow.topic).where(SubscriptionRow.chat == chat).distinct()
        return await self.database.read(lambda session: session.exec(query).all())

    async def unsettled_rooms(self, since: float) -> Sequence[str]:
        """Those changed since then of which some chat may still lack something."""
        # In two parts, each with an index, so that games which have been told in full are never looked at.
        same_room, lately = col(SubscriptionRow.room) == RoomRow.code, col(RoomRow.changed_at) > since
        behind = (
            select(SubscriptionRow.room)
            .filter_by(live=True, settled=False)
            .where(exists().where(same_room, lately))
        )
        under_way = select(RoomRow.code).where(
            col(RoomRow.status).in_(("lobby", "playing", "paused")),
            lately,
            exists().where(same_room, col(SubscriptionRow.live)),
        )
        return await self.database.read(lambda session: session.scalars(behind.union(under_way)).all())

    async def toggle_call(self, chat: int, person: int) -> bool:
        """Whether the person is now to be called."""

        def toggle(session: Session) -> bool:
            if row := session.get(CallRow, (chat, person)):
                session.delete(row)
            else:
                session.add(CallRow(chat=chat, person=person))
            return row is None

        return await self.database.write(toggle)

    async def take_calls(self, chat: int) -> Sequence[PersonRow]:
        def take(session: Session) -> Sequence[PersonRow]:
            people = session.exec(select(PersonRow).join(CallRow).where(CallRow.chat == chat)).all()
            session.exec(delete(CallRow).filter_by(chat=chat))
            return people

        return await self.database.write(take)

    async def move(self, old: int, new: int) -> None:
        """A group has become a supergroup, which has another id."""

        def move(session: Session) -> None:
            if session.get(GroupRow, old):
                for table in (GroupRow, CallRow):
                    session.exec(delete(table).filter_by(chat=new))
                for moved in (GroupRow, CallRow, SubscriptionRow):
                    session.exec(update(moved).filter_by(chat=old).values(chat=new))

        await self.database.write(move)


_LATEST = col(SubscriptionRow.touched_at).desc()
_UPDATE_FEED = update(SubscriptionRow).filter_by(chat=bindparam("of_chat"), room=bindparam("of_room"))

"""Stores which chats follow which rooms, and what each chat has been sent."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam
from sqlmodel import col, exists, select, update

from core.storage.database import Database
from core.storage.tables import OPEN_STATUSES, RoomRow, SubscriptionRow

MOST_ROOMS_FOLLOWED = 30

_LATEST_FIRST = col(SubscriptionRow.touched_at).desc()
_UPDATE = update(SubscriptionRow).filter_by(chat=bindparam("of_chat"), room=bindparam("of_room"))


class StoredSubscription(Struct, frozen=True, kw_only=True):
    chat: int
    room: str
    topic: int | None
    person: int | None
    """None for a group's board."""
    live: bool
    """False once the chat has stopped following the room."""
    settled: bool
    """The game is over and the chat has been told all of it."""
    touched_at: float
    sent: bytes
    """What the chat has been sent, as the bot encodes it."""


class SubscriptionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, subscription: StoredSubscription) -> None:
        """Stores a subscription, replacing any that the chat has to the same room."""
        await self._database.write(lambda session: session.merge(SubscriptionRow(**asdict(subscription))))

    async def update(self, subscription: StoredSubscription) -> None:
        """Does nothing if the subscription has been deleted together with its room or its person."""
        values = asdict(subscription) | {"of_chat": subscription.chat, "of_room": subscription.room}
        # This runs after every message, so it goes without a session.
        await self._database.write_without_session(lambda connection: connection.execute(_UPDATE, values))

    async def of_room(self, room: str) -> list[StoredSubscription]:
        query = select(SubscriptionRow).filter_by(room=room)
        rows = await self._database.read(lambda session: session.exec(query).all())
        return [StoredSubscription(**row.model_dump()) for row in rows]

    async def live_rooms(self, chat: int) -> Sequence[str]:
        """Returns the rooms that a chat follows, the unsettled ones first and then the latest."""
        query = select(SubscriptionRow.room).where(SubscriptionRow.chat == chat, SubscriptionRow.live)
        query = query.order_by(col(SubscriptionRow.settled), _LATEST_FIRST).limit(MOST_ROOMS_FOLLOWED)
        return await self._database.read(lambda session: session.exec(query).all())

    async def latest_room(self, chat: int, topic: int | None) -> str | None:
        query = select(SubscriptionRow.room).filter_by(chat=chat, topic=topic).order_by(_LATEST_FIRST)
        return await self._database.read(lambda session: session.exec(query.limit(1)).first())

    async def topics(self, chat: int) -> Sequence[int | None]:
        """Returns the chat's topics that have had a table. None stands for the group itself."""
        query = select(SubscriptionRow.topic).filter_by(chat=chat).distinct()
        return await self._database.read(lambda session: session.exec(query).all())

    async def unsettled_rooms(self, since: float) -> Sequence[str]:
        """Returns the rooms that have changed since then and that some chat may not be up to date with."""
        # Each half of the union has an index, so that settled games are never looked at.
        same_room, lately = col(SubscriptionRow.room) == RoomRow.code, col(RoomRow.changed_at) > since
        behind = (
            select(SubscriptionRow.room)
            .filter_by(live=True, settled=False)
            .where(exists().where(same_room, lately))
        )
        under_way = select(RoomRow.code).where(
            col(RoomRow.status).in_(OPEN_STATUSES),
            lately,
            exists().where(same_room, col(SubscriptionRow.live)),
        )
        return await self._database.read(lambda session: session.scalars(behind.union(under_way)).all())

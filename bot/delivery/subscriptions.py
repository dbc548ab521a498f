"""A feed is a room as one chat follows it: a player's panel, or a group's board."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from cachetools import LRUCache
from msgspec import Struct

from bot.render.context import Stamp
from bot.render.drafts import Draft
from core.engine import Event
from core.rooms.model.change import Change
from core.rooms.model.events import Said
from core.rooms.model.room import PersonId, Room
from core.storage.telegram.chats import Chats, SubscriptionRow

ROOMS_REMEMBERED = 5000
EVENTS_REMEMBERED = 200


class Sent(Struct):
    """What a chat has had so far. It is stored, so a restart sends only what is lacking."""

    heard: int
    """The version up to which notices have gone out."""
    message: int | None = None
    digest: str = ""
    final: bool = False
    """The message holds a game's result, and stays when the next one is posted."""
    cue: str = ""
    """What the message was last posted anew for."""
    cued_at: float = 0
    reminded: bool = False
    owed: str | None = None
    """The key of a message that is still to be sent."""
    recap: str = ""
    """For a board: the secret of the recap last published."""
    recap_owed: bool = False
    draft: Draft = msgspec.field(default_factory=Draft)
    unanswered: set[str] = set()
    """The names of messages that were sent without an answer, and so may have arrived."""
    abandoned: str = ""
    """The digest, whatever the deadline, of a board or panel whose repeat got no answer either."""
    seat_lost_in: int | None = None
    """The match in which the person was told that their seat has been given away."""


@dataclass(eq=False)
class Subscription:
    chat: int
    room: str
    topic: int | None
    person: PersonId | None
    """None for a board."""
    sent: Sent
    touched_at: float
    live: bool = True
    settled: bool = False

    opening: bool = False
    """It may not be stored yet, so `Subscriptions.live_in` may miss it."""
    buried: bool = False
    """The message is to be posted again, at the bottom of the chat."""
    origin: int | None = None
    """The message whose button opened the table."""
    played: str = ""
    """The key last played from this panel."""
    ending: Room[Any] | None = None
    """The last game's end, if the next began before this chat was told of it."""
    busy: bool = False
    """A tap is being handled."""
    taps: int = 0
    taps_shown: int = 0
    shown: Stamp | None = None
    events: deque[tuple[int, Event]] = field(default_factory=lambda: deque(maxlen=EVENTS_REMEMBERED))
    """The latest that this viewer heard, up to the version `read`."""
    read: int = 0

    @property
    def draft(self) -> Draft:
        return self.sent.draft

    @property
    def message(self) -> int | None:
        return self.sent.message

    def hear(self, change: Change) -> None:
        """Spares a feed that is in step from reading the change back. Any other catches up when drawn."""
        room = change.room
        in_step = room.state is not None and room.match_version < self.read == change.before.version
        if in_step and (events := change.events):
            heard = ((version, told.event) for version, told in events if self.person in told.audience)
            self.take_in(heard, room.version)

    def forget_events(self) -> None:
        """They are read again when the feed is next drawn. No notice is repeated for that."""
        self.events.clear()
        self.read, self.shown, self.ending = 0, None, None

    def take_in(self, events: Iterable[tuple[int, Event]], up_to: int) -> None:
        self.events.extend(pair for pair in events if not isinstance(pair[1], Said))
        self.read = up_to


class Subscriptions:
    """There is one object for each feed in use. Change it, then `save` it."""

    def __init__(self, chats: Chats) -> None:
        self._chats = chats
        self._rooms: LRUCache[str, list[Subscription]] = LRUCache(ROOMS_REMEMBERED)

    def at_hand(self, room: str) -> list[Subscription] | None:
        return self._rooms.get(room)

    async def of(self, room: str) -> list[Subscription]:
        if room not in self._rooms:
            self._rooms.setdefault(room, [_read(row) for row in await self._chats.feeds(room)])
        return self._rooms[room]

    async def find(self, chat: int, room: str) -> Subscription | None:
        return next((feed for feed in await self.of(room) if feed.chat == chat), None)

    async def board(self, room: str) -> Subscription | None:
        return next((feed for feed in await self.of(room) if feed.person is None), None)

    async def live_in(self, chat: int) -> list[Subscription]:
        """The latest touched first."""
        found = [await self.find(chat, room) for room in await self._chats.live_rooms(chat)]
        return sorted(filter(None, found), key=lambda feed: -feed.touched_at)

    async def latest_in(self, chat: int, topic: int | None) -> Subscription | None:
        room = await self._chats.latest_room(chat, topic)
        return await self.find(chat, room) if room else None

    async def is_latest(self, feed: Subscription) -> bool:
        return await self._chats.latest_room(feed.chat, feed.topic) == feed.room

    async def unsettled_rooms(self, since: float) -> Sequence[str]:
        return await self._chats.unsettled_rooms(since)

    async def open(self, new: Subscription) -> Subscription:
        """The chat's feed of that room, live again if it had ended, or else the new one."""
        feed = await self.find(new.chat, new.room)
        if feed and feed.person is not None and feed.person != new.person:
            self.drop(feed.person)
            feed = None
        if feed is None:
            self._rooms[new.room].append(feed := new)
        elif feed.live and not feed.opening:
            return feed
        feed.live = feed.opening = True
        await self._chats.save(SubscriptionRow(**_stored(feed)))
        feed.opening = False
        return feed

    async def save(self, feed: Subscription) -> None:
        await self._chats.update_feed(_stored(feed))

    def drop(self, person: PersonId) -> None:
        """For someone who is forgotten, and whose rows go with them."""
        for feeds in self._rooms.values():
            for feed in [feed for feed in feeds if feed.person == person]:
                feed.live = False
                feeds.remove(feed)

    def readdress(self, old: int, new: int) -> None:
        """Message ids do not carry over to a supergroup."""
        for feeds in self._rooms.values():
            for feed in feeds:
                if feed.chat == old:
                    feed.chat, feed.sent.message, feed.sent.abandoned = new, None, ""


def _stored(feed: Subscription) -> dict[str, Any]:
    return {name: getattr(feed, name) for name in SubscriptionRow.model_fields} | {
        "sent": msgspec.json.encode(feed.sent)
    }


def _read(row: SubscriptionRow) -> Subscription:
    return Subscription(**row.model_dump(exclude={"sent"}), sent=msgspec.json.decode(row.sent, type=Sent))

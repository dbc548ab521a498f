"""Holds the current state of every subscription. It is the only code that changes or stores one."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from cachetools import LRUCache
from msgspec import field
from msgspec.structs import asdict, replace

from bot.delivery.outcomes import Outcome, apply
from bot.delivery.state import Key, PanelInput, Sent, Subscription
from bot.render.drafts import Draft
from core.engine.errors import NotSaved
from core.rooms.model.room import PersonId
from core.rooms.runtime.serialization import FORMAT, read_room
from core.storage.database import Database
from core.storage.journal import Snapshot
from core.storage.telegram.subscriptions import StoredSubscription, SubscriptionStore

ROOMS_IN_MEMORY = 5000


class StoredSent(Sent, frozen=True):
    """The stored form of `Sent`, which also holds the panel's draft and an untold ending."""

    draft: Draft = field(default_factory=Draft)
    ending: Snapshot | None = None


class Subscriptions:
    """A change takes effect in memory at once, and reaches the database with the next `save`."""

    def __init__(self, database: Database) -> None:
        self._store = SubscriptionStore(database)
        self._rooms: LRUCache[str, dict[int, Subscription]] = LRUCache(ROOMS_IN_MEMORY)
        self._not_yet_stored: set[Key] = set()
        self._boards: LRUCache[int, dict[str, None]] = LRUCache(ROOMS_IN_MEMORY)
        """The rooms that have had a live board in each group."""

    # Reading

    def current(self, key: Key) -> Subscription | None:
        """Returns None if the subscription has been dropped or moved, or its room is not in memory."""
        found = self._rooms.get(key.room, {}).get(key.chat)
        return found if found and found.person == key.person else None

    def in_memory(self, room: str) -> list[Subscription] | None:
        return list(self._rooms[room].values()) if room in self._rooms else None

    async def of_room(self, room: str) -> list[Subscription]:
        return list((await self._load(room)).values())

    async def find(self, chat: int, room: str) -> Subscription | None:
        return (await self._load(room)).get(chat)

    async def live_in(self, chat: int) -> list[Subscription]:
        """Returns the chat's live subscriptions, the latest touched first."""
        found = [await self.find(chat, room) for room in await self._store.live_rooms(chat)]
        return sorted(filter(None, found), key=lambda each: -each.touched_at)

    async def boards_in(self, chat: int) -> list[Subscription]:
        """Returns a group's live boards. Unlike `live_in`, it reads the database only the first time."""
        if chat not in self._boards:
            stored = dict.fromkeys(await self._store.live_rooms(chat))
            opening = dict.fromkeys(key.room for key in self._not_yet_stored if key.chat == chat)
            self._boards[chat] = stored | opening | self._boards.get(chat, {})
        found = [await self.find(chat, room) for room in list(self._boards[chat])]
        return [board for board in found if board and board.live]

    async def latest_in(self, chat: int, topic: int | None) -> Subscription | None:
        room = await self._store.latest_room(chat, topic)
        return await self.find(chat, room) if room else None

    async def topics(self, chat: int) -> Sequence[int | None]:
        return await self._store.topics(chat)

    async def unsettled_rooms(self, since: float) -> Sequence[str]:
        return await self._store.unsettled_rooms(since)

    # Writing

    def update(self, key: Key, change: Callable[[Subscription], Subscription]) -> None:
        """Applies `change` to the current state, if there is one."""
        if state := self.current(key):
            self._rooms[key.room][key.chat] = change(state)

    def set(self, key: Key, **changed: object) -> None:
        self.update(key, lambda state: replace(state, **changed))

    def record(self, key: Key, outcome: Outcome) -> None:
        self.update(key, lambda state: apply(state, outcome))

    async def save(self, key: Key) -> None:
        if state := self.current(key):
            await self._store.update(_encode(state))

    async def open(self, new: Subscription) -> Subscription:
        """Stores and returns `new`, unless the chat has a subscription to the room, which is then revived."""
        key, chats = new.key, await self._load(new.room)
        state = chats.get(new.chat)
        if state and state.person is not None and state.person != new.person:
            self.drop(state.person)
            state = None
        # A second caller stores it too, so that `live_in` finds it as soon as either of them returns.
        if state and state.live and key not in self._not_yet_stored:
            return state
        if state and not state.live:
            # What happened while the chat did not follow the room is no news any more.
            state = state.with_sent(narrated_up_to=new.sent.narrated)
        state = chats[new.chat] = replace(state or new, live=True)
        self._not_yet_stored.add(key)
        if new.chat in self._boards:
            self._boards[new.chat][new.room] = None
        await self._store.add(_encode(state))
        self._not_yet_stored.discard(key)
        return self.current(key) or state

    def drop(self, person: PersonId) -> None:
        """Drops a forgotten person's subscriptions from memory. Their rows are deleted with the person."""
        for chats in self._rooms.values():
            for chat in [chat for chat, state in chats.items() if state.person == person]:
                del chats[chat]

    def move(self, old: int, new: int) -> None:
        """Gives the subscriptions in memory a supergroup's id. Message ids do not carry over to it."""
        self._boards[new] = self._boards.pop(old, {}) | self._boards.get(new, {})
        for chats in self._rooms.values():
            if state := chats.pop(old, None):
                chats[new] = replace(state, chat=new).with_sent(
                    message=None, abandoned="", news=None, messages=()
                )

    async def _load(self, room: str) -> dict[int, Subscription]:
        if room not in self._rooms:
            stored = await self._store.of_room(room)
            self._rooms.setdefault(room, {each.chat: decode(each) for each in stored})
        return self._rooms[room]


def _encode(state: Subscription) -> StoredSubscription:
    columns = {name: getattr(state, name) for name in StoredSubscription.__struct_fields__}
    ending = None
    if room := state.ending:
        ending = Snapshot(room.code, room.game_name, room.version, FORMAT, msgspec.msgpack.encode(room))
    columns["sent"] = msgspec.json.encode(StoredSent(**asdict(state.sent), draft=state.draft, ending=ending))
    return StoredSubscription(**columns)


def decode(stored: StoredSubscription) -> Subscription:
    columns, sent = asdict(stored), asdict(msgspec.json.decode(stored.sent, type=StoredSent))
    columns["input"] = PanelInput(sent.pop("draft"))
    if ending := sent.pop("ending"):
        # An ending that another release stored and this one cannot read goes untold.
        with suppress(NotSaved):
            columns["ending"] = read_room(ending)
    columns["sent"] = Sent(**sent)
    return Subscription(**columns)

"""What a group keeps between games: its title, its language and its default options."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec
from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from core.accounts.authors import authors_of_carried
from core.engine import Scalar
from core.games import GAMES
from core.rooms.model.options import first_game_options, is_slow, with_defaults, with_preset
from core.rooms.model.room import Room
from core.storage.database import Database
from core.storage.telegram.groups import Group, GroupStore
from core.text import DEFAULT_LANGUAGE


class GroupDefaults(Struct):
    """The options that a group last used for a game, and what that game carries on to the next."""

    options: dict[str, Scalar]
    carried: Any = None


class Groups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._store = GroupStore(database)
        self._known: LRUCache[int, Group] = LRUCache(5000)
        self._moving = asyncio.Lock()
        self._moving_to: int | None = None

    async def get(self, chat: int, language: str = DEFAULT_LANGUAGE) -> Group:
        """A group that is new gets `language`, and is stored with its first update."""
        if chat not in self._known:
            self._known.setdefault(chat, await self._store.get(chat) or Group(chat, "", language))
        return self._known[chat]

    async def update(self, group: Group, **changed: object) -> Group:
        """Stores the fields that have changed, and returns the group with them."""
        group = self._known.get(group.chat, group)
        if any(getattr(group, name) != value for name, value in changed.items()):
            await self._store.update(group, **changed)
            self._update_known(group.chat, **changed)
        return replace(group, **changed)

    def defaults(self, group: Group, game: str) -> GroupDefaults:
        """Returns what the group's next room of this game starts with."""
        stored = self._known.get(group.chat, group).defaults
        usual = _by_game(stored).get(game) or GroupDefaults(first_game_options(GAMES[game]))
        # Defaults that were stored in format 1 may be those of a game by post.
        slow = is_slow(with_defaults(GAMES[game], usual.options))
        return replace(usual, options=with_preset(usual.options, "tonight")) if slow else usual

    async def remember_defaults(self, chat: int, room: Room[Any]) -> None:
        """Keeps the room's options for the group's next game, unless this one was played by post."""
        group = await self.get(chat)
        options = self.defaults(group, room.game_name).options if room.slow else room.options
        # A lobby that opened locked would let nobody in.
        defaults = GroupDefaults(options | {"locked": False}, room.carried)
        if _by_game(group.defaults).get(room.game_name) == defaults:
            return
        stored = await self._store.change_defaults(
            group,
            lambda before: msgspec.json.encode(_by_game(before) | {room.game_name: defaults}),
            await authors_of_carried(self._database, room),
        )
        self._update_known(chat, defaults=stored)

    def reload(self) -> None:
        """Has every group read again, since forgetting someone changes what groups have kept."""
        # A group that is changing its id is not stored under the new one yet.
        for chat in self._known.keys() - {self._moving_to}:
            del self._known[chat]

    async def move(self, old: int, new: int, move_subscriptions: Callable[[], None]) -> None:
        """Gives a group that has become a supergroup its new id. Telegram reports that up to three times.

        `move_subscriptions` changes the id of those in memory. Their rows are moved with the group's.
        """
        async with self._moving:
            self._moving_to = new
            if group := await self._store.get(old):
                self._known[new] = replace(group, chat=new)
            self._known.pop(old, None)
            # There is no wait between these two, so no subscription is saved under an id that its row lacks.
            move_subscriptions()
            await self._store.move(old, new)
            await self.update(await self.get(new), former_chat=old)
            self._moving_to = None

    def _update_known(self, chat: int, **changed: object) -> None:
        if chat in self._known:
            self._known[chat] = replace(self._known[chat], **changed)


def _by_game(stored: bytes) -> dict[str, GroupDefaults]:
    return msgspec.json.decode(stored, type=dict[str, GroupDefaults])

"""What a group keeps between games: its language, its usual options, and who wants to be called."""

import asyncio
from functools import partial
from typing import Any

import msgspec
from cachetools import LRUCache
from msgspec import Struct
from sqlmodel import Session

from bot.delivery.subscriptions import Subscriptions
from core.accounts.redaction import quotes_in
from core.accounts.stays import Stays
from core.engine import Scalar
from core.games import GAMES
from core.rooms.model.options import first_game_options
from core.rooms.model.room import PersonId, Room
from core.storage.telegram import groups
from core.storage.telegram.chats import Chats, GroupRow
from core.text import DEFAULT_LANGUAGE


class GroupDefaults(Struct):
    options: dict[str, Scalar]
    carried: Any = None


class Groups:
    def __init__(self, chats: Chats, feeds: Subscriptions | None = None) -> None:
        self._chats = chats
        self._database = chats.database
        self.feeds = feeds or Subscriptions(chats)
        self._known: LRUCache[int, GroupRow] = LRUCache(5000)
        self._moving = asyncio.Lock()
        self._moving_to: int | None = None

    async def get(self, chat: int, language: str = DEFAULT_LANGUAGE) -> GroupRow:
        """`language` counts only for a group that is new."""
        if chat not in self._known:
            row = await self._chats.group(chat)
            self._known.setdefault(chat, row or GroupRow(chat=chat, title="", language=language))
        return self._known[chat]

    async def update(self, group: GroupRow, **changed: object) -> GroupRow:
        if any(getattr(group, name) != value for name, value in changed.items()):
            await self._database.write(partial(groups.set_columns, group=group, changed=changed))
            group.sqlmodel_update(changed)
        return group

    async def remember(self, chat: int, room: Room[Any]) -> None:
        group = await self.get(chat)
        # A lock is for one evening: a lobby that opened locked would let nobody in.
        habit = GroupDefaults(room.options | {"locked": False}, room.carried)
        if _habits(group.habits).get(room.game_name) == habit:
            return
        authors = await self._authors(room)

        def store(session: Session) -> bytes:
            groups.note_authors(session, group.circle, authors)
            return groups.change_habits(
                session, group, lambda stored: msgspec.json.encode(_habits(stored) | {room.game_name: habit})
            )

        group.habits = await self._database.write(store)

    def habit(self, group: GroupRow, game: str) -> GroupDefaults:
        return _habits(group.habits).get(game) or GroupDefaults(first_game_options(GAMES[game]))

    defaults = habit
    remember_defaults = remember

    def reload(self) -> None:
        """Has every group read again, since forgetting someone changes what groups have kept."""
        # A group that is changing its id is not stored under the new one yet.
        for chat in self._known.keys() - {self._moving_to}:
            del self._known[chat]

    async def move(self, old: int, new: int) -> None:
        """Telegram tells of a new supergroup up to three times, so this is safe to repeat."""
        async with self._moving:
            self._moving_to = new
            await self.feeds.live_in(old)
            if group := await self._chats.group(old):
                self._known[new] = GroupRow.model_validate(group, update={"chat": new})
            self._known.pop(old, None)
            # No wait between these two, so a feed is never saved under an id that its row lacks.
            self.feeds.readdress(old, new)
            await self._chats.move(old, new)
            await self.update(await self.get(new), former_chat=old)
            self._moving_to = None

    async def _authors(self, room: Room[Any]) -> set[tuple[str, PersonId]]:
        """The names that were typed in this room and are carried on, each with who typed it."""
        carried = {text for text, _ in quotes_in(room.carried, room.game.typed) if text}
        stays = await Stays.read(self._database, room.code) if carried else ()
        return {(text, person) for stay in stays for text in stay.texts & carried for person in stay.owners}


def _habits(stored: bytes) -> dict[str, GroupDefaults]:
    return msgspec.json.decode(stored, type=dict[str, GroupDefaults])

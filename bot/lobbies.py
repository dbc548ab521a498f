"""Follows a group's tables as they open, fill and end, to share out free colours and call players."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.chats.tables import read_tables, spare_for
from bot.delivery.service import Delivery
from bot.delivery.state import Subscription
from bot.messages import general
from bot.render.links import Links
from core.accounts.people import Forgotten
from core.engine.errors import NotFound
from core.rooms.model.change import Change
from core.rooms.model.options import HOUR
from core.rooms.model.room import Colour, PersonId, Room
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.telegram.groups import GroupStore
from core.text import words_in

CALL_GAP_SECONDS = 12 * HOUR
"""Someone who has been called to a group's lobby is not called to another for this long."""


class Lobbies:
    def __init__(
        self,
        rooms: Rooms,
        contacts: Contacts,
        groups: Groups,
        delivery: Delivery,
        links: Links,
        database: Database,
    ) -> None:
        self._rooms = rooms
        self._contacts = contacts
        self._groups = groups
        self._delivery = delivery
        self._links = links
        self._store = GroupStore(database)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def room_changed(self, change: Change) -> None:
        """Watches every room. A new room has no board yet, so whoever opens it calls `opened`."""
        before, room = change.before, change.room
        if room.scope and before.version and _standing(before) != _standing(room):
            self._delivery.start_task(self._follow(before, room))

    async def opened(self, room: Room[Any]) -> None:
        await self._follow(None, room)

    async def _follow(self, before: Room[Any] | None, room: Room[Any]) -> None:
        for board in await self._delivery.subscriptions.of_room(room.code):
            if board.person is not None or not board.live:
                continue
            tables = await self.share_out(board.chat)
            if _is_open(room) and not (before and _is_open(before)) and room.code in tables:
                await self._invite(board, room, before)
                present = {*room.members, *(before.members if before else ())}
                playing = (each for each in tables.values() if each.status != "over" and not each.slow)
                seated = {seat.person for each in playing for seat in each.seats if seat.person}
                await self._call_waiters(board, room, present | seated)

    async def share_out(self, chat: int) -> dict[str, Room[Any]]:
        """Tells each of the group's tables which others it may spread over, and returns them by code."""
        async with self._locks.setdefault(chat, asyncio.Lock()):
            return await self._share_out(chat)

    async def _share_out(self, chat: int) -> dict[str, Room[Any]]:
        found = await read_tables(self._rooms, await self._delivery.live_in(chat))
        tables = {room.code: room for _, room, replaced in found if not replaced}
        # Tables that have just been started together may not have their boards yet.
        started = {code for room in tables.values() if room.evening for code in room.evening.tables}
        for code in started - {room.code for _, room, _ in found}:
            with suppress(NotFound):
                tables[code] = await self._rooms.get(code)
        for _, room, replaced in found:
            spare = () if replaced else spare_for(room, tables.values())
            # A replaced table must know it only if another's rematch would otherwise take its players.
            if spare != room.spare and (room.evening or not replaced):
                await self._rooms.change(room.code, partial(_set_spare, spare))
        return tables

    async def _invite(self, board: Subscription, room: Room[Any], before: Room[Any] | None) -> None:
        """Mentions the last game's players in the lobby of a late rematch."""
        if before is None or before.status != "over":
            return
        people = []
        for person, member in room.members.items():
            with suppress(Forgotten):
                if member.invited and (telegram_id := (await self._contacts.get(person)).telegram_id):
                    people.append((telegram_id, member.name))
        await self._mention(board, "bot-rematch-calling", people)

    async def _call_waiters(self, board: Subscription, room: Room[Any], present: set[PersonId]) -> None:
        now, skipped = self._rooms.now(), present | set(room.banned)
        waiters = await self._store.call_waiters(board.chat, skipped, now, now - CALL_GAP_SECONDS)
        people = [(each.telegram_id, each.name) for each in waiters if each.telegram_id]
        await self._mention(board, "bot-calling", people)

    async def _mention(self, board: Subscription, key: str, people: list[tuple[int, str]]) -> None:
        words = words_in((await self._groups.get(board.chat)).language)
        posts = general.mentions(words, self._links, board.room, words(key), people)
        self._delivery.reply(board.chat, board.topic, *posts)


def _standing(room: Room[Any]) -> tuple[object, ...]:
    """Returns all that the group's other tables, and those who wait for a lobby, need to know of a room."""
    return room.status == "over", room.match, room.tables_for(len(room.seats)), _is_open(room)


def _is_open(room: Room[Any]) -> bool:
    return room.status == "lobby" and room.has_free_seat and not room.options["locked"]


def _set_spare(spare: tuple[Colour, ...], change: Change) -> None:
    change.set(spare=spare)

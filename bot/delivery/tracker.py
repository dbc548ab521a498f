"""Follows rooms and chats, and has the sender bring each subscription up to date when either changes."""

from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

from aiogram import Bot
from cachetools import LRUCache

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.chats.tables import read_tables
from bot.delivery.calls import Caller
from bot.delivery.history import Histories
from bot.delivery.plan import ApiCall
from bot.delivery.planner import Planner
from bot.delivery.sender import Sender
from bot.delivery.state import Key, Sent, Subscription
from bot.delivery.subscriptions import Subscriptions, decode
from bot.delivery.wanted import seat_news
from bot.games import RENDERERS
from bot.messages.general import line
from bot.render.links import Links
from bot.tasks import Tasks
from bot.timing import Timing
from core.accounts.forgetting import FORGOTTEN
from core.accounts.people import Forgotten
from core.engine.errors import NotFound
from core.results.picture.painter import Painter
from core.rooms.model.change import Change
from core.rooms.model.events import Erased
from core.rooms.model.room import PersonId, Room
from core.rooms.runtime.service import Rooms
from core.rooms.runtime.timers import RoomTimers
from core.storage.database import Database
from core.storage.telegram.subscriptions import StoredSubscription
from core.text import words_in

RESUMED_SECONDS = 3 * 24 * 3600
"""After a restart, a room that has not changed for this long is looked at only when someone touches it."""


class Tracker:
    def __init__(
        self,
        client: Bot,
        rooms: Rooms,
        contacts: Contacts,
        groups: Groups,
        links: Links,
        database: Database,
        painter: Painter,
        timing: Timing,
    ) -> None:
        self.subscriptions = Subscriptions(database)
        self.histories = Histories(rooms)
        caller = Caller(client, painter, timing)
        self.sender = Sender(caller, self, self.subscriptions, rooms.uptime.seconds, timing)
        self._rooms = rooms
        self._contacts = contacts
        self._groups = groups
        # This is not stored: after a restart, one refused call finds it out again.
        self._unreachable: LRUCache[int, bool] = LRUCache(50_000)
        self._planner = Planner(
            rooms,
            contacts,
            groups,
            self.subscriptions,
            self.histories,
            links,
            database,
            self._unreachable,
            timing,
        )
        self._tasks = Tasks(timing.shutdown_seconds)
        self._reminders = RoomTimers(self.refresh, rooms.now)

    @property
    def idle(self) -> bool:
        """Whether every chat has been sent all that it can be."""
        return not self._tasks and self.sender.idle

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Follows every room until the block ends, and then finishes the calls that are under way."""
        rooms = self._rooms
        async with AsyncExitStack() as stack:
            for part in (self.sender, self._tasks, self._reminders):
                stack.push_async_callback(part.close)
            stack.enter_context(rooms.watching(None, self._room_changed))
            stack.enter_context(rooms.peers.listening(FORGOTTEN, self._person_forgotten))
            rooms.presence.on_look_away.append(self._looked_away)
            stack.callback(rooms.presence.on_look_away.remove, self._looked_away)
            rooms.on_lobby_expired.append(self._lobby_expired)
            stack.callback(rooms.on_lobby_expired.remove, self._lobby_expired)
            yield

    def start_task(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs work that may lead to messages. Delivery is not idle until it ends."""
        self._tasks.start(work)

    # Rooms

    async def resume(self) -> None:
        """Sends what the chats missed while the bot was not running."""
        for code in await self.subscriptions.unsettled_rooms(self._rooms.now() - RESUMED_SECONDS):
            self._tasks.start(self.refresh(code))

    async def refresh(self, code: str) -> None:
        """Gives a panel to each player who is on Telegram, and schedules all of the room's subscriptions."""
        room = await self._rooms.get(code)
        await self._open_boards_of_evening(room)
        states = await self.subscriptions.of_room(code)
        sent = {state.person: state.sent for state in states}
        players = {room.host, *(seat.person for seat in room.seats)} & room.members.keys()
        # Someone who has left has no panel, and must still be told what became of their seat.
        past_players = (person for seat in room.seats for person in seat.people)
        uninformed = {person for person in past_players if seat_news(room, person, sent.get(person))}
        for person in (players | uninformed) - {state.person for state in states if state.live}:
            with suppress(Forgotten):
                if person is not None and (chat := (await self._contacts.get(person)).telegram_id):
                    await self.subscribe(room, chat, None, person)
        self._schedule(await self.subscriptions.of_room(code))

    async def _open_boards_of_evening(self, room: Room[Any]) -> None:
        """Gives the tables that were split off a group's lobby their boards, in the same chat and topic."""
        if room.evening is None or not room.running:
            return
        first, *others = room.evening.tables
        for board in await self.subscriptions.of_room(first):
            for code in others if board.live and board.person is None else ():
                known = await self.subscriptions.find(board.chat, code)
                if known is None or not known.live:
                    await self.subscribe(await self._rooms.get(code), board.chat, board.topic, None)
                    self._tasks.start(self.refresh(code))

    async def subscribe(
        self, room: Room[Any], chat: int, topic: int | None, person: PersonId | None
    ) -> Subscription:
        # It starts a version back, so that the move which brought the player here can still bring a notice.
        sent, now = Sent(room.version - 1, notified_up_to=room.version - 1), self._rooms.now()
        return await self.subscriptions.open(
            Subscription(chat=chat, room=room.code, topic=topic, person=person, touched_at=now, sent=sent)
        )

    async def unsubscribe(self, key: Key) -> None:
        self.subscriptions.set(key, live=False, ending=None)
        await self.subscriptions.save(key)

    async def is_replaced(self, board: Subscription, room: Room[Any]) -> bool:
        """Whether the board's game is over, and the group has since given its colour to another table."""
        if not board.settled and room.status != "over":
            return False
        tables = await read_tables(self._rooms, await self.subscriptions.live_in(board.chat))
        return not any(each.room.code == room.code and not each.replaced for each in tables)

    def drop_person(self, person: PersonId) -> None:
        self.subscriptions.drop(person)
        self.histories.drop(person)

    def _room_changed(self, change: Change) -> None:
        room, before = change.room, change.before
        states = self.subscriptions.in_memory(room.code)
        self.histories.follow(change)
        for state in states or ():
            behind = state.live and not state.settled and self.can_reach(state.chat)
            if behind and before.status == "over" and room.status != "over":
                self.subscriptions.set(state.key, ending=before)
                self._tasks.start(self.subscriptions.save(state.key))
            if change.played and state.person is None:
                self.subscriptions.set(state.key, moved_at=change.now)
            elif change.played and change.played[0] == state.person:
                on_page = self._rooms.presence.is_looking(room.code, change.played[0])
                self.subscriptions.set(
                    state.key,
                    moved_in=room.version,
                    moved_at=change.now,
                    on_page_at=change.now if on_page else None,
                )
                if room.state is not before.state:
                    self.subscriptions.update(state.key, lambda each: each.with_sent(last_move=room.version))
        if (
            states is None
            or room.seats != before.seats
            or room.host != before.host
            or room.evening != before.evening
        ):
            self._tasks.start(self.refresh(room.code))
        else:
            self._schedule(states)

    def _looked_away(self, code: str, _person: PersonId) -> None:
        self._tasks.start(self.refresh(code))

    def _lobby_expired(self, stored: StoredSubscription) -> None:
        self._tasks.start(self._say_closed(decode(stored)))

    async def _say_closed(self, state: Subscription) -> None:
        """Writes over a deleted lobby's board or panel, so that it offers no seats."""
        if state.message is None:
            return
        with suppress(Forgotten):
            if state.person is None:
                words = words_in((await self._groups.get(state.chat)).language)
            else:
                words = (await self._contacts.get(state.person)).words
            self.sender.reply(state.chat, state.topic, line(words("bot-lobby-expired")), edits=state.message)

    def _person_forgotten(self, person: str) -> None:
        self._contacts.drop(int(person))
        self.drop_person(int(person))
        self._groups.reload()

    def _schedule(self, states: Iterable[Subscription]) -> None:
        for state in sorted(states, key=lambda state: state.person is None):
            if state.live:
                self.sender.schedule(state.key)

    # Chats

    def can_reach(self, chat: int) -> bool:
        return chat not in self._unreachable

    def chat_for_moves(self, room: Room[Any], dm: int) -> int | None:
        """Returns where this DM's owner can move: in the DM, or else in the group if the game allows."""
        if self.can_reach(dm):
            return dm
        if not RENDERERS[room.game_name].played_on_board:
            return None
        states = self.subscriptions.in_memory(room.code) or ()
        return next((state.chat for state in states if state.live and state.person is None), None)

    async def heard_from(self, chat: int) -> None:
        """Records that a person has written to the bot, which may therefore write to them."""
        if self._unreachable.pop(chat, False):
            await self.refresh_chat(chat)

    async def refresh_chat(self, chat: int) -> None:
        for state in await self.subscriptions.live_in(chat):
            if not state.settled:
                await self.refresh(state.room)

    async def chat_lost(self, chat: int) -> None:
        """A person has blocked the bot, or a group has muted or removed it."""
        if chat > 0:
            self._unreachable[chat] = True
            await self.refresh_chat(chat)
        else:
            await self._close_boards(await self.subscriptions.live_in(chat))

    async def topic_lost(self, chat: int, topic: int | None) -> None:
        if chat > 0:
            await self.chat_lost(chat)
        else:
            await self._close_boards(b for b in await self.subscriptions.live_in(chat) if b.topic == topic)

    async def chat_moved(self, old: int, new: int) -> None:
        """A group has become a supergroup, which has another id."""
        await self.subscriptions.live_in(old)  # Only those in memory lose their message ids.
        await self._groups.move(old, new, partial(self.subscriptions.move, old, new))
        await self.refresh_chat(new)

    async def _close_boards(self, boards: Iterable[Subscription]) -> None:
        """The players of an unfinished game are told that it goes on in private."""
        for key in [board.key for board in boards]:
            if (board := self.subscriptions.current(key)) is None or not board.live:
                continue
            await self.unsubscribe(key)
            for panel in () if board.settled else await self.subscriptions.of_room(board.room):
                if panel.live and panel.person is not None:
                    self.subscriptions.update(panel.key, lambda s: s.with_sent(owed_note="bot-group-lost"))
                    await self.subscriptions.save(panel.key)
                    self.sender.schedule(panel.key)

    # The sender's next call

    async def next_call(self, key: Key) -> ApiCall | None:
        """A chat that has not been told how the last game ended is told that before it sees the next one."""
        await self.subscriptions.of_room(key.room)
        try:
            if ending := await self._untold_ending(key):
                call = await self._call_for(key, ending)
                if call or await self._untold_ending(key):
                    return call
            return await self._call_for(key, await self._rooms.get(key.room))
        except Forgotten:
            assert key.person is not None
            self.drop_person(key.person)
        except NotFound:
            pass
        return None

    async def _untold_ending(self, key: Key) -> Room[Any] | None:
        """An ending is given up once someone has been forgotten, since it may hold their name."""
        if (state := self.subscriptions.current(key)) is None or state.ending is None:
            return None
        later = self._rooms.events(await self._rooms.get(key.room), key.person, state.ending.version)
        if not any([isinstance(event, Erased) async for _, event in later]):
            return state.ending
        self.subscriptions.set(key, ending=None)
        await self.subscriptions.save(key)
        return None

    async def _call_for(self, key: Key, room: Room[Any]) -> ApiCall | None:
        state = self.subscriptions.current(key)
        if state is None or not state.live or state.input.in_progress or not self.can_reach(key.chat):
            return None
        rematch_on_board = key.person is None and state.settled and room.status != "over"
        if rematch_on_board and await self.is_replaced(state, room):
            # The rematch was started elsewhere, and the group has since given its colour to another table.
            await self.unsubscribe(key)
            return None
        if (plan := await self._planner.plan(state, room)) is None:
            return None
        self.subscriptions.record(key, plan)
        self._reminders.set(room.code, plan.wake_at)
        if plan.call is None and plan.wake_at is None:
            await self._settle(state, room)
        return plan.call

    async def _settle(self, state: Subscription, room: Room[Any]) -> None:
        """Marks a subscription that is up to date and can get nothing more, so that a restart skips it."""
        key, was_ending = state.key, state.ending is room
        if was_ending:
            self.subscriptions.set(key, ending=None)
        if key.person is not None and key.person not in room.members:
            # The room is read again, since they may be back already.
            self.subscriptions.set(key, live=key.person in (await self._rooms.get(room.code)).members)
        elif room.status == "over" and not state.settled:
            if key.person is None:
                await self._groups.remember_defaults(key.chat, room)
            self.subscriptions.set(key, settled=True)
        elif not was_ending:
            return
        await self.subscriptions.save(key)

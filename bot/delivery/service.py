"""Keeps every chat in step with the rooms it follows."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import Any

from aiogram import Bot
from cachetools import LRUCache

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery.contexts import RenderContexts
from bot.delivery.lost_seats import seat_errand, seat_news
from bot.delivery.plan import ApiCall, belated_errand, board_errand, panel_errand, reminder_time
from bot.delivery.recaps import recap_errand
from bot.delivery.sender import Sender
from bot.delivery.subscriptions import Sent, Subscription, Subscriptions
from bot.games import RENDERERS
from bot.render.drafts import Draft
from bot.render.links import Links
from bot.render.posts import Post
from bot.tasks import Tasks
from bot.timing import Timing
from core.accounts.forgetting import FORGOTTEN
from core.accounts.people import Forgotten, Person
from core.engine.errors import NotFound
from core.results.picture import Painter
from core.rooms.model.change import Change
from core.rooms.model.events import Erased
from core.rooms.model.room import PersonId, Room
from core.rooms.runtime.service import Rooms
from core.rooms.runtime.timers import RoomTimers
from core.storage.database import Database

RESUMED_SECONDS = 3 * 24 * 3600
"""A table that has been still for longer is looked at only when someone touches it."""


class Delivery:
    def __init__(
        self,
        client: Bot,
        rooms: Rooms,
        contacts: Contacts,
        groups: Groups,
        feeds: Subscriptions,
        scenes: RenderContexts,
        database: Database,
        painter: Painter,
    ) -> None:
        self.courier = Sender(client, self, painter, rooms.uptime.seconds)
        self._database = database
        self._rooms = rooms
        self._contacts = contacts
        self._groups = groups
        self._feeds = feeds
        self._scenes = scenes
        self._tasks = Tasks()
        self._reminders = RoomTimers(self.refresh, rooms.now)
        # Not stored: after a restart one refused call finds it out again.
        self._unreachable: LRUCache[int, bool] = LRUCache(50_000)

    @classmethod
    def create(
        cls,
        client: Bot,
        rooms: Rooms,
        contacts: Contacts,
        groups: Groups,
        links: Links,
        database: Database,
        painter: Painter,
        timing: Timing,
    ) -> "Delivery":
        scenes = RenderContexts(rooms, contacts, groups, groups.feeds, links)
        return cls(client, rooms, contacts, groups, groups.feeds, scenes, database, painter)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        def forgotten(person: str) -> None:
            self._contacts.drop(int(person))
            self.forgotten(int(person))

        rooms = self._rooms
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.close)
            stack.enter_context(rooms.watching(None, self.changed))
            stack.enter_context(rooms.peers.listening(FORGOTTEN, forgotten))
            rooms.presence.on_look_away.append(self.looked_away)
            stack.callback(rooms.presence.on_look_away.remove, self.looked_away)
            yield

    async def find(self, chat: int, code: str) -> Subscription | None:
        return await self._feeds.find(chat, code)

    async def live_in(self, chat: int) -> list[Subscription]:
        return await self._feeds.live_in(chat)

    async def latest_in(self, chat: int, topic: int | None) -> Subscription | None:
        return await self._feeds.latest_in(chat, topic)

    async def is_latest(self, board: Subscription) -> bool:
        return await self._feeds.is_latest(board)

    async def topics(self, chat: int) -> Sequence[int | None]:
        return await self._feeds._chats.topics(chat)

    async def open_panel(self, room: Room[Any], person: Person) -> Subscription:
        assert person.telegram_id is not None
        return await self.follow(room, person.telegram_id, None, person.id)

    async def open_panel_in(self, room: Room[Any], person: Person, topic: int | None) -> Subscription:
        assert person.telegram_id is not None
        if feed := await self._feeds.find(person.telegram_id, room.code):
            feed.topic = topic
        return await self.follow(room, person.telegram_id, topic, person.id)

    async def show_board(self, room: Room[Any], chat: int, topic: int | None) -> None:
        self.bring_down(await self.follow(room, chat, topic, None))

    async def close_board(self, board: Subscription) -> None:
        await self.retire(board)

    def handling_input(self, panel: Subscription) -> AbstractContextManager[None]:
        return self.attending(panel)

    def set_draft(self, panel: Subscription, draft: Draft) -> None:
        panel.sent.draft = draft

    def set_played(self, panel: Subscription, key: str) -> None:
        panel.played = key

    def set_origin(self, panel: Subscription, message: int | None) -> None:
        panel.origin = message

    def repost(self, panel: Subscription) -> None:
        self.bring_down(panel)

    def repost_in(self, panel: Subscription, topic: int | None) -> None:
        panel.topic = topic
        self.bring_down(panel)

    def reply(self, chat: int, topic: int | None, *posts: Post, edits: int | None = None) -> None:
        self.courier.write(chat, topic, *posts, edits=edits)

    def delete(self, chat: int, message: int) -> None:
        self.courier.delete(chat, message)

    async def chat_lost(self, chat: int) -> None:
        await self.lost(chat, None, whole_chat=True)

    async def chat_moved(self, old: int, new: int) -> None:
        await self.moved(old, new)

    @property
    def idle(self) -> bool:
        """Whether every chat has all that it can be given."""
        return not self._tasks and self.courier.idle

    async def close(self) -> None:
        await self._reminders.close()
        await self._tasks.close()
        await self.courier.close()

    # What sets it going

    async def resume(self) -> None:
        """Sends what chats came to lack while the bot was away."""
        for code in await self._feeds.unsettled_rooms(self._rooms.now() - RESUMED_SECONDS):
            self._tasks.start(self.refresh(code))

    def changed(self, change: Change) -> None:
        room, before = change.room, change.before
        feeds = self._feeds.at_hand(room.code)
        erased = bool(feeds) and any(isinstance(told.event, Erased) for _, told in change.events)
        for feed in feeds or ():
            if erased:
                feed.forget_events()
                continue
            feed.hear(change)
            if before.status == "over" and room.status != "over":
                feed.ending = before if feed.live and not feed.settled else None
        if feeds is None or room.chairs != before.chairs or room.host != before.host:
            self._tasks.start(self.refresh(room.code))
        else:
            self._stir(feeds)

    def looked_away(self, code: str, _person: PersonId) -> None:
        self._tasks.start(self.refresh(code))

    async def refresh(self, code: str) -> None:
        """Gives a panel to each player who is on Telegram, however they came, and looks at every feed."""
        feeds = await self._feeds.of(code)
        room = await self._rooms.get(code)
        following = {feed.person for feed in feeds if feed.live}
        players = {room.host, *(chair.person for chair in room.chairs)} & room.members.keys()
        # Someone who has left has no panel, and must still be told what became of their seat.
        feed_of = {feed.person: feed for feed in feeds}
        past_players = (person for chair in room.chairs for person in chair.people)
        uninformed = {person for person in past_players if seat_news(room, person, feed_of.get(person))}
        for person in (players | uninformed) - following:
            with suppress(Forgotten):
                if person is not None and (chat := (await self._contacts.get(person)).telegram_id):
                    await self.follow(room, chat, None, person)
        self._stir(feeds)

    async def follow(
        self, room: Room[Any], chat: int, topic: int | None, person: PersonId | None
    ) -> Subscription:
        # The version before, so that the move which brought the player here can still bring a notice.
        return await self._feeds.open(
            Subscription(chat, room.code, topic, person, Sent(room.version - 1), self._rooms.now())
        )

    @contextmanager
    def attending(self, feed: Subscription) -> Iterator[None]:
        """Around what a player does on their own panel. It is shown in place and at once, with no alert."""
        feed.busy, feed.touched_at = True, self._rooms.now()
        try:
            yield
        finally:
            feed.busy = False
            feed.taps += 1
            self.courier.stir(feed)

    def bring_down(self, feed: Subscription) -> None:
        feed.buried = True
        feed.taps += 1
        self.courier.stir(feed)

    async def retire(self, feed: Subscription) -> None:
        feed.live = False
        await self._feeds.save(feed)

    def forget(self, person: Person) -> None:
        self._feeds.drop(person.id)
        self._contacts.lose_touch(person)

    def forgotten(self, person: PersonId) -> None:
        """Drops what is kept in memory of someone who has been forgotten, on any surface or server."""
        self._feeds.drop(person)
        self._groups.reload()

    def can_reach(self, chat: int) -> bool:
        return chat not in self._unreachable

    def chat_for_moves(self, room: Room[Any], dm: int) -> int | None:
        """Where the owner of this DM can move: there, or else in the group, if the game is played in it."""
        if self.can_reach(dm):
            return dm
        boards = (feed for feed in self._feeds.at_hand(room.code) or () if feed.live and feed.person is None)
        return (
            next((board.chat for board in boards), None)
            if RENDERERS[room.game_name].played_on_board
            else None
        )

    async def heard_from(self, chat: int) -> None:
        """A person who writes to the bot can be written to."""
        if self._unreachable.pop(chat, False):
            await self.refresh_chat(chat)

    async def refresh_chat(self, chat: int) -> None:
        for feed in await self._feeds.live_in(chat):
            if not feed.settled:
                await self.refresh(feed.room)

    # What the courier asks and reports

    async def errand(self, feed: Subscription) -> ApiCall | None:
        if not feed.live or feed.busy or not self.can_reach(feed.chat):
            return None
        try:
            if feed.ending and (errand := await self._errand_for(feed, feed.ending)):
                return errand
            feed.ending = None
            return await self._errand_for(feed, await self._rooms.get(feed.room))
        except Forgotten:
            assert feed.person is not None
            self._feeds.drop(feed.person)
            return None
        except NotFound:
            return None

    async def delivered(self, feed: Subscription) -> None:
        feed.settled = False
        await self._feeds.save(feed)

    async def lost(self, chat: int, topic: int | None, whole_chat: bool) -> None:
        """A person has shut their DM, a group has muted the bot or thrown it out, or a topic is shut."""
        if chat > 0:
            self._unreachable[chat] = True
            await self.refresh_chat(chat)
            return
        for board in await self._feeds.live_in(chat):
            if board.live and (whole_chat or board.topic == topic):
                await self.retire(board)
                if not board.settled:
                    await self._tell_players(board.room, "bot-group-lost")

    async def moved(self, old: int, new: int) -> None:
        await self._groups.move(old, new)
        await self.refresh_chat(new)

    async def _errand_for(self, feed: Subscription, room: Room[Any]) -> ApiCall | None:
        errand = await (self._for_board if feed.person is None else self._for_panel)(feed, room)
        if errand is None:
            await self._settle(feed, room)
        return errand

    async def _for_board(self, feed: Subscription, room: Room[Any]) -> ApiCall | None:
        if feed.settled and room.status != "over" and not await self._feeds.is_latest(feed):
            # A rematch, started elsewhere, of a table that the group has since replaced.
            await self.retire(feed)
            return None
        scene = await self._scenes.of(feed, room)
        shut = {each.person for each in await self._feeds.of(room.code) if not self.can_reach(each.chat)}
        chairs = enumerate(room.chairs)
        scene = replace(
            scene, unreachable=[seat for seat, chair in chairs if not chair.computer and chair.person in shut]
        )
        return await recap_errand(feed, scene, self._database) or board_errand(feed, scene)

    async def _for_panel(self, feed: Subscription, room: Room[Any]) -> ApiCall | None:
        assert feed.person is not None
        scene = await self._scenes.of(feed, room)
        if belated := belated_errand(feed, scene, *await self._scenes.bygones(feed, room)):
            return belated
        if news := seat_errand(feed, scene, room):
            return news
        remind_at = reminder_time(feed, scene, room)
        if remind_at and remind_at > scene.screen.now.timestamp():
            self._reminders.set(room.code, remind_at)
        return panel_errand(feed, scene, remind_at, self._rooms.presence.is_looking(room.code, feed.person))

    def _stir(self, feeds: list[Subscription]) -> None:
        for feed in sorted(feeds, key=lambda feed: feed.person is None):
            if feed.live:
                self.courier.stir(feed)

    async def _settle(self, feed: Subscription, room: Room[Any]) -> None:
        """The chat lacks nothing. If nothing more can come either, a restart need not look at it."""
        if feed.person is not None and feed.person not in room.members:
            # Against the room as it is now: they may be back already.
            feed.live = feed.person in (await self._rooms.get(room.code)).members
        elif room.status == "over" and not feed.settled:
            if feed.person is None:
                await self._groups.remember(feed.chat, room)
            feed.settled = True
        else:
            return
        await self._feeds.save(feed)

    async def _tell_players(self, code: str, message: str) -> None:
        for feed in await self._feeds.of(code):
            if feed.live and feed.person is not None:
                feed.sent.owed = message
                await self._feeds.save(feed)
                self.courier.stir(feed)

"""Gathers what a feed's viewer may know."""

from typing import Any

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery.subscriptions import Subscription, Subscriptions
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.links import Links
from core.accounts.people import Person
from core.engine import Event
from core.rooms.model.names import clean_name
from core.rooms.model.room import Room
from core.rooms.runtime.service import Rooms
from core.text import isolated, words_in


class RenderContexts:
    def __init__(
        self, rooms: Rooms, contacts: Contacts, groups: Groups, feeds: Subscriptions, links: Links
    ) -> None:
        self._rooms = rooms
        self._contacts = contacts
        self._groups = groups
        self._feeds = feeds
        self._links = links

    def bare(self, room: Room[Any], person: Person, draft: Draft | None = None) -> RenderContext:
        """The screen alone, for answering a tap."""
        screen = self._rooms.screen(room, person.id, person.words)
        return RenderContext(screen, person.words, self._links, draft=draft or Draft())

    async def of(self, feed: Subscription, room: Room[Any]) -> RenderContext:
        await self._catch_up(feed, room)
        board = await self._feeds.board(room.code)
        group = await self._groups.get(board.chat) if board else None
        if feed.person is not None:
            words = (await self._contacts.get(feed.person)).words
        else:
            assert group is not None
            words = words_in(group.language)
        return RenderContext(
            self._rooms.screen(room, feed.person, words),
            words,
            self._links,
            events=[event for version, event in feed.events if version <= room.version],
            draft=feed.sent.draft,
            group_title=isolated(clean_name(group.title)) if group else "",
        )

    async def bygones(self, feed: Subscription, room: Room[Any]) -> tuple[int, list[Event]]:
        """The last version that is older than all of a scene's events, and what is still untold up to it."""
        horizon = feed.events[0][0] - 1 if feed.events else room.version
        untold, after = list[Event](), feed.sent.heard
        while after < horizon:
            history = await self._rooms.history(room, feed.person, after)
            untold += (event for version, event in history.events if version <= horizon)
            after = history.next or horizon
        return horizon, untold

    async def _catch_up(self, feed: Subscription, room: Room[Any]) -> None:
        # Events name seats, which mean nothing outside their match.
        if room.state is None or feed.read <= room.match_version:
            feed.events.clear()
            feed.read = room.version if room.state is None else room.match_version - 1
        while feed.read < room.version:
            history = await self._rooms.history(room, feed.person, feed.read)
            feed.take_in(history.events, history.next or room.version)

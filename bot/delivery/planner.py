"""Gathers what a subscription's viewer may know, and plans the subscription's next call from it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Any

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery import wanted
from bot.delivery.history import Backlog, Histories
from bot.delivery.messages import Wanted
from bot.delivery.plan import Plan, plan
from bot.delivery.state import Subscription
from bot.delivery.subscriptions import Subscriptions
from bot.messages import results
from bot.render.context import RenderContext
from bot.render.links import Links
from bot.timing import Timing
from core.results.recaps import read_recap
from core.rooms.model.names import clean_name
from core.rooms.model.room import Room
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.text import isolated, words_in


@dataclass(frozen=True)
class Planner:
    """It only reads. The sender records what comes of a plan."""

    rooms: Rooms
    contacts: Contacts
    groups: Groups
    subscriptions: Subscriptions
    histories: Histories
    links: Links
    database: Database
    unreachable: Container[int]
    """The DMs that the bot cannot write to."""
    timing: Timing

    async def plan(self, state: Subscription, room: Room[Any]) -> Plan | None:
        """Returns None if the subscription ended, or a tap began, while its facts were being read."""
        should_show = await self._wanted(state, room)
        current = self.subscriptions.current(state.key)
        if current is None or not current.live or current.input.in_progress:
            return None
        return plan(should_show, current, self.rooms.now(), self.timing)

    async def _wanted(self, state: Subscription, room: Room[Any]) -> Wanted:
        person, sent = state.person, state.sent
        backlog = await self.histories.backlog(room, person, None if person is None else sent.told_up_to)
        context = await self._context(state, room, backlog)
        if person is not None:
            looking = self.rooms.presence.is_looking(room.code, person)
            return wanted.for_panel(context, sent, backlog, room, person, looking)

        others = await self.subscriptions.of_room(room.code)
        shut = {each.person for each in others if each.chat in self.unreachable}
        seats = [at for at, seat in enumerate(room.seats) if not seat.computer and seat.person in shut]
        announcement = None
        if secret := wanted.owed_recap(context, sent):
            recap = await read_recap(self.database, secret, context.words)
            announcement = results.published(context.words, self.links, secret, recap)
        return wanted.for_board(replace(context, unreachable=seats), sent, backlog, announcement)

    async def _context(self, state: Subscription, room: Room[Any], backlog: Backlog) -> RenderContext:
        boards = (each for each in await self.subscriptions.of_room(room.code) if each.person is None)
        group = await self.groups.get(board.chat) if (board := next(boards, None)) else None
        if state.person is not None:
            words = (await self.contacts.get(state.person)).words
        else:
            assert group is not None
            words = words_in(group.language)
        return RenderContext(
            self.rooms.screen(room, state.person, words),
            words,
            self.links,
            events=backlog.events,
            group_title=isolated(clean_name(group.title)) if group else "",
            group_language=group.language if group else "",
        )

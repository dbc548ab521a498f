"""Gathers what a subscription's viewer may know, and plans the subscription's next call from it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery import wanted
from bot.delivery.history import Backlog, Histories
from bot.delivery.messages import Wanted
from bot.delivery.news import Narrator, first_needed
from bot.delivery.plan import Plan, plan
from bot.delivery.state import Subscription
from bot.delivery.subscriptions import Subscriptions
from bot.messages import results
from bot.render.context import RenderContext
from bot.render.links import Links
from bot.timing import Timing
from core.engine import Seat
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
        moves = await self.histories.moves(room, person, first_needed(sent))
        others = await self.subscriptions.of_room(room.code)
        context = await self._context(state, room, backlog, others)
        narrator = Narrator(context, state, moves, self.rooms.now(), self.timing.minor_news_seconds)
        if person is not None:
            looking = self.rooms.presence.is_looking(room.code, person)
            return wanted.for_panel(narrator, backlog, room, person, looking)

        panels = _panels_by_seat(room, others)
        uninformed = [
            seat
            for seat in context.unreachable
            if panels[seat].sent.missed_start(room.match_version) and room.running
        ]
        announcement = None
        if secret := wanted.owed_recap(context, sent):
            recap = await read_recap(self.database, secret, context.words)
            announcement = results.published(context.words, self.links, secret, recap)
        return wanted.for_board(narrator, backlog, announcement, uninformed)

    async def _context(
        self, state: Subscription, room: Room[Any], backlog: Backlog, others: Sequence[Subscription]
    ) -> RenderContext:
        board = next((each for each in others if each.person is None), None)
        group = await self.groups.get(board.chat) if board else None
        if state.person is not None:
            words = (await self.contacts.get(state.person)).words
        else:
            assert group is not None
            words = words_in(group.language)
        panels = _panels_by_seat(room, others) if state.person is None else {}
        return RenderContext(
            self.rooms.screen(room, state.person, words),
            words,
            self.links,
            events=backlog.events,
            group_title=isolated(clean_name(group.title)) if group else "",
            group_language=group.language if group and board and board.live else "",
            unreachable=[seat for seat, panel in panels.items() if panel.chat in self.unreachable],
            # A private chat has the id of its user.
            mentions={seat: panel.chat for seat, panel in panels.items()},
            tenures=[[(each.since, each.name or "") for each in seat.tenures()] for seat in room.seats],
            guessed_right={
                slot: [room.guessers[each].name for each in who if each in room.guessers]
                for slot, who in room.guessed_right.items()
            },
        )


def _panels_by_seat(room: Room[Any], subscriptions: Sequence[Subscription]) -> dict[Seat, Subscription]:
    """Returns the panels of the people who are playing their own seats."""
    panels = {each.person: each for each in subscriptions}
    seats = enumerate(room.seats)
    return {at: panels[seat.person] for at, seat in seats if not seat.computer and seat.person in panels}

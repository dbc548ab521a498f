"""Gathers what a subscription's viewer may know, and plans the subscription's next call from it."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery import evenings, wanted
from bot.delivery.budgets import Urgency
from bot.delivery.evenings import OtherTable
from bot.delivery.history import Backlog, Histories
from bot.delivery.messages import OneOff, Wanted
from bot.delivery.news import Narrator, first_needed
from bot.delivery.plan import Plan, plan
from bot.delivery.state import Progress, Subscription
from bot.delivery.subscriptions import Subscriptions
from bot.messages import results
from bot.messages.daily import own_result
from bot.messages.general import line
from bot.render.context import RenderContext
from bot.render.evenings import evening_ranking
from bot.render.links import Links
from bot.timing import Timing
from core.engine import Seat
from core.engine.errors import NotFound
from core.results.daily import result_of
from core.results.recaps import read_recap
from core.rooms.model.names import clean_name
from core.rooms.model.room import Room
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.text import Words, isolated, words_in

RANKED_GAMES_KEPT = 12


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

    async def other_tables(self, board: Subscription) -> list[OtherTable]:
        """A finished game's room is not loaded."""
        tables = []
        for other in await self.subscriptions.boards_in(board.chat):
            if other.room != board.room:
                with suppress(NotFound):
                    live = self.rooms.live.get(other.room)
                    room = live.room if live else None if other.settled else await self.rooms.get(other.room)
                    told = other.settled and room is not None and room.status == "over"
                    tables.append(OtherTable(other, other.ending or (None if told else room)))
        return tables

    async def _wanted(self, state: Subscription, room: Room[Any]) -> Wanted:
        tables = await self.other_tables(state) if state.person is None else []
        if room.status != "over" and any(each.room and each.room.status != "over" for each in tables):
            state = state.with_sent(shared_in=room.match)
        person, sent = state.person, state.sent
        backlog = await self.histories.backlog(room, person, None if person is None else sent.told_up_to)
        moves = await self.histories.moves(room, person, first_needed(sent))
        others = await self.subscriptions.of_room(room.code)
        busy = evenings.busy_tables(tables, self.rooms.now())
        context = await self._context(state, room, backlog, others, busy)
        narrator = Narrator(context, state, moves, self.rooms.now(), self.timing.minor_news_seconds)
        if person is not None:
            looking = self.rooms.presence.is_looking(room.code, person)
            panel = wanted.for_panel(narrator, backlog, room, person, looking)
            if sent.repost_key != panel.live.repost_key:
                return panel
            return replace(
                panel, stream=[*panel.stream, *await self._daily_result(state, room, context.words)]
            )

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
        board = wanted.for_board(narrator, backlog, announcement, uninformed)
        stream, progress = list(board.stream), board.progress | Progress(shared_in=sent.shared_in)
        if room.running and sent.opened != room.match:
            if lines := await results.opening_lines(self.database, room, context.words, self.rooms.now()):
                post, opened = line("\n".join(lines)), Progress(opened=room.match)
                stream.insert(0, OneOff("opening", post, opened, Urgency.NARRATION, silent=True))
            else:
                progress["opened"] = room.match
        shows_result = room.status == "over" and sent.repost_key == board.live.repost_key
        if shows_result and context.table_name and room.state is not None:
            progress["result"] = evenings.result_of(room)
            stream += await self._ranking(state, room, tables, context.words)
        return replace(board, stream=stream, progress=progress)

    async def _daily_result(self, state: Subscription, room: Room[Any], words: Words) -> list[OneOff]:
        """Returns the message that ends a daily deal. Unlike the last panel, it is safe to forward."""
        person, deal = state.person, room.daily
        if (
            deal is None
            or room.status != "over"
            or person is None
            or person != room.host
            or state.sent.ranked
        ):
            return []
        post = own_result(words, self.links, await result_of(self.database, person, deal.day, deal.kind))
        return [OneOff("daily", post, Progress(ranked=(room.code,)), silent=True)]

    async def _ranking(
        self, state: Subscription, room: Room[Any], tables: Sequence[OtherTable], words: Words
    ) -> list[OneOff]:
        """Returns the message that ranks the evening, if this board is the last to show a result."""
        if not (due := evenings.results_to_rank(evenings.result_of(room), state.sent, tables)):
            return []
        seats = [(each.colour, (await read_recap(self.database, each.recap, words)).seats) for each in due]
        ranked = (*state.sent.ranked, *(each.game for each in due))[-RANKED_GAMES_KEPT:]
        post = evening_ranking(words, seats)
        return [OneOff("ranking", post, Progress(ranked=ranked), Urgency.NARRATION, silent=True)]

    async def _context(
        self,
        state: Subscription,
        room: Room[Any],
        backlog: Backlog,
        others: Sequence[Subscription],
        tables: int,
    ) -> RenderContext:
        board = next((each for each in (state, *others) if each.person is None), None)
        named = board is not None and evenings.is_named(room, board.sent)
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
            tables=tables,
            table_name=words(f"table-{room.colour}") if named else "",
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

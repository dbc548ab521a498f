"""Finds the tables of a chat, and does at a table what groups and private chats both do."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.chats.tables import read_tables
from bot.delivery.state import Subscription
from bot.handlers.current_chat import CurrentChat
from bot.handlers.services import BotServices
from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.room import Room
from core.text import isolated

MOST_PANELS_SHOWN = 3


class NoTable(Exception):
    """A command needs a table, and the chat has none."""


class Table(NamedTuple):
    """A room, and the subscription through which this chat has its board or panel."""

    subscription: Subscription
    room: Room[Any]

    @property
    def unfinished(self) -> bool:
        """An empty table whose board has been closed is finished too."""
        return self.room.status != "over" and (self.subscription.live or bool(self.room.members))


async def private_tables(services: BotServices, chat: CurrentChat) -> list[Table]:
    """Returns a person's tables: unfinished ones first, then this thread's, then the latest touched."""
    panels = await services.delivery.live_in(chat.id)
    tables = [Table(panel, await services.rooms.get(panel.room)) for panel in panels]
    joined = (table for table in tables if chat.person.id in table.room.members)
    return sorted(
        joined, key=lambda table: (table.room.status == "over", table.subscription.topic != chat.topic)
    )


async def group_tables(services: BotServices, chat: CurrentChat) -> list[Table]:
    """Returns the present tables of this group or forum topic, the latest opened first."""
    delivery = services.delivery
    # A group whose Topics were switched off has the tables of all its former topics.
    topics = [chat.topic] if chat.is_forum else await delivery.topics(chat.id)
    # The latest board counts even if it is not live, so that a bot that was removed and added again finds it.
    latest = [board for topic in topics if (board := await delivery.latest_in(chat.id, topic))]
    boards = {board.room: board for board in (*latest, *await delivery.live_in(chat.id))}
    found = await read_tables(services.rooms, (board for board in boards.values() if board.topic in topics))
    return [Table(board, room) for board, room, replaced in found if not replaced]


async def current_table(
    services: BotServices, chat: CurrentChat, prefer: Callable[[Room[Any]], bool] = lambda room: False
) -> Table | None:
    """Returns the table that a message in this chat is about.

    That is the one that it replies to, else one that the command would `prefer`, else the sender's own.
    """
    if chat.is_private:
        tables = await private_tables(services, chat)
        return max(tables, key=lambda table: table.room.code == chat.replied_room, default=None)
    person = chat.sender.id if chat.sender else None

    def rank(table: Table) -> tuple[bool, ...]:
        room, unfinished = table.room, table.unfinished
        seated = room.seat_of(person) is not None
        return (
            room.code == chat.replied_room,
            unfinished and prefer(room),
            unfinished and person in room.members,
            seated,
            seated and room.running,
            unfinished,
        )

    return max(await group_tables(services, chat), key=rank, default=None)


async def required_table(
    services: BotServices, chat: CurrentChat, prefer: Callable[[Room[Any]], bool] = lambda room: False
) -> Table:
    if (table := await current_table(services, chat, prefer)) is None:
        raise NoTable
    return table


async def tables_meant(services: BotServices, chat: CurrentChat) -> list[Table]:
    """Returns the group's table that a command is about or, if none stands out, all that are in use."""
    table = await required_table(services, chat)
    own = table.unfinished and chat.sender is not None and chat.sender.id in table.room.members
    if own or table.room.code == chat.replied_room:
        return [table]
    return [each for each in reversed(await group_tables(services, chat)) if each.unfinished] or [table]


async def room_of_board(services: BotServices, chat: int, code: str) -> Room[Any]:
    """Returns the room that a button names, provided that it is one of this group's present tables."""
    board = await services.delivery.find(chat, code)
    if board is not None and board.live:
        room = await services.rooms.get(code)
        if not await services.delivery.is_replaced(board, room):
            return room
    raise Conflict("bot_table_closed")


async def repost_tables(services: BotServices, chat: CurrentChat) -> None:
    """Posts the group's boards, or the person's panels on their first page, at the end of the chat."""
    if not chat.is_private:
        for table in await tables_meant(services, chat):
            await services.delivery.show_board(table.room, chat.id, chat.topic)
        return
    if not (tables := await private_tables(services, chat)):
        raise NoTable
    for panel, _ in by_urgency(tables, chat.person)[:MOST_PANELS_SHOWN] or tables[:1]:
        repost_panel(chat, panel)


def repost_panel(chat: CurrentChat, panel: Subscription) -> None:
    chat.delivery.set_draft(panel, replace(panel.draft, page="", editing=None))
    chat.delivery.repost_in(panel, chat.topic)


def by_urgency(tables: list[Table], person: Person) -> list[Table]:
    """Returns the unfinished tables. Those that wait for this person come first, by their deadlines."""

    def urgency(table: Table) -> tuple[bool, float]:
        waits = table.room.waits_for(person.id)
        return not waits, (table.room.deadline if waits else None) or math.inf

    return sorted((table for table in tables if table.room.status != "over"), key=urgency)


async def take_seat(services: BotServices, code: str, person: Person) -> tuple[Room[Any], Refusal | None]:
    """Gives a person a seat in the lobby, or their own seat back.

    If the table is full, or the host has refused them, they join as a spectator and the refusal is returned.
    """
    rooms = services.rooms
    try:
        room = await rooms.join(code, person)
        member = room.members[person.id]
        if (
            room.status == "lobby"
            and room.seat_of(person.id) is None
            and not (member.asking or member.queued)
        ):
            if person.id in room.declined:
                return room, Conflict("declined")
            if not room.has_free_seat:
                raise Conflict("table_full", most=room.most_players)
            room = await rooms.command(code, person.id, "sit")
        return room, None
    except Conflict as refusal:
        if refusal.code != "table_full":
            raise
        return await rooms.join(code, person, play=False), refusal


async def start_game(services: BotServices, room: Room[Any], person: Person) -> None:
    """Starts, resumes or plays the game again, whichever is on offer to this person."""
    screen = services.render_context(room, person).screen
    form = next(filter(None, map(screen.form, ("start", "resume", "rematch"))), None)
    if form is None and room.daily and room.status == "over":
        raise Conflict("daily_once")
    if form is None:
        raise Conflict("bot_under_way") if room.status == "playing" else host_only(room)
    await services.rooms.play(room.code, person.id, form.key, {})


def host_only(room: Room[Any]) -> Refusal:
    """Returns the refusal of something that only the host may do."""
    if room.host is None:
        return Forbidden("not_joined")
    return Forbidden("bot_host_only", host=isolated(room.members[room.host].name))

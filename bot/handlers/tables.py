"""Finds the tables of a chat, and does at a table what groups and private chats both do."""

from typing import Any, NamedTuple

from msgspec.structs import replace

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


async def private_tables(services: BotServices, chat: CurrentChat) -> list[Table]:
    """Returns a person's tables: unfinished ones first, then this thread's, then the latest touched."""
    panels = await services.delivery.live_in(chat.id)
    tables = [Table(panel, await services.rooms.get(panel.room)) for panel in panels]
    joined = (table for table in tables if chat.person.id in table.room.members)
    return sorted(
        joined, key=lambda table: (table.room.status == "over", table.subscription.topic != chat.topic)
    )


async def current_table(services: BotServices, chat: CurrentChat, wanted: str | None = None) -> Table | None:
    """Returns the table that a message in this chat is about, preferring the one whose code is `wanted`."""
    if chat.is_private:
        return max(
            await private_tables(services, chat), key=lambda table: table.room.code == wanted, default=None
        )

    def rank(table: Table) -> tuple[bool, bool, bool, float]:
        board, room = table
        unfinished = room.status != "over" and (board.live or bool(room.members))
        own = chat.sender is not None and chat.sender.id in room.members
        return room.code == wanted, unfinished, unfinished and own, board.touched_at

    # A group whose Topics were switched off has the tables of all its former topics.
    topics = [chat.topic] if chat.is_forum else await services.delivery.topics(chat.id)
    boards = [await services.delivery.latest_in(chat.id, topic) for topic in topics]
    tables = [Table(board, await services.rooms.get(board.room)) for board in boards if board]
    return max(tables, key=rank, default=None)


async def required_table(services: BotServices, chat: CurrentChat) -> Table:
    if (table := await current_table(services, chat)) is None:
        raise NoTable
    return table


async def room_of_board(services: BotServices, chat: int, code: str) -> Room[Any]:
    """Returns the room that a button names, provided that it is this group's present table."""
    board = await services.delivery.find(chat, code)
    if board is None or not board.live or not await services.delivery.is_latest(board):
        raise Conflict("bot_table_closed")
    return await services.rooms.get(code)


async def repost_tables(services: BotServices, chat: CurrentChat) -> None:
    """Posts the group's board, or the person's panels on their first page, at the end of the chat."""
    if not chat.is_private:
        await services.delivery.show_board((await required_table(services, chat)).room, chat.id, chat.topic)
        return
    if not (tables := await private_tables(services, chat)):
        raise NoTable
    unfinished = [table for table in tables if table.room.status != "over"]
    for panel, _ in unfinished[:MOST_PANELS_SHOWN] or tables[:1]:
        services.delivery.set_draft(panel, replace(panel.draft, page="", editing=None))
        services.delivery.repost_in(panel, chat.topic)


async def take_seat(services: BotServices, code: str, person: Person) -> tuple[Room[Any], Refusal | None]:
    """Gives a person a seat in the lobby, or their own seat back.

    If the table is full they join as a spectator, and the refusal is returned for them to be told.
    """
    rooms = services.rooms
    try:
        room = await rooms.join(code, person)
        if room.status == "lobby" and room.seat_of(person.id) is None and not room.members[person.id].asking:
            if not room.has_free_seat:
                raise Conflict("table_full", most=room.game.seating.most)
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
    if form is None:
        raise Conflict("bot_under_way") if room.status == "playing" else host_only(room)
    await services.rooms.play(room.code, person.id, form.key, {})


def host_only(room: Room[Any]) -> Refusal:
    """Returns the refusal of something that only the host may do."""
    if room.host is None:
        return Forbidden("not_joined")
    return Forbidden("bot_host_only", host=isolated(room.members[room.host].name))

"""Handles a group's commands, the buttons under their answers, and replies to the bot's messages."""

import math
from typing import Any

from aiogram import F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chats.tables import free_colours, read_tables
from bot.games import DEFAULT_RENDERER, GAME_COMMANDS, RENDERERS
from bot.handlers.answers import Answer
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import ANY_COMMAND, command, in_group, replies_to_bot, tapped
from bot.handlers.late_messages import TelegramClock
from bot.handlers.routers.terms import haggle_if_terms
from bot.handlers.services import BotServices
from bot.handlers.tables import (
    Table,
    current_table,
    group_tables,
    repost_tables,
    required_table,
    room_of_board,
    start_game,
    tables_meant,
    take_seat,
)
from bot.handlers.typed_messages import TypedMessage, say_or_narrate
from bot.messages import general
from bot.render.taps import Op, Tap
from core.engine.errors import Conflict, Forbidden
from core.rooms.model.room import COLOURS, Room
from core.storage.telegram.groups import GroupStore
from core.text import isolated


def make_router() -> Router:
    router = Router(name="group")
    router.message.filter(in_group)
    router.callback_query.filter(in_group)

    @router.message(command(*GAME_COMMANDS), flags={"acts": True})
    async def new_table(_: Message, services: BotServices, chat: CurrentChat, command: CommandObject) -> None:
        await _open_table(services, chat, GAME_COMMANDS[command.command.casefold()])

    @router.message(command("start", only_if=F.args), flags={"acts": True})
    async def added_by_link(_: Message, services: BotServices, chat: CurrentChat) -> None:
        await _open_table(services, chat, DEFAULT_RENDERER.game)

    @router.callback_query(tapped(Op.OPEN_TABLE, only_if=F.key.in_(RENDERERS)))
    async def choose_game(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        await _open_table(services, chat, callback_data.key)

    @router.message(command("join"), flags={"menu": ["group"], "acts": True})
    async def join(_: Message, services: BotServices, chat: CurrentChat) -> None:
        """If the board will show no change, the answer goes to the group: the private chat may be shut."""
        table, person = await required_table(services, chat, lambda room: room.status == "lobby"), chat.person
        own = await services.rooms.own_table(table.room.code, person.id)
        room, refusal = await take_seat(services, (own or table.room).code, person)
        panel = await services.delivery.open_panel(room, person)
        services.delivery.repost(panel)
        if refusal:
            raise refusal
        you = services.render_context(room, person).screen.you
        seated = you.seat is not None or you.promised is not None
        if not seated or (room.status != "lobby" and not services.delivery.can_reach(panel.chat)):
            chat.reply(general.go_to_dm(chat.words, services.links, room.code, person.name, seated))

    @router.message(command("go"), flags={"menu": ["group"], "acts": True})
    async def go(_: Message, services: BotServices, chat: CurrentChat) -> None:
        table = await required_table(
            services, chat, lambda room: room.status != "playing" and chat.person.id in room.members
        )
        await start_game(services, table.room, chat.person)

    @router.message(command("board"), flags={"menu": ["group"]})
    async def board(_: Message, services: BotServices, chat: CurrentChat) -> None:
        await repost_tables(services, chat)

    @router.message(command("hand"))
    async def hand(_: Message, services: BotServices, chat: CurrentChat) -> None:
        chat.reply(general.hand_is_private(chat.words, (await required_table(services, chat)).room.code))

    @router.message(command("leave"), flags={"menu": ["group"], "acts": True})
    async def leave(_: Message, services: BotServices, chat: CurrentChat) -> None:
        table = await required_table(services, chat)
        await services.rooms.command(table.room.code, chat.person.id, "leave")

    @router.message(command("stop"), flags={"menu": ["group"], "acts": True})
    async def ask_to_stop(message: Message, services: BotServices, chat: CurrentChat) -> None:
        (_, room), *others = await tables_meant(services, chat)
        if others:
            raise Conflict("bot_which_table")
        if room.status == "over":
            raise Conflict("bot_already_over")
        # Only an anonymous admin can write in the group's own name.
        if message.sender_chat is None or message.sender_chat.id != chat.id:
            await _check_may_stop(services, chat, room)
        shared = sum(table.unfinished for table in await group_tables(services, chat)) > 1
        name = chat.words(f"table-{room.colour}") if shared else ""
        chat.reply(general.stop_question(chat.words, room.code, room.match, room.running, name))

    @router.callback_query(tapped(Op.STOP))
    async def stop(_: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap) -> None:
        room = await room_of_board(services, chat.id, callback_data.room)
        if callback_data.key != str(room.match):
            raise Conflict("stale")
        await _check_may_stop(services, chat, room)
        await services.rooms.stop(room.code)
        services.delivery.delete(chat.id, chat.message)

    @router.callback_query(tapped(Op.DISMISS))
    async def dismiss(_: CallbackQuery, services: BotServices, chat: CurrentChat) -> None:
        services.delivery.delete(chat.id, chat.message)

    @router.message(command("notify"), flags={"menu": ["group"], "acts": True})
    async def notify(_: Message, services: BotServices, chat: CurrentChat) -> None:
        answer = await _toggle_notification(services, chat)
        chat.reply(general.notification_toggled(chat.words, answer), silent=True)

    @router.callback_query(tapped(Op.NOTIFY))
    async def notify_me_too(_: CallbackQuery, services: BotServices, chat: CurrentChat) -> Answer:
        return Answer(await _toggle_notification(services, chat), alert=True)

    @router.message(replies_to_bot, ~ANY_COMMAND)
    async def reply(message: Message, services: BotServices, chat: CurrentChat, clock: TelegramClock) -> None:
        """A reply to any of the bot's messages counts, since the board may have moved while it was typed."""
        typed = TypedMessage.of(message, clock)
        table = await current_table(services, chat)
        if not (typed.text and table and chat.sender and chat.sender.id in table.room.members):
            return
        if not await haggle_if_terms(services, chat, table, message, typed):
            await say_or_narrate(services, table.room, chat.sender, typed)

    return router


async def _open_table(services: BotServices, chat: CurrentChat, game: str) -> None:
    """Shows the lobby that is open, or else opens one with the group's usual options."""
    delivery, groups, group = services.delivery, services.groups, chat.group
    assert group is not None
    here = await group_tables(services, chat)
    for _, room in here:
        if room.status == "lobby" and (room.members or room.game_name == game):
            # Another table may have ended while the bot was not running.
            await services.lobbies.share_out(chat.id)
            await delivery.show_board(room, chat.id, chat.topic)
            if room.game_name != game:
                raise Conflict("bot_other_game")
            return
    in_use = [table for table in here if table.room.status != "over" and table.room.members]
    for board, room in sorted((each for each in here if each not in in_use), key=_order_of_ending):
        await groups.remember_defaults(chat.id, room)
        if room.status != "over":
            await delivery.close_board(board)
    everywhere = await read_tables(services.rooms, await delivery.live_in(chat.id))
    others = [table.room for table in everywhere if not table.replaced]
    colours = free_colours([*others, *(table.room for table in in_use)])
    # A forum's topic may always have one table.
    if in_use and not colours:
        raise Conflict("bot_tables_full")
    # The group is read again, since its defaults may just have changed.
    usual = groups.defaults(await groups.get(chat.id), game)
    room = await services.rooms.create(
        chat.sender,
        game,
        usual.options,
        carried=usual.carried,
        scope=group.scope,
        colours=colours or COLOURS[:1],
    )
    await delivery.show_board(room, chat.id, chat.topic)
    await services.lobbies.opened(room)


def _order_of_ending(table: Table) -> float:
    return table.room.ended_at if table.room.status == "over" else math.inf


async def _toggle_notification(services: BotServices, chat: CurrentChat) -> str:
    """Switches whether the sender is called to the group's lobbies, and returns the confirmation."""
    on = await GroupStore(services.database).toggle_waiter(chat.id, chat.person.id)
    return chat.words("bot-will-call" if on else "bot-will-not-call", name=isolated(chat.person.name))


async def _check_may_stop(services: BotServices, chat: CurrentChat, room: Room[Any]) -> None:
    if chat.person.id == room.host:
        return
    # getChatMember is sure to work only for a bot that is an admin itself.
    admins = await services.client.get_chat_administrators(chat.id)
    if all(admin.user.id != chat.person.telegram_id for admin in admins):
        raise Forbidden("bot_host_or_admin")

"""Handles a deal's terms that are typed: after a command, as a reply, or by editing either.

A game's `TermsReader` says what the words mean. This module plays the move once, and answers.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from aiogram import Router
from aiogram.exceptions import TelegramAPIError
from aiogram.filters import CommandObject
from aiogram.types import Message, ReactionTypeEmoji

from bot.games import RENDERERS, TERMS_COMMANDS
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import ANY_COMMAND, command, in_private, replies_to_bot
from bot.handlers.late_messages import Late, TelegramClock
from bot.handlers.mentions import mentioned_seats, mentions_in, seat_replied_to
from bot.handlers.routers.panel_taps import FormInput
from bot.handlers.services import BotServices
from bot.handlers.tables import NoTable, Table, current_table, private_tables
from bot.handlers.typed_messages import TypedMessage, handling_message, is_new_version
from bot.messages import general
from bot.render.drafts import Draft, first_copies
from bot.render.taps import Op, mark_of
from bot.render.terms import Addressed, Confirm, Play, Reading, RefuseInPrivate, TermsReader, TypedTerms
from core.engine import Number, Pick
from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.room import Room
from core.text import Words

PLAYED, FINISH_IN_PRIVATE = "👌", "🙊"
"""Reactions, which confirm terms without adding a message to the group."""


def make_router() -> Router:
    router = Router(name="terms")

    @router.edited_message(command(*TERMS_COMMANDS))
    @router.message(command(*TERMS_COMMANDS), flags={"menu": ["private", "group"]})
    async def terms_command(
        message: Message,
        services: BotServices,
        chat: CurrentChat,
        clock: TelegramClock,
        command: CommandObject,
    ) -> None:
        reader = TERMS_COMMANDS[command.command.casefold()]
        typed = TypedMessage.of(message, clock)._replace(text=command.args or "")
        table = await _table_for(services, chat, reader)
        other_game = table is not None and _reader_of(table.room) is not reader
        if table and not other_game and typed.text and chat.sender:
            await _haggle(services, chat, table, message, typed, Addressed.COMMAND)
        elif await is_new_version(services, chat, typed, "", is_command=True):
            if other_game:
                raise Conflict("terms_other_game")
            if typed.text:
                raise Forbidden("bot_anonymous") if table else NoTable
            chat.reply(general.line(reader.example(chat.words)))

    @router.edited_message(in_private, ~ANY_COMMAND)
    @router.edited_message(replies_to_bot, ~ANY_COMMAND)
    async def edited_terms(
        message: Message, services: BotServices, chat: CurrentChat, clock: TelegramClock
    ) -> None:
        typed = TypedMessage.of(message, clock)
        if table := await current_table(services, chat):
            await haggle_if_terms(services, chat, table, message, typed)

    return router


async def haggle_if_terms(
    services: BotServices, chat: CurrentChat, table: Table, message: Message, typed: TypedMessage
) -> bool:
    """Takes a message that is no command as terms if it is nothing else. Returns False if it is talk."""
    board, room = table
    seat = room.seat_of(chat.sender.id) if chat.sender else None
    if seat is None or _reader_of(room) is None or not room.running:
        return False
    original = message.reply_to_message
    to_board = typed.room == room.code or (original is not None and original.message_id == board.message)
    # What people write under a picture is mostly about the picture.
    to_picture = original is not None and original.photo is not None
    if to_picture and not to_board:
        return False
    addressed = Addressed.TABLE if (to_board or chat.is_private) and not to_picture else Addressed.OTHER
    if mentions := dict.fromkeys(mentions_in(message), seat):
        # Finding out who is mentioned costs calls to Telegram, which talk must not cause.
        trial = TypedTerms(typed.text, addressed, not chat.is_private, mentions)
        if _read(services, chat, table, trial, chat.words) is None:
            return False
    return await _haggle(services, chat, table, message, typed, addressed)


async def _haggle(
    services: BotServices,
    chat: CurrentChat,
    table: Table,
    message: Message,
    typed: TypedMessage,
    addressed: Addressed,
) -> bool:
    room = table.room
    terms = TypedTerms(
        typed.text,
        addressed,
        public=not chat.is_private,
        mentions=await mentioned_seats(services, room, message),
        replies_to=await seat_replied_to(services, room, message),
    )
    reading = _read(services, chat, table, terms, chat.words)
    if isinstance(reading, RefuseInPrivate):
        reading = _read(services, chat, table, terms, chat.person.words)
    if reading is None:
        return False
    form = f"{room.code}.{reading.form.key}" if isinstance(reading, Play | Confirm) else ""
    if not await is_new_version(services, chat, typed, form, is_command=addressed is Addressed.COMMAND):
        return True
    if typed.late:
        raise Late
    if chat.is_private:
        await _act_in_private(services, chat, table, reading)
        return True
    try:
        await _act_in_group(services, chat, room, reading)
    except Refusal as refusal:
        chat.reply(general.refusal_for(chat.person.name, refusal.message(chat.words)))
    return True


def _read(
    services: BotServices, chat: CurrentChat, table: Table, terms: TypedTerms, words: Words
) -> Reading | Refusal | None:
    subscription, room = table
    reader = _reader_of(room)
    assert reader is not None
    if not room.running:
        return Conflict("bot_not_playing")
    if room.seat_of(chat.person.id) is None:
        return Forbidden("bot_no_seat")
    # A board's draft is empty, so what is open on a panel never changes what the group is told.
    context = services.render_context(room, chat.person, subscription.draft)
    try:
        screen = services.rooms.screen(room, chat.person.id, words)
        return reader.read(replace(context, screen=screen, words=words), terms)
    except Refusal as refusal:
        return refusal


async def _act_in_private(
    services: BotServices, chat: CurrentChat, table: Table, reading: Reading | Refusal
) -> None:
    panel = table.subscription
    with handling_message(chat, panel):
        match reading:
            case Play(form, values):
                await FormInput(services, chat.person, panel, form).play(values)
            case Confirm():
                chat.reply(general.line(chat.words("bot-terms-confirm")))
                services.delivery.set_draft(panel, _draft(reading))
            case RefuseInPrivate(reason) | (Refusal() as reason):
                raise reason


async def _act_in_group(
    services: BotServices, chat: CurrentChat, room: Room[Any], reading: Reading | Refusal
) -> None:
    person, delivery = chat.person, services.delivery
    if isinstance(reading, Refusal):
        raise reading
    if isinstance(reading, Play):
        await services.rooms.play(room.code, person.id, reading.form.key, reading.values)
        services.tasks.start(_react(services, chat, PLAYED))
        return
    panel = await delivery.open_panel(room, person)
    if delivery.can_reach(panel.chat):
        services.tasks.start(_react(services, chat, FINISH_IN_PRIVATE))
    else:
        chat.reply(general.finish_in_private(chat.words, services.links, room.code, person.name))
    with delivery.handling_input(panel):
        if isinstance(reading, Confirm):
            delivery.set_draft(panel, _draft(reading))
        text = (
            person.words("bot-terms-confirm")
            if isinstance(reading, Confirm)
            else reading.reason.message(person.words)
        )
        delivery.reply(panel.chat, panel.topic, general.line(text))
        delivery.repost(panel)


async def _react(services: BotServices, chat: CurrentChat, emoji: str) -> None:
    # A group may forbid reactions. The board and the panel still show what was understood.
    with suppress(TelegramAPIError):
        await services.client.set_message_reaction(chat.id, chat.message, [ReactionTypeEmoji(emoji=emoji)])


def _draft(confirm: Confirm) -> Draft:
    """Fills the form's editor with the values, as if the player had tapped them."""
    form, values, opens_at = confirm
    draft = Draft(key=form.key, editing=[field.name for field in form.fields].index(opens_at))
    for field in form.fields:
        value = values.get(field.name)
        if isinstance(field, Pick) and isinstance(value, tuple):
            for option in dict.fromkeys(value):
                draft = draft.with_ticks(field, Op.TICK, mark_of(option), first_copies(value.count(option)))
        elif isinstance(field, Number) and isinstance(value, int):
            draft = draft.with_entry(field, value)
    return draft


async def _table_for(services: BotServices, chat: CurrentChat, reader: TermsReader) -> Table | None:
    """For someone who is at several tables, the command means one whose game has it."""
    if not chat.is_private:
        return await current_table(services, chat, lambda room: _haggles(room, chat, reader))

    def rank(table: Table) -> tuple[bool, bool, bool]:
        room = table.room
        return room.code == chat.replied_room, room.running, _reader_of(room) is reader

    return max(await private_tables(services, chat), key=rank, default=None)


def _haggles(room: Room[Any], chat: CurrentChat, reader: TermsReader) -> bool:
    seated = chat.sender is not None and room.seat_of(chat.sender.id) is not None
    return seated and room.running and _reader_of(room) is reader


def _reader_of(room: Room[Any]) -> TermsReader | None:
    return RENDERERS[room.game_name].terms

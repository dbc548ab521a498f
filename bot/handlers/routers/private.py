"""Handles a private chat: its commands, the buttons under their answers, and what the person types."""

from contextlib import suppress

from aiogram import F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.games import GAME_COMMANDS, RENDERERS
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import ANY_COMMAND, command, in_private, tapped
from bot.handlers.late_messages import Late, TelegramClock
from bot.handlers.routers.panel_taps import FormInput
from bot.handlers.routers.terms import haggle_if_terms
from bot.handlers.services import BotServices
from bot.handlers.tables import (
    Table,
    by_urgency,
    host_only,
    private_tables,
    repost_panel,
    repost_tables,
    required_table,
    start_game,
    take_seat,
)
from bot.handlers.typed_messages import TypedMessage, handling_message, is_repeat, say_or_narrate
from bot.messages import general, results
from bot.messages.own_games import own_games
from bot.render.drafts import Draft
from bot.render.taps import Op, Tap
from bot.render.terms import TermsReader
from core.accounts.forgetting import forget
from core.engine import Number, Text
from core.engine.errors import Conflict, NotFound, TooFast
from core.games import GAMES
from core.results.recaps import read_recap
from core.rooms.model.codes import read_code
from core.rooms.model.options import first_game_options


def make_router() -> Router:
    router = Router(name="private")
    router.message.filter(in_private)
    router.callback_query.filter(in_private)

    # The links that `Links.start` makes arrive as /start with an argument.

    @router.message(command("start", only_if=~F.args))
    async def welcome(_: Message, services: BotServices, chat: CurrentChat) -> None:
        services.set_menu_button(chat.id, chat.words)
        chat.reply(general.welcome(chat.words, services.links))

    @router.message(command("start", only_if=F.args.startswith("recap_")))
    async def recap_link(
        _: Message, services: BotServices, chat: CurrentChat, command: CommandObject
    ) -> None:
        services.set_menu_button(chat.id, chat.words)
        await _show_recap(services, chat, _argument(command).removeprefix("recap_"))

    @router.message(command("start", only_if=F.args.startswith("forget_")))
    async def forget_link(_: Message, services: BotServices, chat: CurrentChat) -> None:
        services.set_menu_button(chat.id, chat.words)
        chat.reply(results.forget_question(chat.person))

    @router.message(command("start"), flags={"acts": True})
    async def table_link(
        _: Message, services: BotServices, chat: CurrentChat, command: CommandObject
    ) -> None:
        """The argument is `ACTION_CODE`, or a bare code, which joins."""
        services.set_menu_button(chat.id, chat.words)
        *action, code = _argument(command).split("_", 1)
        # The lobby's link is still in the group after its players have been divided among tables.
        own = None if action == ["watch"] else await services.rooms.own_table(code, chat.person.id)
        await _join(services, chat, own.code if own else code, play=action in ([], ["join"]))

    @router.message(command(*GAME_COMMANDS), flags={"acts": True})
    async def new_table(_: Message, services: BotServices, chat: CurrentChat, command: CommandObject) -> None:
        await _open_table(services, chat, GAME_COMMANDS[command.command.casefold()])

    @router.callback_query(tapped(Op.OPEN_TABLE, Op.PLAY_NOW, only_if=F.key.in_(RENDERERS)))
    async def choose_game(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        await _open_table(
            services, chat, callback_data.key, chat.message, alone=callback_data.op is Op.PLAY_NOW
        )

    @router.message(command("hand"), flags={"menu": ["private"]})
    async def hand(_: Message, services: BotServices, chat: CurrentChat) -> None:
        await repost_tables(services, chat)

    @router.message(command("board"), flags={"menu": ["private"]})
    async def board(_: Message, services: BotServices, chat: CurrentChat) -> None:
        """Lists the person's games, and posts the panel of the most urgent. A single game needs no list."""
        person = chat.person
        tables = by_urgency(await private_tables(services, chat), person)
        if len(tables) < 2:
            await repost_tables(services, chat)
            return
        screens = [services.rooms.screen(room, person.id, person.words) for _, room in tables]
        waiting = {room.code for _, room in tables if room.waits_for(person.id)}
        chat.reply(own_games(person.words, screens, waiting))
        repost_panel(chat, tables[0].subscription)

    @router.callback_query(tapped(Op.SHOW))
    async def show(_: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap) -> None:
        own = await services.rooms.own_table(callback_data.room, chat.person.id)
        room = own or await services.rooms.joined(callback_data.room, chat.person.id)
        panel = await services.delivery.open_panel(room, chat.person)
        with services.delivery.handling_input(panel):
            repost_panel(chat, panel)

    @router.message(command("join"), flags={"menu": ["private"], "acts": True})
    async def join(_: Message, services: BotServices, chat: CurrentChat, command: CommandObject) -> None:
        if code := _argument(command):
            await _join(services, chat, code, play=True)
        else:
            chat.reply(general.line(chat.words("bot-which-code")))

    @router.message(command("go"), flags={"acts": True})
    async def go(_: Message, services: BotServices, chat: CurrentChat) -> None:
        panel, room = await required_table(services, chat)
        with handling_message(chat, panel):
            await start_game(services, room, chat.person)

    @router.message(command("stop", "leave"), flags={"acts": True})
    async def ask_first(_: Message, services: BotServices, chat: CurrentChat, command: CommandObject) -> None:
        """Opens the form of the room's verb with the command's name, which asks whether they are sure."""
        panel, room = await required_table(services, chat)
        with handling_message(chat, panel):
            form = services.render_context(room, chat.person).screen.form(command.command.casefold())
            if form is None:
                raise Conflict("not_offered") if room.host == chat.person.id else host_only(room)
            services.delivery.set_draft(panel, Draft(key=form.key, editing=0))

    @router.callback_query(tapped(Op.RECAP))
    async def open_recap(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        await _show_recap(services, chat, callback_data.key)

    @router.callback_query(tapped(Op.RECAP_PAGE))
    async def turn_recap(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        await _show_recap(services, chat, callback_data.key, callback_data.number, edits=chat.message)

    @router.callback_query(tapped(Op.FORGET))
    async def answer_forget(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        # Another id means that they were asked before they were last forgotten.
        if callback_data.key != str(chat.person.id):
            raise Conflict("stale")
        if callback_data.number:
            # The panels go first, or each would offer a way back to the table that is being left.
            services.delivery.forget(chat.person)
            await forget(services.rooms, chat.person.id)
        outcome = chat.words("ledger-forgotten" if callback_data.number else "ledger-forget-kept")
        chat.reply(general.line(outcome), edits=chat.message)

    @router.message(~ANY_COMMAND)
    async def text(message: Message, services: BotServices, chat: CurrentChat, clock: TelegramClock) -> None:
        """Takes the text as a table's code, a value for the open editor, terms, or a line for the table."""
        typed = TypedMessage.of(message, clock)
        if not typed.text:
            chat.reply(general.line(chat.words("bot-text-only")))
            return
        tables = await private_tables(services, chat)
        if await _join_if_code(services, chat, tables, typed):
            return
        if tables:
            table = max(tables, key=lambda table: table.room.code == chat.replied_room)
            await _type_at(services, chat, table, message, typed)
        else:
            chat.reply(general.no_table_to_talk_to(chat.words, services.links))

    return router


async def _open_table(
    services: BotServices, chat: CurrentChat, game: str, origin: int | None = None, alone: bool = False
) -> None:
    """Opens a table, or shows the person's lobby that still waits for others.

    `origin` is the message whose button was tapped. A second tap there shows the table that the first opened.
    """
    delivery, person = services.delivery, chat.person
    for panel, room in await private_tables(services, chat):
        waiting = (room.status, room.game_name, list(room.members)) == ("lobby", game, [person.id])
        if (origin and panel.origin == origin) or (waiting and not alone):
            delivery.repost_in(panel, chat.topic)
            return
    # Someone who plays alone keeps nobody waiting, and so gets no timer.
    options = first_game_options(GAMES[game]) | ({"seconds": 0} if alone else {})
    room = await services.rooms.create(person, game, options)
    if alone:
        await start_game(services, room, person)
    panel = await delivery.open_panel_in(room, person, chat.topic)
    with delivery.handling_input(panel):
        delivery.set_origin(panel, origin)
    if origin:
        delivery.delete(chat.id, origin)


async def _join(services: BotServices, chat: CurrentChat, code: str, play: bool) -> None:
    if play:
        room, refusal = await take_seat(services, code, chat.person)
    else:
        room, refusal = await services.rooms.join(code, chat.person, play=False), None
    if refusal:
        chat.reply(general.line(refusal.message(chat.words)))
    panel = await services.delivery.open_panel_in(room, chat.person, chat.topic)
    with services.delivery.handling_input(panel):
        services.delivery.repost(panel)


async def _join_if_code(
    services: BotServices, chat: CurrentChat, tables: list[Table], typed: TypedMessage
) -> bool:
    """Joins the table whose code was typed. A word can look like a code, so only a code in use counts."""
    with suppress(NotFound, TooFast):
        if (code := read_code(typed.text)) not in [table.room.code for table in tables]:
            if typed.late:
                await services.rooms.get(code)
                raise Late
            await _join(services, chat, code, play=True)
            return True
    return False


async def _type_at(
    services: BotServices, chat: CurrentChat, table: Table, message: Message, typed: TypedMessage
) -> None:
    """Takes the text as the value of the field that is open, as terms, or as a line for the table."""
    person, (panel, room) = chat.person, table
    context = services.render_context(room, person, panel.draft)
    form, field = context.editing, context.typed_into
    reader = RENDERERS[room.game_name].terms
    # A deal's editor takes its sum whichever of its fields is shown.
    deal = form if reader and form and form.game and form.fields else None
    if deal and field is None and isinstance(deal.fields[0], Number):
        field = deal.fields[0]
    entry = _number_in(typed.text, reader) if isinstance(field, Number) else typed.text
    if (field is None or entry is None) and await haggle_if_terms(services, chat, table, message, typed):
        return
    with handling_message(chat, panel):
        if form is None or field is None or entry is None or typed.late:
            # The player may have been typing for an editor when its time ran out.
            closed = form is None and panel.draft.editing is not None and room.status == "playing"
            lapsed = panel.draft.key if closed else ""
            await say_or_narrate(services, room, person, typed, lapsed)
            if lapsed:
                services.delivery.set_draft(panel, Draft())
        elif not await is_repeat(services, room, person, form, typed):
            editor = FormInput(services, person, panel, form)
            values = editor.draft.with_entry(field, entry).values(form)
            # A sum with nothing else chosen is the whole deal. Words that open a form are its whole move.
            only_a_sum = deal and [name for name, value in values.items() if value] == [deal.fields[0].name]
            only_words = form.game and isinstance(form.fields[0], Text) and form.choice.fits(values)
            if only_a_sum or only_words:
                await editor.play(values)
            else:
                await editor.enter(field, entry)


async def _show_recap(
    services: BotServices, chat: CurrentChat, secret: str, page: int = 0, edits: int | None = None
) -> None:
    """Shows a recap to whoever has its secret, as its link on the site does."""
    recap = await read_recap(services.database, secret, chat.words, chat.person.id)
    chat.reply(results.recap_page(chat.words, secret, recap, page), edits=edits)


def _argument(command: CommandObject) -> str:
    return (command.args or "").strip()


def _number_in(text: str, reader: TermsReader | None) -> int | None:
    digits = text.strip()
    if digits.isdecimal() and len(digits) < 10:
        return int(digits)
    return reader.number(text) if reader else None

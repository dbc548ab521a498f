"""Handles the commands and buttons that both groups and private chats have, and those that nobody knows."""

from contextlib import suppress

from aiogram import F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.games import DEFAULT_RENDERER, RENDERERS
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import ANY_COMMAND, command, tapped
from bot.handlers.services import BotServices
from bot.handlers.tables import NoTable, current_table, repost_tables
from bot.messages import general, results
from bot.messages.general import CommandMenu
from bot.render.taps import Op, Tap
from core.engine.errors import Conflict
from core.text import LANGUAGES, words_in


def make_router() -> Router:
    router = Router(name="common")

    @router.message(command("rules"), flags={"menu": ["private", "group"]})
    async def rules(_: Message, services: BotServices, chat: CurrentChat) -> None:
        table = await current_table(services, chat)
        game = table.room.game_name if table else DEFAULT_RENDERER.game
        chat.reply(general.rules(chat.words, services.links, game))

    @router.callback_query(tapped(Op.RULES, only_if=F.key.in_(RENDERERS)))
    async def other_rules(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        chat.reply(general.rules(chat.words, services.links, callback_data.key), edits=chat.message)

    @router.message(command("language"), flags={"menu": ["private", "group"]})
    async def language(_: Message, services: BotServices, chat: CurrentChat, command: CommandObject) -> None:
        if (code := (command.args or "").strip().lower()) in LANGUAGES:
            await _set_language(services, chat, code)
        else:
            chat.reply(general.language_question(chat.words))

    @router.callback_query(tapped(Op.LANGUAGE, only_if=F.key.in_(LANGUAGES)))
    async def choose_language(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        await _set_language(services, chat, callback_data.key, question=chat.message)

    @router.message(command("forget"), flags={"menu": ["private"]})
    async def forget(_: Message, services: BotServices, chat: CurrentChat) -> None:
        if chat.is_private:
            chat.reply(results.forget_question(chat.person))
        else:
            chat.reply(results.forget_in_private(chat.words, services.links))

    # A bare /start gets here only from a group.
    @router.message(command("help", "start"), flags={"menu": ["private", "group"]})
    async def show_help(_: Message, services: BotServices, chat: CurrentChat, menu: CommandMenu) -> None:
        chat.reply(general.help_message(chat.words, services.links, menu, chat.is_private))

    @router.message(ANY_COMMAND)
    async def unknown_command(
        message: Message, services: BotServices, chat: CurrentChat, menu: CommandMenu
    ) -> None:
        """In a group it gets no answer, since it may be meant for another bot."""
        if chat.is_private:
            await show_help(message, services, chat, menu)

    @router.callback_query()
    async def unknown_button(_: CallbackQuery, services: BotServices, chat: CurrentChat) -> None:
        """A button that is garbled, or from another version of the bot, brings buttons that work."""
        with suppress(NoTable):
            await repost_tables(services, chat)
        raise Conflict("stale")

    return router


async def _set_language(
    services: BotServices, chat: CurrentChat, language: str, question: int | None = None
) -> None:
    """Sets the group's or the person's language. The confirmation replaces the message `question`."""
    words = words_in(language)
    if chat.group:
        await services.groups.update(chat.group, language=language, language_known=True)
    else:
        await services.contacts.set_language(chat.person.id, language)
        services.set_menu_button(chat.id, words)
    chat.reply(general.line(words("bot-language-set")), edits=question)
    await services.delivery.refresh_chat(chat.id)

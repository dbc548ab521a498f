"""How the bot presents itself in Telegram: commands, descriptions and the menu button."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError
from aiogram.methods import (
    SetChatMenuButton,
    SetMyCommands,
    SetMyDescription,
    SetMyShortDescription,
    TelegramMethod,
)
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)

from bot.client import persistently
from bot.messages.general import commands
from bot.render.links import Links
from core.text import DEFAULT_LANGUAGE, LANGUAGES, Words, words_in


async def introduce(client: Bot, links: Links) -> None:
    for call in _calls(links):
        await persistently(partial(client, call))


async def set_menu_button(client: Bot, links: Links, chat: int, words: Words) -> None:
    """Unlike the commands, the button has no translations, so each person gets their own."""
    with suppress(TelegramAPIError):
        await client.set_chat_menu_button(chat, _menu_button(links, words))


def _menu_button(links: Links, words: Words) -> MenuButtonWebApp | MenuButtonCommands:
    if links.site is None:
        return MenuButtonCommands()
    return MenuButtonWebApp(text=words("bot-menu-button"), web_app=WebAppInfo(url=f"{links.site}/"))


def _calls(links: Links) -> Iterator[TelegramMethod[Any]]:
    for language in LANGUAGES:
        words, code = words_in(language), None if language == DEFAULT_LANGUAGE else language
        for scope in (BotCommandScopeAllPrivateChats(), BotCommandScopeAllGroupChats()):
            listed = commands(words, private=isinstance(scope, BotCommandScopeAllPrivateChats))
            menu = [BotCommand(command=name, description=about) for name, about in listed.items()]
            yield SetMyCommands(commands=menu, scope=scope, language_code=code)
        yield SetMyDescription(description=words("bot-description"), language_code=code)
        yield SetMyShortDescription(short_description=words("bot-short-description"), language_code=code)
    yield SetChatMenuButton(menu_button=_menu_button(links, words_in(DEFAULT_LANGUAGE)))

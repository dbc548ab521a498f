"""Sets the bot's profile in Telegram: its commands, descriptions and the menu button."""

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

from bot.api.client import persistently
from bot.messages.general import CommandMenu
from bot.render.links import Links
from bot.timing import Timing
from core.text import DEFAULT_LANGUAGE, LANGUAGES, Words, words_in


async def set_profile(client: Bot, links: Links, menu: CommandMenu, timing: Timing) -> None:
    for call in _calls(links, menu):
        await persistently(partial(client, call), timing.retries)


async def set_menu_button(client: Bot, links: Links, chat: int, words: Words) -> None:
    """Sets one person's menu button. Unlike the commands, Telegram cannot translate it for them."""
    with suppress(TelegramAPIError):
        await client.set_chat_menu_button(chat, _menu_button(links, words))


def _menu_button(links: Links, words: Words) -> MenuButtonWebApp | MenuButtonCommands:
    if links.site is None:
        return MenuButtonCommands()
    return MenuButtonWebApp(text=words("bot-menu-button"), web_app=WebAppInfo(url=f"{links.site}/"))


def _calls(links: Links, menu: CommandMenu) -> Iterator[TelegramMethod[Any]]:
    for language in LANGUAGES:
        words, code = words_in(language), None if language == DEFAULT_LANGUAGE else language
        for scope in (BotCommandScopeAllPrivateChats(), BotCommandScopeAllGroupChats()):
            listed = menu.described(words, private=isinstance(scope, BotCommandScopeAllPrivateChats))
            commands = [BotCommand(command=name, description=about) for name, about in listed.items()]
            yield SetMyCommands(commands=commands, scope=scope, language_code=code)
        yield SetMyDescription(description=words("bot-description"), language_code=code)
        yield SetMyShortDescription(short_description=words("bot-short-description"), language_code=code)
    yield SetChatMenuButton(menu_button=_menu_button(links, words_in(DEFAULT_LANGUAGE)))

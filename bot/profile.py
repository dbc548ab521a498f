"""Sets the bot's profile in Telegram: its commands, descriptions and menu buttons."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramBadRequest, TelegramForbiddenError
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
from bot.site import Site
from bot.timing import Timing
from core.engine.errors import NotSaved
from core.storage.database import Database
from core.storage.telegram.menu_buttons import StoredMenuButtons
from core.text import DEFAULT_LANGUAGE, LANGUAGES, Words, choose_language, words_in

MENU_BUTTONS_A_SECOND = 5
"""This leaves most of Telegram's 30 calls a second to the games."""

_Step = Callable[[], Awaitable[None]]


async def set_profile(client: Bot, links: Links, menu: CommandMenu, timing: Timing) -> None:
    for call in _calls(links, menu):
        await persistently(partial(client, call), timing.retries)


async def set_menu_button(client: Bot, links: Links, chat: int, words: Words) -> None:
    """Sets one person's menu button. Unlike the commands, Telegram cannot translate it for them."""
    with suppress(TelegramAPIError):
        await client.set_chat_menu_button(chat, _menu_button(links, words))


async def follow_site(
    client: Bot,
    site: Site,
    links: Links,
    database: Database,
    refresh_messages: _Step,
    timing: Timing,
) -> None:
    """Keeps the links, the live messages and every menu button at the site's address, until cancelled."""
    renew: _Step = partial(_renew_menu_buttons, client, links, StoredMenuButtons(database), timing)
    steps = [renew]
    while True:
        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(_in_turn(steps, timing))
            await site.until_other_than(links.site)
            following.cancel()
        links.site = site.url
        steps = [
            refresh_messages,
            partial(_set_if_possible, client, _default_menu_button(links), timing),
            renew,
        ]


async def _in_turn(steps: list[_Step], timing: Timing) -> None:
    """Runs the steps, and starts again after a pause if the database fails."""
    while True:
        with suppress(NotSaved):
            for step in steps:
                await step()
            return
        await asyncio.sleep(timing.retries.max_delay)


async def _renew_menu_buttons(client: Bot, links: Links, stored: StoredMenuButtons, timing: Timing) -> None:
    """A person's own button overrides the default one, and keeps its address until it is set again."""
    site = links.site or ""
    for owner in await stored.outdated(site):
        button = _menu_button(links, words_in(choose_language(owner.language)))
        await _set_if_possible(client, SetChatMenuButton(chat_id=owner.chat, menu_button=button), timing)
        await stored.record(owner.person, site)
        await asyncio.sleep(timing.budget_second / MENU_BUTTONS_A_SECOND)


async def _set_if_possible(client: Bot, call: SetChatMenuButton, timing: Timing) -> None:
    """Waits out an outage, but passes over someone who has blocked the bot or never opened it."""

    async def attempt() -> None:
        with suppress(TelegramBadRequest, TelegramForbiddenError):
            await client(call)

    await persistently(attempt, timing.retries)


def _default_menu_button(links: Links) -> SetChatMenuButton:
    return SetChatMenuButton(menu_button=_menu_button(links, words_in(DEFAULT_LANGUAGE)))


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
    yield _default_menu_button(links)

"""Puts the routers and the middleware together, and derives the menu of commands from the handlers.

A command is one handler with a `command(...)` filter, which may have two flags:

- `"menu"` lists it in Telegram's menu and in /help, with the text `bot-command-NAME`. Its value says where:
  `["private"]`, `["group"]` or both.
- `"acts"` marks a command that starts or changes something, and so is refused when it arrives late.
"""

from aiogram import Dispatcher, Router

from bot.handlers import middlewares
from bot.handlers.answers import Answers
from bot.handlers.filters import has_text_or_media
from bot.handlers.late_messages import TelegramClock
from bot.handlers.routers import (
    board_taps,
    common,
    daily,
    group,
    membership,
    panel_taps,
    private,
    profile,
    results,
    terms,
)
from bot.handlers.services import BotServices
from bot.messages.general import CommandMenu


def make_dispatcher(
    services: BotServices, answers: Answers, clock: TelegramClock, allowed_groups: frozenset[int]
) -> Dispatcher:
    """A router can be attached only once, so each dispatcher gets new ones from their factories."""
    chats = Router(name="chats")
    chats.include_routers(
        profile.make_early_router(),
        daily.make_router(),
        private.make_router(),
        group.make_router(),
        terms.make_router(),
        results.make_router(),
        profile.make_router(),
        common.make_router(),
    )
    late_messages = middlewares.LateMessages(clock, services.rooms.now)
    for messages in (chats.message, chats.edited_message):
        messages.filter(has_text_or_media)
        # These run only once a handler has matched, so a group's own talk costs no database access.
        messages.middleware(middlewares.identify_person)
        messages.middleware(middlewares.identify_chat)
        messages.middleware(late_messages)
    chats.callback_query.middleware(middlewares.identify_chat)

    dispatcher = Dispatcher(
        disable_fsm=True, services=services, answers=answers, clock=clock, menu=_command_menu(chats)
    )
    dispatcher.include_routers(
        panel_taps.make_router(), board_taps.make_router(), chats, membership.make_router()
    )
    only_allowed = middlewares.AllowedGroups(services, allowed_groups)
    for messages in (dispatcher.message, dispatcher.edited_message):
        messages.outer_middleware(only_allowed)
        messages.outer_middleware(middlewares.note_reachable)
        messages.middleware(middlewares.reply_to_refusals)
    dispatcher.callback_query.outer_middleware(middlewares.answer_taps)
    dispatcher.callback_query.outer_middleware(middlewares.identify_person)
    dispatcher.callback_query.outer_middleware(only_allowed)
    dispatcher.callback_query.outer_middleware(middlewares.note_reachable)
    return dispatcher


def _command_menu(root: Router) -> CommandMenu:
    """Lists the first name of each handler with the flag `menu`, in the order of the handlers."""
    flags = [handler.flags for router in root.chain_tail for handler in router.message.handlers]

    def listed(kind: str) -> list[str]:
        return [each["commands"][0].commands[0] for each in flags if kind in each.get("menu", ())]

    return CommandMenu(private=listed("private"), group=listed("group"))

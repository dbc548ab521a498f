"""How the bot presents itself."""

import re

from .. import links
from ..errors import Violation
from ..markup import units


def get_me(telegram, args):
    return telegram.me | {
        "can_join_groups": True,
        "can_read_all_group_messages": not telegram.privacy_mode,
        "has_main_web_app": telegram.has_main_web_app,
    }


def set_my_commands(telegram, args):
    if len(args["commands"]) > 100:
        raise Violation("BOT_COMMANDS_TOO_MUCH")
    for command in args["commands"]:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise Violation("BOT_COMMAND_INVALID")
        if not 0 < units(command["description"].strip()) <= 256:
            raise Violation("BOT_COMMAND_DESCRIPTION_INVALID")
    telegram.commands[_scope(args), _language(args)] = args["commands"]
    return True


def set_my_description(telegram, args):
    if units(args.get("description", "")) > 512:
        raise Violation("BOT_DESC_INVALID")
    telegram.descriptions[_language(args)] = args.get("description", "")
    return True


def set_my_short_description(telegram, args):
    if units(args.get("short_description", "")) > 120:
        raise Violation("BOT_SHARETEXT_INVALID")
    telegram.short_descriptions[_language(args)] = args.get("short_description", "")
    return True


def set_chat_menu_button(telegram, args):
    button, chat_id = args.get("menu_button", {"type": "default"}), args.get("chat_id")
    if chat_id and chat_id not in telegram.people:
        raise Violation("invalid chat_id specified")
    if button["type"] == "web_app":
        links.check_web_app(button["web_app"]["url"], "menu button")
    telegram.menu_buttons[chat_id] = button
    return True


def _scope(args):
    return ":".join(map(str, args.get("scope", {"type": "default"}).values()))


def _language(args):
    language = args.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise Violation("invalid language code specified")
    return language

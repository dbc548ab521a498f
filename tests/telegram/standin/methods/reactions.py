"""The bot's reactions to messages."""

import inspect
import re

from aiogram.types import ReactionTypeEmoji

from ..errors import Refusal, Violation

# aiogram's docstring mirrors the list in Telegram's documentation.
EMOJI = re.findall(r"[\"']([^\"'\w\s,]+)[\"']", inspect.getsource(ReactionTypeEmoji))


def set_message_reaction(telegram, args):
    chat = telegram.reach(args["chat_id"])
    message = chat.existing(args["message_id"], "message to react not found")
    [reaction] = args["reaction"]
    if reaction["emoji"] not in EMOJI:
        raise Violation("REACTION_INVALID")
    if "reactions" in chat.forbidden:
        raise Refusal("REACTION_INVALID")
    message.reaction = reaction["emoji"]
    chat.changed.fire()
    return True

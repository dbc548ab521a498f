"""The filters that the routers share.

aiogram runs a synchronous filter, a bare `F` included, in a thread. So each of these is a coroutine
function or one of aiogram's own filter classes, which evaluate an `F` in the event loop.
"""

import re

from aiogram import Bot, F
from aiogram.filters import Command, Filter
from aiogram.types import Chat, Message, TelegramObject
from aiogram.utils.magic_filter import MagicFilter

from bot.render.taps import Op, Tap

MEDIA = ("photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document")
ANY_COMMAND = Command(re.compile(r"\w+"))


def command(*names: str, only_if: MagicFilter | None = None) -> Command:
    """Matches these commands in either case. `only_if` is tested on aiogram's `CommandObject`."""
    return Command(*names, ignore_case=True, magic=only_if)


def tapped(*ops: Op, only_if: MagicFilter | None = None) -> Filter:
    """Matches these kinds of button, and passes the handler their `Tap` as `callback_data`."""
    return Tap.filter(F.op.in_(ops) if only_if is None else F.op.in_(ops) & only_if)


async def in_private(_event: TelegramObject, event_chat: Chat) -> bool:
    return event_chat.type == "private"


async def in_group(_event: TelegramObject, event_chat: Chat) -> bool:
    return event_chat.type != "private"


async def has_text_or_media(message: Message) -> bool:
    """Leaves out service messages, and locations, polls and the like, which the bot ignores."""
    return message.text is not None or message.content_type in MEDIA


async def replies_to_bot(message: Message, bot: Bot) -> bool:
    original = message.reply_to_message
    return original is not None and original.from_user is not None and original.from_user.id == bot.id

"""The Bot API calls that carry out an errand."""

from contextlib import suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.enums import ChatAction
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile

from bot.api.client import PROBE_SECONDS
from bot.delivery.plan import ApiCall
from core.results.picture import NotDrawn, Painter


async def send(client: Bot, painter: Painter, chat: int, errand: ApiCall) -> int:
    post = errand.post
    how: dict[str, Any] = {
        "reply_markup": post.keyboard,
        "message_thread_id": errand.topic,
        "disable_notification": errand.silent,
    }
    if post.picture:
        # A group may forbid pictures, and the caption alone still tells the result.
        with suppress(TelegramBadRequest, NotDrawn):
            photo = BufferedInputFile(await painter.paint(post.picture), "scores.png")
            return (await client.send_photo(chat, photo, caption=post.text, **how)).message_id
    return (await client.send_message(chat, post.text, **how)).message_id


async def edit(client: Bot, chat: int, message: int, errand: ApiCall) -> int:
    post = errand.post
    call = client.edit_message_reply_markup if post.picture else partial(client.edit_message_text, post.text)
    try:
        await call(chat_id=chat, message_id=message, reply_markup=post.keyboard)
    except TelegramBadRequest as error:
        if "not modified" not in error.message:
            raise
    return message


async def probe(client: Bot, chat: int) -> None:
    """Fails as a message to this chat would fail in an outage, but leaves nothing in the chat."""
    with suppress(TelegramBadRequest):
        await client.send_chat_action(chat, ChatAction.TYPING, request_timeout=PROBE_SECONDS)

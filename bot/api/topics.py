"""Sends a message to the chat itself when the chat has stopped using its topic."""

from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import SendMessage, SendPhoto, TelegramMethod


async def outside_lost_topics(
    make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
) -> Any:
    """A middleware for the client's session, for a DM's deleted thread and a forum with Topics switched off.

    A forum's deleted topic stays an error, since its table was closed on purpose.
    """
    try:
        return await make_request(bot, method)
    except TelegramBadRequest as error:
        if not isinstance(method, SendMessage | SendPhoto) or "thread not found" not in error.message:
            raise
        if int(method.chat_id) < 0 and (await bot.get_chat(method.chat_id)).is_forum:
            raise
        return await make_request(bot, method.model_copy(update={"message_thread_id": None}))

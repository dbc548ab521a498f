"""Tells how old a message is. After an outage, Telegram delivers messages that are up to a day old."""

from collections.abc import Callable
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.methods import SendMessage, TelegramMethod
from aiogram.types import Message

LATE_SECONDS = 150
"""Telegram drops a tap that has waited this long, and the bot holds a command to the same limit."""
QUICK_CALL_SECONDS = 5
"""A call that takes longer says too little about Telegram's time."""


class Late(Exception):
    """A message came too late to be carried out."""


class TelegramClock:
    """Follows Telegram's time, so that a server whose clock runs ahead does not find every command late."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._offset = 0.0

    async def watch(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        """Reads the time from each message that the bot sends. It is a middleware of the client's session."""
        began = self._now()
        result: Any = await make_request(bot, method)
        if isinstance(method, SendMessage) and abs(self._now() - began) < QUICK_CALL_SECONDS:
            self._offset = result.date.timestamp() - self._now()
        return result

    def sent_at(self, message: Message) -> float:
        """Returns when the message was sent, by the server's clock."""
        return message.date.timestamp() - self._offset

    def is_late(self, message: Message) -> bool:
        return self._now() - self.sent_at(message) > LATE_SECONDS

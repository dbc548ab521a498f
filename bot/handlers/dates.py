"""How old a message is. After an outage, Telegram delivers messages that were sent up to a day before."""

from collections.abc import Callable
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.methods import SendMessage, TelegramMethod
from aiogram.types import Message

from bot.games import GAME_COMMANDS

LATE_SECONDS = 150
"""Telegram drops a tap that has waited this long, and the bot holds a command to the same limit."""
QUICK_CALL_SECONDS = 5

_ACTING = frozenset({"go", "join", "leave", "stop", "notify", *GAME_COMMANDS})


class Late(Exception):
    """A message came too late to be carried out."""


class TelegramClock:
    """Telegram's time. A server whose own clock ran ahead would otherwise find every command late."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._offset = 0.0

    async def watch(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        """A middleware for the client's session, which reads the time from each message sent."""
        began = self._now()
        result: Any = await make_request(bot, method)
        if isinstance(method, SendMessage) and abs(self._now() - began) < QUICK_CALL_SECONDS:
            self._offset = result.date.timestamp() - self._now()
        return result

    def sent_at(self, message: Message) -> float:
        """By the server's clock."""
        return message.date.timestamp() - self._offset

    def is_late(self, message: Message) -> bool:
        return self._now() - self.sent_at(message) > LATE_SECONDS


def acts_now(command: str, rest: str) -> bool:
    """Whether a command starts or changes something at a table, and so must not be carried out late."""
    if command == "start":
        return bool(rest) and not rest.startswith(("recap_", "forget_"))
    return command in _ACTING

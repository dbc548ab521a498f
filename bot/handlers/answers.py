"""Sends the answers to taps. Every tap gets one, or its button would go on showing a spinner."""

import asyncio
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from aiogram.exceptions import TelegramAPIError
from aiogram.types import CallbackQuery

from bot.render.text import alert
from bot.tasks import Tasks

MOST_CALLS_FOR_A_CHAT = 8
"""How many answers may be under way for one chat, so that a flood of taps does not take every connection."""


class Answer(NamedTuple):
    """What only the person who tapped gets: a toast, an alert, or a link to follow."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Answers:
    """Sends answers in the background, so that a slow call does not hold up a chat's next update."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._calls: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def send(self, query: CallbackQuery, answer: Answer) -> None:
        self._tasks.start(self._send(query, answer))

    async def _send(self, query: CallbackQuery, answer: Answer) -> None:
        async with self._calls.setdefault(query.chat_instance, asyncio.Semaphore(MOST_CALLS_FOR_A_CHAT)):
            # A retry would come too late to be of use.
            with suppress(TelegramAPIError):
                await query.answer(alert(answer.text) or None, answer.alert, answer.url)

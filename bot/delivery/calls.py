"""Makes one planned call to the Bot API."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.enums import ChatAction
from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.types import BufferedInputFile

from bot.delivery.plan import ApiCall
from core.results.picture.painter import NotDrawn, Painter


@dataclass(frozen=True)
class Caller:
    client: Bot
    painter: Painter
    probe_seconds: int

    async def make(self, chat: int, call: ApiCall) -> int:
        """Returns the id of the message that was sent or edited."""
        if call.edits is not None:
            await self._edit(chat, call)
            return call.edits
        if call.repeat:
            # An outage must not use up the message's one repeat. This call fails in one, and leaves no trace.
            with suppress(TelegramBadRequest):
                await self.client.send_chat_action(
                    chat, ChatAction.TYPING, request_timeout=self.probe_seconds
                )
        return await self._send(chat, call)

    async def delete(self, chat: int, message: int) -> None:
        # If the message stays, as one that is two days old must, its buttons are stale and harmless.
        with suppress(TelegramAPIError):
            await self.client.delete_message(chat, message)

    async def _send(self, chat: int, call: ApiCall) -> int:
        post = call.post
        how: dict[str, Any] = {
            "reply_markup": post.keyboard,
            "message_thread_id": call.topic,
            "disable_notification": call.silent,
        }
        if post.picture:
            # A group may forbid pictures, and the caption alone still tells the result.
            with suppress(TelegramBadRequest, NotDrawn):
                photo = BufferedInputFile(await self.painter.paint(post.picture), "scores.png")
                return (await self.client.send_photo(chat, photo, caption=post.text, **how)).message_id
        return (await self.client.send_message(chat, post.text, **how)).message_id

    async def _edit(self, chat: int, call: ApiCall) -> None:
        post, client = call.post, self.client
        edit = (
            client.edit_message_reply_markup if post.picture else partial(client.edit_message_text, post.text)
        )
        try:
            await edit(chat_id=chat, message_id=call.edits, reply_markup=post.keyboard)
        except TelegramBadRequest as error:
            if "not modified" not in error.message:
                raise

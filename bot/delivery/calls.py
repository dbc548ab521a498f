"""Makes one planned call to the Bot API."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.enums import ChatAction
from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.types import BufferedInputFile, ForceReply

from bot.delivery.messages import OneOff
from bot.delivery.outcomes import Delivered
from bot.delivery.plan import ApiCall
from bot.timing import Timing
from core.results.picture.painter import NotDrawn, Painter
from core.results.picture.picture import Picture


@dataclass(frozen=True)
class Caller:
    client: Bot
    painter: Painter
    timing: Timing

    async def make(self, chat: int, call: ApiCall) -> Delivered:
        if call.edits is not None:
            await self._edit(chat, call)
            return Delivered(call, call.edits, call.caption)
        if call.repeat:
            # An outage must not use up the message's one repeat. This call fails in one, and leaves no trace.
            with suppress(TelegramBadRequest):
                await self.client.send_chat_action(
                    chat, ChatAction.TYPING, request_timeout=self.timing.probe_seconds
                )
        return await self._send(chat, call)

    async def delete(self, chat: int, message: int) -> None:
        # If the message stays, as one that is two days old must, its buttons are stale and harmless.
        with suppress(TelegramAPIError):
            await self.client.delete_message(chat, message)

    async def _send(self, chat: int, call: ApiCall) -> Delivered:
        post = call.post
        how: dict[str, Any] = {
            "reply_markup": ForceReply() if post.asks_for_reply else post.keyboard,
            "message_thread_id": call.topic,
            "disable_notification": call.silent,
        }
        if post.picture:
            # A group may forbid pictures, and the caption alone still tells everything.
            with suppress(TelegramBadRequest, NotDrawn):
                news = isinstance(call.carries, OneOff) and call.carries.news is not None
                png = await (
                    self._paint_soon(chat, post.picture) if news else self.painter.paint(post.picture)
                )
                photo = BufferedInputFile(png, "picture.png")
                sent = await self.client.send_photo(chat, photo, caption=post.text, **how)
                return Delivered(call, sent.message_id, captioned=True)
        return Delivered(call, (await self.client.send_message(chat, post.text, **how)).message_id)

    async def _paint_soon(self, chat: int, picture: Picture) -> bytes:
        """Raises `NotDrawn` if the picture takes too long. A drawing that has begun is left to finish."""
        waiting = True
        try:
            painting = asyncio.shield(self.painter.paint_for(chat, picture, lambda: waiting))
            return await asyncio.wait_for(painting, self.timing.picture_seconds)
        except TimeoutError:
            raise NotDrawn from None
        finally:
            waiting = False

    async def _edit(self, chat: int, call: ApiCall) -> None:
        post, client = call.post, self.client
        edit: Callable[..., Awaitable[object]] = partial(client.edit_message_text, post.text)
        if call.caption:
            edit = partial(client.edit_message_caption, caption=post.text)
        elif post.picture:
            edit = client.edit_message_reply_markup
        try:
            await edit(chat_id=chat, message_id=call.edits, reply_markup=post.keyboard)
        except TelegramBadRequest as error:
            if "not modified" not in error.message:
                raise

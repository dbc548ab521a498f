"""The steps that surround the handlers: allowed groups, who is speaking, refusals and late messages.

Middleware on the same observer shares one `data`, so an outer step can read what an inner one has added.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from aiogram.dispatcher.flags import get_flag
from aiogram.exceptions import TelegramAPIError
from aiogram.types import CallbackQuery, Chat, InaccessibleMessage, Message, TelegramObject, User
from cachetools import TTLCache

from bot.handlers.answers import Answer
from bot.handlers.current_chat import CurrentChat, load_group, room_replied_to, topic_of, words_of
from bot.handlers.late_messages import Late, TelegramClock
from bot.handlers.services import BotServices
from bot.handlers.tables import NoTable
from bot.messages import general
from core.engine.errors import Conflict, Refusal
from core.rooms.model.names import clean_name
from core.text import Words, isolated

Data = dict[str, Any]
Handler = Callable[[TelegramObject, Data], Awaitable[Any]]

TOAST_LENGTH = 60
"""A longer answer to a tap would vanish before it is read, so it comes as an alert."""
BACKLOG_SECONDS = 60
"""All of a backlog arrives within this time, so its sender is told only once that it came late."""


class AllowedGroups:
    """Drops the updates of a group that the operator has not allowed, and leaves that group."""

    def __init__(self, services: BotServices, allowed: frozenset[int]) -> None:
        self._services = services
        self._allowed = allowed
        self._leaving: TTLCache[int, bool] = TTLCache(1000, ttl=60)

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        chat, user = data.get("event_chat"), data.get("event_from_user")
        if chat and user:
            if await self._is_allowed(
                chat, event.migrate_from_chat_id if isinstance(event, Message) else None
            ):
                return await handler(event, data)
            if chat.id not in self._leaving:
                self._leaving[chat.id] = True
                self._services.tasks.start(self._leave(chat.id, user))
        if isinstance(event, CallbackQuery):
            raise Conflict("stale")
        return None

    async def _is_allowed(self, chat: Chat, former_id: int | None) -> bool:
        """A supergroup is also allowed under the id that it had as a plain group."""
        if chat.type == "private" or not self._allowed or chat.id in self._allowed:
            return True
        return (former_id or (await self._services.groups.get(chat.id)).former_chat) in self._allowed

    async def _leave(self, chat: int, user: User) -> None:
        reason = general.line(words_of(user)("bot-not-allowed", chat=str(chat)))
        with suppress(TelegramAPIError):
            await self._services.client.send_message(chat, reason.text)
        with suppress(TelegramAPIError):
            await self._services.client.leave_chat(chat)


class LateMessages:
    """Refuses a late message whose handler has the flag `acts` or raises `Late`, and tells its sender."""

    def __init__(self, clock: TelegramClock, now: Callable[[], float]) -> None:
        self._clock = clock
        self._told = TTLCache[tuple[int, int | None, int], bool](10_000, BACKLOG_SECONDS, timer=now)

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> None:
        assert isinstance(event, Message)
        try:
            if get_flag(data, "acts") and self._clock.is_late(event):
                raise Late
            await handler(event, data)
        except Late:
            self._tell(data["chat"], data["event_from_user"])

    def _tell(self, chat: CurrentChat, user: User) -> None:
        if (sender := (chat.id, chat.topic, user.id)) not in self._told:
            self._told[sender] = True
            name = isolated(clean_name(user.full_name) or chat.words("room-nameless"))
            chat.reply(general.line(chat.words("bot-late", name=name)))


async def identify_person(handler: Handler, event: TelegramObject, data: Data) -> Any:
    """Adds `person`, the sender's account, which is created the first time."""
    user: User = data["event_from_user"]
    # Telegram shows every anonymous admin and every channel as one fake user.
    anonymous = isinstance(event, Message) and (event.sender_chat or user.is_bot)
    data["person"] = None if anonymous else await data["services"].contacts.meet(user)
    return await handler(event, data)


async def identify_chat(handler: Handler, event: TelegramObject, data: Data) -> Any:
    """Adds `chat`, the `CurrentChat`, and in a group also `group`."""
    services, user, person = data["services"], data["event_from_user"], data["person"]
    message = event.message if isinstance(event, CallbackQuery) else event
    assert isinstance(message, Message | InaccessibleMessage)
    chat, group = message.chat, None
    if chat.type != "private":
        group = data["group"] = await load_group(
            services, chat, user, person.words if person else words_of(user)
        )
    replied_room = await room_replied_to(services, event) if isinstance(event, Message) else None
    data["chat"] = CurrentChat(
        chat.id,
        topic_of(message),
        bool(chat.is_forum),
        message.message_id,
        group,
        person,
        services.delivery,
        replied_room,
    )
    return await handler(event, data)


async def note_reachable(handler: Handler, event: TelegramObject, data: Data) -> Any:
    """Tells delivery that a person who uses their private chat can be written to there."""
    chat, delivery = data["event_chat"], data["services"].delivery
    if chat.type != "private":
        return await handler(event, data)
    if isinstance(event, CallbackQuery):
        await delivery.heard_from(chat.id)
        return await handler(event, data)
    # A message is handled first, since a panel sent before it would at once be posted again below it.
    await handler(event, data)
    return await delivery.heard_from(chat.id)


async def reply_to_refusals(handler: Handler, event: TelegramObject, data: Data) -> None:
    """Replies to a message that was refused with the reason, in the chat's language."""
    assert isinstance(event, Message)
    services: BotServices = data["services"]
    try:
        await handler(event, data)
    except NoTable:
        chat: CurrentChat = data["chat"]
        chat.reply(general.no_table(chat.words, services.links, chat.is_private))
    except (Refusal, TelegramAPIError) as error:
        words = data["chat"].words if "chat" in data else words_of(data["event_from_user"])
        services.delivery.reply(event.chat.id, topic_of(event), general.line(_reason(error, words)))


async def answer_taps(handler: Handler, event: TelegramObject, data: Data) -> None:
    """Answers every tap: with the `Answer` that its handler returns, a refusal's reason, or nothing."""
    assert isinstance(event, CallbackQuery)
    answer = None
    try:
        answer = await handler(event, data)
    except (Refusal, TelegramAPIError) as error:
        if not (isinstance(error, Refusal) and error.code == "already_played"):
            text = _reason(error, data["person"].words if "person" in data else words_of(event.from_user))
            answer = Answer(text, alert=len(text) > TOAST_LENGTH)
    finally:
        data["answers"].send(event, answer or Answer())


def _reason(error: Refusal | TelegramAPIError, words: Words) -> str:
    return error.message(words) if isinstance(error, Refusal) else words("error-bot_try_again")

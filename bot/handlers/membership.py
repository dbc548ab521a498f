"""Comings and goings: the bot is let in or thrown out, a player leaves a group, a group changes its id."""

from contextlib import suppress

from aiogram.exceptions import TelegramAPIError
from aiogram.types import Chat, ChatMemberUpdated, Message, User
from cachetools import TTLCache

from bot.handlers.context import HandlerContext, Place, words_of
from bot.messages import general
from core.engine.errors import Forbidden
from core.text import words_in


class MembershipHandlers:
    def __init__(self, desk: HandlerContext, allowed_groups: frozenset[int]) -> None:
        self._desk = desk
        self._allowed_groups = allowed_groups
        self._declined: TTLCache[int, bool] = TTLCache(1000, ttl=60)

    async def admits(self, chat: Chat, user: User, former_chat: int | None = None) -> bool:
        """The bot leaves a group that it is not kept for, under this id or its former one."""
        if chat.type == "private" or not self._allowed_groups or chat.id in self._allowed_groups:
            return True
        if (former_chat or (await self._desk.groups.get(chat.id)).former_chat) in self._allowed_groups:
            return True
        if chat.id not in self._declined:
            self._declined[chat.id] = True
            self._desk.tasks.start(self._decline(chat.id, user))
        return False

    async def own_membership(self, update: ChatMemberUpdated) -> None:
        delivery, chat = self._desk.delivery, update.chat.id
        if update.new_chat_member.status in ("kicked", "left"):
            await delivery.lost(chat, None, whole_chat=True)
        elif update.chat.type == "private":
            await delivery.heard_from(chat)

    async def service_message(self, message: Message, user: User) -> None:
        desk, chat = self._desk, message.chat.id
        joined = [member.id for member in message.new_chat_members or ()]
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            await desk.delivery.moved(
                message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
            )
        elif desk.client.id in joined or message.group_chat_created:
            await self._greet(message, user)
        elif message.left_chat_member:
            await self._leave_tables(chat, message.left_chat_member.id)

    async def _greet(self, message: Message, user: User) -> None:
        desk = self._desk
        group = await desk.group(message.chat, user, words_of(user))
        if not group.greeted:
            await desk.groups.update(group, greeted=True)
            desk.write(Place.of(message), general.group_welcome(words_in(group.language), desk.links))

    async def _leave_tables(self, chat: int, user: int) -> None:
        desk = self._desk
        for board in await desk.feeds.live_in(chat):
            if (panel := await desk.feeds.find(user, board.room)) and panel.person is not None:
                with suppress(Forbidden):
                    await desk.rooms.command(board.room, panel.person, "leave")

    async def _decline(self, chat: int, user: User) -> None:
        reason = general.line(words_of(user)("bot-not-allowed", chat=str(chat)))
        with suppress(TelegramAPIError):
            await self._desk.client.send_message(chat, reason.text)
        with suppress(TelegramAPIError):
            await self._desk.client.leave_chat(chat)

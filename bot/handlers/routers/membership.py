"""Handles changes of membership: the bot is added or removed, a player leaves, a group changes its id."""

from contextlib import suppress

from aiogram import Bot, F, Router
from aiogram.filters import MagicData
from aiogram.types import ChatMemberUpdated, Message, User

from bot.handlers.current_chat import load_group, topic_of, words_of
from bot.handlers.filters import in_private
from bot.handlers.services import BotServices
from bot.messages import general
from core.engine.errors import Forbidden
from core.text import words_in


def make_router() -> Router:
    router = Router(name="membership")

    @router.my_chat_member(MagicData(F.event.new_chat_member.status.in_({"kicked", "left"})))
    async def bot_removed(update: ChatMemberUpdated, services: BotServices) -> None:
        await services.delivery.chat_lost(update.chat.id)

    @router.my_chat_member(in_private)
    async def bot_unblocked(update: ChatMemberUpdated, services: BotServices) -> None:
        await services.delivery.heard_from(update.chat.id)

    @router.message(MagicData(F.event.migrate_to_chat_id | F.event.migrate_from_chat_id))
    async def became_supergroup(message: Message, services: BotServices) -> None:
        chat = message.chat.id
        await services.delivery.chat_moved(
            message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
        )

    @router.message(_adds_bot)
    async def bot_added(message: Message, services: BotServices, event_from_user: User) -> None:
        group = await load_group(services, message.chat, event_from_user, words_of(event_from_user))
        if not group.greeted:
            await services.groups.update(group, greeted=True)
            welcome = general.group_welcome(words_in(group.language), services.links)
            services.delivery.reply(message.chat.id, topic_of(message), welcome)

    @router.message(MagicData(F.event.left_chat_member.as_("member")))
    async def member_left(message: Message, services: BotServices, member: User) -> None:
        """Whoever leaves a group leaves its tables too."""
        for board in await services.delivery.live_in(message.chat.id):
            if (panel := await services.delivery.find(member.id, board.room)) and panel.person is not None:
                with suppress(Forbidden):
                    await services.rooms.command(board.room, panel.person, "leave")

    return router


async def _adds_bot(message: Message, bot: Bot) -> bool:
    return bool(message.group_chat_created) or any(
        each.id == bot.id for each in message.new_chat_members or ()
    )

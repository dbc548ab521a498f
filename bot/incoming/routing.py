"""Sends each update to its handler, and each refusal back to whoever was refused."""

import re
from contextlib import suppress

from aiogram import Dispatcher
from aiogram.exceptions import TelegramAPIError
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.display import letters
from bot.display.posts import alert
from bot.display.taps import Tap
from bot.incoming.board_taps import BOARD_OPS, tap_board
from bot.incoming.conversation import Conversation
from bot.incoming.desk import Answer, Desk, Place, words_of
from bot.incoming.group import GroupChat
from bot.incoming.membership import Doorman
from bot.incoming.private import PrivateChat
from core.engine.errors import Conflict, Refusal
from core.rooms.people import Person
from core.text import Words

TOAST_LENGTH = 60
"""A longer answer would vanish before it is read, so it comes as an alert."""
MEDIA = ("photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document")


class Switchboard:
    def __init__(self, desk: Desk, allowed_groups: frozenset[int]) -> None:
        self._desk = desk
        self._doorman = Doorman(desk, allowed_groups)
        self.dispatcher = Dispatcher(disable_fsm=True)
        self.dispatcher.message.register(self._message, Command(re.compile(r"\w+")))
        self.dispatcher.message.register(self._message)
        self.dispatcher.callback_query.register(self._tap)
        self.dispatcher.my_chat_member.register(self._doorman.own_membership)

    async def _message(self, message: Message, command: CommandObject | None = None) -> None:
        user, replied_to = message.from_user, message.reply_to_message
        if user is None or not await self._doorman.admits(message.chat, user, message.migrate_from_chat_id):
            return
        words, private = words_of(user), message.chat.type == "private"
        to_the_bot = replied_to and replied_to.from_user and replied_to.from_user.id == self._desk.client.id
        try:
            if message.text is None and message.content_type not in MEDIA:
                await self._doorman.service_message(message, user)
            elif private or command or to_the_bot:
                conversation = await self._conversation(message, user)
                words = conversation.words
                if command:
                    await conversation.command(command.command.lower(), (command.args or "").strip())
                else:
                    await conversation.text(message.text, replied_to.message_id if replied_to else None)
        except (Refusal, TelegramAPIError) as error:
            self._desk.write(Place.of(message), letters.line(_explained(error, words)))
        if private:
            await self._desk.office.heard_from(message.chat.id)

    async def _conversation(self, message: Message, user: User) -> Conversation:
        desk, place, sender = self._desk, Place.of(message), message.sender_chat
        if message.chat.type == "private":
            return PrivateChat(desk, place, await desk.contacts.meet(user))
        # Telegram shows every anonymous admin and every channel as one fake user.
        person = None if sender or user.is_bot else await desk.contacts.meet(user)
        group = await desk.group(message.chat, person.words if person else words_of(user))
        return GroupChat(desk, place, group, person, as_the_group=bool(sender and sender.id == place.chat))

    async def _tap(self, query: CallbackQuery) -> None:
        words, answer = words_of(query.from_user), Answer()
        try:
            person = await self._desk.contacts.meet(query.from_user)
            words = person.words
            answer = await self._route_tap(query, person)
        except (Refusal, TelegramAPIError) as error:
            if not (isinstance(error, Refusal) and error.code == "already_played"):
                text = _explained(error, words)
                answer = Answer(text, alert=len(text) > TOAST_LENGTH)
        finally:
            self._desk.tasks.start(_answer(query, answer))

    async def _route_tap(self, query: CallbackQuery, person: Person) -> Answer:
        desk, message = self._desk, query.message
        try:
            tap = Tap.unpack(query.data or "")
        except (TypeError, ValueError):
            raise Conflict("stale") from None
        if message is None or not await self._doorman.admits(message.chat, query.from_user):
            raise Conflict("stale")
        place = Place.of(message)
        if message.chat.type == "private":
            await desk.office.heard_from(place.chat)
            return await PrivateChat(desk, place, person).tap(tap, message.message_id)
        if tap.op in BOARD_OPS:
            return await tap_board(desk, person, tap, place.chat)
        group = await desk.group(message.chat, person.words)
        return await GroupChat(desk, place, group, person).tap(tap, message.message_id)


def _explained(error: Refusal | TelegramAPIError, words: Words) -> str:
    return error.message(words) if isinstance(error, Refusal) else words("error-bot_try_again")


async def _answer(query: CallbackQuery, answer: Answer) -> None:
    # One that comes too late is of no use to anyone.
    with suppress(TelegramAPIError):
        await query.answer(alert(answer.text) or None, answer.alert, answer.url)

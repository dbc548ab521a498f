"""Sends each update to its handler, and each refusal back to whoever was refused."""

import re

from aiogram import Dispatcher
from aiogram.exceptions import TelegramAPIError
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message, User
from cachetools import TTLCache

from bot.handlers.answers import Answer, Answers
from bot.handlers.board_taps import BOARD_OPS, tap_board
from bot.handlers.context import HandlerContext, Place, words_of
from bot.handlers.conversation import Conversation
from bot.handlers.dates import Late, TelegramClock, acts_now
from bot.handlers.group import GroupChat
from bot.handlers.membership import MembershipHandlers
from bot.handlers.private import PrivateChat
from bot.handlers.talk import Typed
from bot.messages import general
from bot.render.taps import read_tap
from core.accounts.people import Person
from core.engine.errors import Conflict, Refusal
from core.rooms.model.names import clean_name
from core.text import Words, isolated

TOAST_LENGTH = 60
"""A longer answer would vanish before it is read, so it comes as an alert."""
TOLD_LATE_SECONDS = 60
"""All of a backlog arrives within this time, and its sender is told only once that it came late."""
MEDIA = ("photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document")


class UpdateRouter:
    def __init__(
        self, desk: HandlerContext, answers: Answers, clock: TelegramClock, allowed_groups: frozenset[int]
    ) -> None:
        self._desk = desk
        self._answers = answers
        self._clock = clock
        self._told_late = TTLCache[tuple[Place, int], bool](10_000, TOLD_LATE_SECONDS, timer=desk.rooms.now)
        self._doorman = MembershipHandlers(desk, allowed_groups)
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
                if command is None:
                    await conversation.text(self._typed(message))
                else:
                    name, rest = command.command.lower(), (command.args or "").strip()
                    if self._clock.is_late(message) and acts_now(name, rest):
                        raise Late
                    await conversation.command(name, rest)
        except Late:
            self._tell_late(Place.of(message), user, words)
        except (Refusal, TelegramAPIError) as error:
            self._desk.write(Place.of(message), general.line(_explained(error, words)))
        if private:
            await self._desk.delivery.heard_from(message.chat.id)

    def _typed(self, message: Message) -> Typed:
        sent_at, late = self._clock.sent_at(message), self._clock.is_late(message)
        about = _table_of(message.reply_to_message)
        return Typed(message.chat.id, message.message_id, message.text or "", sent_at, late, about)

    def _tell_late(self, place: Place, user: User, words: Words) -> None:
        if (place, user.id) not in self._told_late:
            self._told_late[place, user.id] = True
            name = isolated(clean_name(user.full_name) or words("room-nameless"))
            self._desk.write(place, general.line(words("bot-late", name=name)))

    async def _conversation(self, message: Message, user: User) -> Conversation:
        desk, place, sender = self._desk, Place.of(message), message.sender_chat
        if message.chat.type == "private":
            return PrivateChat(desk, place, await desk.contacts.meet(user))
        # Telegram shows every anonymous admin and every channel as one fake user.
        person = None if sender or user.is_bot else await desk.contacts.meet(user)
        group = await desk.group(message.chat, user, person.words if person else words_of(user))
        as_the_group = bool(sender and sender.id == place.chat)
        return GroupChat(desk, place, group, bool(message.chat.is_forum), person, as_the_group)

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
            self._answers.send(query, answer)

    async def _route_tap(self, query: CallbackQuery, person: Person) -> Answer:
        desk, message, tap = self._desk, query.message, read_tap(query.data)
        if tap is None or message is None or not await self._doorman.admits(message.chat, query.from_user):
            raise Conflict("stale")
        place = Place.of(message)
        if message.chat.type == "private":
            await desk.delivery.heard_from(place.chat)
            return await PrivateChat(desk, place, person).tap(tap, message.message_id)
        if tap.op in BOARD_OPS:
            return await tap_board(desk, person, tap, place.chat)
        group = await desk.group(message.chat, query.from_user, person.words)
        return await GroupChat(desk, place, group, bool(message.chat.is_forum), person).tap(
            tap, message.message_id
        )


def _explained(error: Refusal | TelegramAPIError, words: Words) -> str:
    return error.message(words) if isinstance(error, Refusal) else words("error-bot_try_again")


def _table_of(message: Message | None) -> str | None:
    """The code in a board's or a panel's buttons. Unlike its id, that outlasts the message's replacement."""
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else []
    taps = (read_tap(button.callback_data) for row in rows for button in row)
    return next((tap.room for tap in taps if tap and tap.room), None)

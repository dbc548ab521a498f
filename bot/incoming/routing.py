"""Sends each update to its handler, and each refusal back to whoever was refused."""

import re
from contextlib import suppress

from aiogram import Dispatcher
from aiogram.exceptions import TelegramAPIError
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Chat, ChatMemberUpdated, Message, User
from cachetools import TTLCache

from bot.display import letters
from bot.display.posts import alert
from bot.display.taps import Op, Tap
from bot.games import LOOKS
from bot.incoming.board_taps import BOARD_OPS, board_room, tap_board
from bot.incoming.desk import Answer, Desk, Place
from bot.incoming.group import GroupChat
from bot.incoming.panel_taps import PANEL_OPS, tap_panel
from bot.incoming.private import PrivateChat
from bot.incoming.records import RECORD_OPS, guess, tap_record
from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.people import Person
from core.text import LANGUAGES, Words, choose_language, words_in

TOAST_LENGTH = 60
"""A longer answer would vanish before it is read, so it comes as an alert."""


class Switchboard:
    def __init__(self, desk: Desk, allowed_groups: frozenset[int]) -> None:
        self._desk = desk
        self._allowed_groups = allowed_groups
        self._declined: TTLCache[int, bool] = TTLCache(1000, ttl=60)
        self.dispatcher = Dispatcher(disable_fsm=True)
        self.dispatcher.message.register(self._message, Command(re.compile(r"\w+")))
        self.dispatcher.message.register(self._message)
        self.dispatcher.callback_query.register(self._tap)
        self.dispatcher.my_chat_member.register(self._own_membership)

    async def _message(self, message: Message, command: CommandObject | None = None) -> None:
        desk, place, user = self._desk, Place.of(message), message.from_user
        if user is None or not await self._admits(message.chat, user):
            return
        words = _words_of(user)
        typed = command and (command.command.lower(), (command.args or "").strip())
        try:
            if message.chat.type == "private":
                person = await desk.person(user)
                words, private = person.words, PrivateChat(desk, person, place)
                try:
                    await (private.command(*typed) if typed else private.text(message))
                finally:
                    await desk.office.heard_from(place.chat)
            elif await self._service_message(message, user):
                pass
            elif typed or _answers_the_bot(message, desk.client.id):
                real = message.sender_chat is None and not user.is_bot
                group = await self._group(
                    message.chat, place, user, await desk.person(user) if real else None
                )
                words = group.words
                as_the_group = message.sender_chat is not None and message.sender_chat.id == place.chat
                await (group.command(*typed, as_the_group) if typed else group.reply(message))
        except Refusal as refusal:
            desk.write(place, letters.line(refusal.message(words)))
        except TelegramAPIError:
            desk.write(place, letters.line(words("error-bot_try_again")))

    async def _service_message(self, message: Message, user: User) -> bool:
        desk, chat = self._desk, message.chat.id
        joined = [member.id for member in message.new_chat_members or ()]
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            await desk.office.moved(message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat)
        elif desk.client.id in joined or message.group_chat_created:
            await (await self._group(message.chat, Place.of(message), user, None)).greet()
        elif message.left_chat_member:
            await self._leave_tables(chat, message.left_chat_member.id)
        else:
            return False
        return True

    async def _leave_tables(self, chat: int, user: int) -> None:
        desk = self._desk
        for board in await desk.feeds.live_in(chat):
            if (panel := await desk.feeds.find(user, board.room)) and panel.person is not None:
                with suppress(Forbidden):
                    await desk.rooms.command(board.room, panel.person, "leave")

    async def _tap(self, query: CallbackQuery) -> None:
        words, answer = _words_of(query.from_user), Answer()
        try:
            person = await self._desk.person(query.from_user)
            words = person.words
            answer = await self._route_tap(query, person)
        except Refusal as refusal:
            if refusal.code != "already_played":
                text = refusal.message(words)
                answer = Answer(text, alert=len(text) > TOAST_LENGTH)
        except TelegramAPIError:
            answer = Answer(words("error-bot_try_again"))
        finally:
            self._desk.tasks.start(self._answer(query, answer))

    async def _route_tap(self, query: CallbackQuery, person: Person) -> Answer:
        desk, message = self._desk, query.message
        try:
            tap = Tap.unpack(query.data or "")
        except (TypeError, ValueError):
            raise Conflict("stale") from None
        if message is None or not await self._admits(message.chat, query.from_user):
            raise Conflict("stale")
        place = Place.of(message)
        if message.chat.type == "private" and tap.op in RECORD_OPS:
            await tap_record(desk, person, tap, place, message.message_id)
            return Answer()
        if message.chat.type == "private":
            await self._private_tap(PrivateChat(desk, person, place), person, tap, message.message_id)
            await desk.office.heard_from(place.chat)
            return Answer()
        if tap.op is Op.GUESS:
            return await guess(desk, person, tap, place.chat)
        if tap.op in BOARD_OPS:
            return await tap_board(desk, person, tap, place.chat)
        group = await self._group(message.chat, place, query.from_user, person)
        match tap.op:
            case Op.OPEN_TABLE if tap.key in LOOKS:
                await group.open_table(tap.key)
                return Answer()
            case Op.CALL:
                return Answer(await group.toggle_call())
            case Op.LANGUAGE if tap.key in LANGUAGES:
                await group.set_language(tap.key)
            case Op.STOP:
                room = await board_room(desk, place.chat, tap.room)
                if tap.key != str(room.match):
                    raise Conflict("stale")
                if not await group.may_stop(room):
                    raise Forbidden("bot_host_or_admin")
                await desk.rooms.stop(room.code)
            case Op.DISMISS:
                pass
            case _:
                raise Conflict("stale")
        # The question is answered.
        desk.office.courier.delete(place.chat, message.message_id)
        return Answer()

    async def _private_tap(self, private: PrivateChat, person: Person, tap: Tap, message: int) -> None:
        if tap.op in PANEL_OPS:
            await tap_panel(self._desk, person, tap, message)
        elif tap.op in (Op.OPEN_TABLE, Op.PLAY_NOW) and tap.key in LOOKS:
            await private.open_table(tap.key, instead_of=message, alone=tap.op is Op.PLAY_NOW)
        elif tap.op is Op.LANGUAGE and tap.key in LANGUAGES:
            await private.set_language(tap.key)
        else:
            raise Conflict("stale")

    async def _answer(self, query: CallbackQuery, answer: Answer) -> None:
        # One that comes too late is of no use to anyone.
        with suppress(TelegramAPIError):
            await query.answer(alert(answer.text) or None, answer.alert, answer.url)

    async def _own_membership(self, update: ChatMemberUpdated) -> None:
        office, chat = self._desk.office, update.chat.id
        if update.new_chat_member.status in ("kicked", "left"):
            await office.lost(chat, None, whole_chat=True)
        elif update.chat.type == "private":
            await office.heard_from(chat)

    async def _group(self, chat: Chat, place: Place, user: User, person: Person | None) -> GroupChat:
        """A new group speaks the language of whoever brought the bot."""
        group = await self._desk.groups.get(chat.id, (person.words if person else _words_of(user)).language)
        await self._desk.groups.update(group, title=chat.title or "")
        return GroupChat(self._desk, group, place, person)

    async def _admits(self, chat: Chat, user: User) -> bool:
        if chat.type == "private" or not self._allowed_groups or chat.id in self._allowed_groups:
            return True
        if chat.id not in self._declined:
            self._declined[chat.id] = True
            self._desk.tasks.start(self._decline(chat.id, _words_of(user)))
        return False

    async def _decline(self, chat: int, words: Words) -> None:
        with suppress(TelegramAPIError):
            await self._desk.client.send_message(
                chat, letters.line(words("bot-not-allowed", chat=str(chat))).text
            )
        with suppress(TelegramAPIError):
            await self._desk.client.leave_chat(chat)


def _words_of(user: User) -> Words:
    return words_in(choose_language(user.language_code))


def _answers_the_bot(message: Message, bot: int) -> bool:
    answered = message.reply_to_message
    return answered is not None and answered.from_user is not None and answered.from_user.id == bot

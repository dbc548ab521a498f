"""What a group says to the bot: commands, and replies to the board."""

from typing import Any

from aiogram.types import Message

from bot.display import letters
from bot.display.posts import Post
from bot.display.records import forget_in_private
from bot.display.taps import Op
from bot.games import FIRST, LOOKS
from bot.incoming.desk import Desk, Place
from bot.incoming.records import show_group
from bot.incoming.talk import narrate
from bot.outgoing.feeds import Feed
from core.engine.errors import Conflict, Forbidden
from core.rooms.people import Person
from core.rooms.room import Room
from core.storage.chats import GroupRow
from core.text import LANGUAGES, Words, isolated, words_in

MOST_MENTIONS = 5
"""In one message. Any more are reported to bring no alert."""


class GroupChat:
    """`person` is None for an anonymous admin or a channel: Telegram shows all of those as one fake user."""

    def __init__(self, desk: Desk, group: GroupRow, place: Place, person: Person | None) -> None:
        self._desk = desk
        self._group = group
        self._place = place
        self._sender = person

    @property
    def words(self) -> Words:
        return words_in(self._group.language)

    async def command(self, name: str, rest: str, as_the_group: bool) -> None:
        desk, words = self._desk, self.words
        match name:
            case "start" if rest:
                await self.open_table(FIRST.game)
            case "start" | "help":
                self._write(letters.guide(words, desk.links, private=False))
            case "rules":
                table = await self._table()
                self._write(letters.rules(words, desk.links, LOOKS[table[1].game_name] if table else FIRST))
            case "language" if rest.lower() in LANGUAGES:
                await self.set_language(rest.lower())
            case "language":
                self._write(letters.languages(words))
            case "stats":
                await show_group(desk, self._group, self._place)
            case "forget":
                self._write(forget_in_private(words, desk.links))
            case "notify":
                answer = await self.toggle_call()
                self._write(letters.line(answer, letters.button(f"🔔 {words('bot-call-me')}", Op.CALL)))
            case "board" | "join" | "leave" | "go" | "stop" | "hand":
                if table := await self._table():
                    await self._at_the_table(name, table[1], as_the_group)
                else:
                    self._write(letters.no_table(words, desk.links, private=False))
            case _ if game := next((look.game for look in LOOKS.values() if look.command == name), None):
                await self.open_table(game)

    async def reply(self, message: Message) -> None:
        """Any of the bot's messages will do, since the board may have moved while they typed."""
        person, table = self._sender, await self._table()
        if message.text and person and table and person.id in table[1].members:
            await narrate(self._desk, table[1], person, message.text)

    async def greet(self) -> None:
        if not self._group.greeted:
            await self._desk.groups.update(self._group, greeted=True)
            self._write(letters.welcome(self.words, self._desk.links, private=False))

    async def open_table(self, game: str) -> None:
        desk, chat = self._desk, self._place.chat
        if table := await self._table():
            old, room = table
            if room.status != "over" and (room.members or (room.status, room.game_name) == ("lobby", game)):
                await self._show(room)
                return
            await desk.groups.remember(chat, room)
            if room.status != "over":
                await desk.office.retire(old)
        habit = desk.groups.habit(self._group, game)
        room = await desk.rooms.create(
            self._sender, game, habit.options, carried=habit.carried, circle=self._group.circle
        )
        await self._show(room)
        called = await desk.chats.take_calls(chat)
        others = [(row.telegram_id, row.name) for row in called if row.id != room.host]
        batches = (others[start : start + MOST_MENTIONS] for start in range(0, len(others), MOST_MENTIONS))
        desk.write(self._place, *(letters.call(self.words, desk.links, room.code, each) for each in batches))

    async def set_language(self, language: str) -> None:
        await self._desk.groups.update(self._group, language=language)
        self._write(letters.line(self.words("bot-language-set")))
        await self._desk.office.refresh_chat(self._place.chat)

    async def toggle_call(self) -> str:
        on = await self._desk.chats.toggle_call(self._place.chat, self._person.id)
        return self.words("bot-will-call" if on else "bot-will-not-call", name=isolated(self._person.name))

    async def may_stop(self, room: Room[Any]) -> bool:
        if self._person.id == room.host:
            return True
        # getChatMember is sure to work only for a bot that is an admin itself.
        admins = await self._desk.client.get_chat_administrators(self._place.chat)
        return any(admin.user.id == self._person.telegram_id for admin in admins)

    @property
    def _person(self) -> Person:
        if self._sender is None:
            raise Forbidden("bot_anonymous")
        return self._sender

    async def _at_the_table(self, command: str, room: Room[Any], as_the_group: bool) -> None:
        desk, words = self._desk, self.words
        match command:
            case "board":
                await self._show(room)
            case "hand":
                peek = letters.button(f"🃏 {words('bot-peek')}", Op.PEEK, room=room.code)
                self._write(letters.line(words("bot-hand-is-private"), peek))
            case "join":
                room, refusal = await desk.seat(room.code, self._person)
                desk.office.bring_down(await desk.panel(room, self._person))
                if refusal:
                    raise refusal
            case "leave":
                await desk.rooms.command(room.code, self._person.id, "leave")
            case "go":
                await desk.start(room, self._person)
            case "stop" if room.status == "over":
                raise Conflict("bot_already_over")
            case "stop" if as_the_group or await self.may_stop(room):
                stop = letters.button(words("room-verb-stop"), Op.STOP, str(room.match), room.code, "danger")
                keep = letters.button(words("bot-keep-playing"), Op.DISMISS)
                self._write(letters.line(words("bot-sure-stop", running=int(room.running)), stop, keep))
            case "stop":
                raise Forbidden("bot_host_or_admin")

    async def _table(self) -> tuple[Feed, Room[Any]] | None:
        feed = await self._desk.feeds.latest_in(*self._place)
        return (feed, await self._desk.rooms.get(feed.room)) if feed else None

    async def _show(self, room: Room[Any]) -> None:
        self._desk.office.bring_down(await self._desk.office.follow(room, *self._place, None))

    def _write(self, post: Post) -> None:
        self._desk.write(self._place, post)

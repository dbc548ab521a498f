"""What a group says to the bot: commands, the buttons under their answers, and replies to the board."""

from typing import Any

from bot.delivery.subscriptions import Subscription
from bot.games import DEFAULT_RENDERER, RENDERERS
from bot.handlers.answers import Answer
from bot.handlers.board_taps import board_room
from bot.handlers.context import HandlerContext, Place
from bot.handlers.conversation import Conversation
from bot.handlers.talk import Typed, narrate
from bot.messages import general, results
from bot.render.taps import Op, Tap
from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden
from core.results import statistics
from core.rooms.model.room import Room
from core.storage.telegram.chats import GroupRow
from core.text import Words, isolated, words_in


class GroupChat(Conversation):
    private = False

    def __init__(
        self,
        desk: HandlerContext,
        place: Place,
        group: GroupRow,
        forum: bool,
        sender: Person | None,
        as_the_group: bool = False,
    ) -> None:
        """There is no `sender` for a channel, or for an anonymous admin, who writes `as_the_group`."""
        super().__init__(desk, place)
        self._group = group
        self._forum = forum
        self._sender = sender
        self._as_the_group = as_the_group

    @property
    def words(self) -> Words:
        return words_in(self._group.language)

    async def text(self, typed: Typed) -> None:
        """A reply to any of the bot's messages will do, since the board may have moved while they typed."""
        person, room = self._sender, await self._table(typed.about)
        if typed.text and person and room and person.id in room.members:
            await narrate(self._desk, room, person, typed)

    async def command(self, name: str, rest: str) -> None:
        desk, words = self._desk, self.words
        match name:
            case "start":
                await super().command(DEFAULT_RENDERER.command if rest else "help", "")
            case "stats":
                standings = await statistics.of_scope(desk.database, self._group.circle)
                self._write(results.group_statistics(words, desk.links, standings, self._group.circle))
            case "forget":
                self._write(results.forget_in_private(words, desk.links))
            case "notify":
                self._write(general.notification_toggled(words, await self._toggle_call()))
            case "board" | "join" | "leave" | "go" | "stop" | "hand":
                if room := await self._table():
                    await self._at_the_table(name, room)
                else:
                    self._no_table()
            case _:
                await super().command(name, rest)

    async def tap(self, tap: Tap, message: int) -> Answer:
        desk, chat = self._desk, self._place.chat
        match tap.op:
            case Op.OPEN_TABLE if tap.key in RENDERERS:
                await self._open_table(tap.key)
            case Op.CALL:
                return Answer(await self._toggle_call())
            case Op.STOP:
                room = await board_room(desk, chat, tap.room)
                if tap.key != str(room.match):
                    raise Conflict("stale")
                await self._check_may_stop(room)
                await desk.rooms.stop(room.code)
                desk.delivery.courier.delete(chat, message)
            case Op.DISMISS:
                desk.delivery.courier.delete(chat, message)
            case _:
                return await super().tap(tap, message)
        return Answer()

    async def _open_table(self, game: str) -> None:
        desk, chat = self._desk, self._place.chat
        if board := await self._board():
            old = await desk.rooms.get(board.room)
            if old.status != "over" and (old.members or (old.status, old.game_name) == ("lobby", game)):
                await self._show(old)
                if old.game_name != game:
                    raise Conflict("bot_other_game")
                return
            await desk.groups.remember(chat, old)
            if old.status != "over":
                await desk.delivery.retire(board)
        habit = desk.groups.habit(self._group, game)
        room = await desk.rooms.create(
            self._sender, game, habit.options, carried=habit.carried, circle=self._group.circle
        )
        await self._show(room)
        called = [
            (row.telegram_id, row.name) for row in await desk.chats.take_calls(chat) if row.id != room.host
        ]
        self._write(*general.mentions(self.words, desk.links, room.code, called))

    async def _game_at_hand(self) -> str | None:
        room = await self._table()
        return room.game_name if room else None

    async def _set_language(self, language: str) -> None:
        await self._desk.groups.update(self._group, language=language, language_known=True)

    async def _at_the_table(self, command: str, room: Room[Any]) -> None:
        desk = self._desk
        match command:
            case "board":
                await self._show(room)
            case "hand":
                self._write(general.hand_is_private(self.words, room.code))
            case "join":
                await self._join(room)
            case "leave":
                await desk.rooms.command(room.code, self._person.id, "leave")
            case "go":
                await desk.start(room, self._person)
            case "stop" if room.status == "over":
                raise Conflict("bot_already_over")
            case "stop":
                await self._check_may_stop(room)
                self._write(general.stop_question(self.words, room.code, room.match, room.running))

    async def _join(self, room: Room[Any]) -> None:
        """Where the board shows no change, the group gets the answer: the person's DM may be shut."""
        desk, person = self._desk, self._person
        room, refusal = await desk.seat(room.code, person)
        panel = await desk.panel(room, person)
        desk.delivery.bring_down(panel)
        if refusal:
            raise refusal
        you = desk.scenes.bare(room, person).screen.you
        seated = you.seat is not None or you.promised is not None
        if not seated or (room.status != "lobby" and not desk.delivery.can_reach(panel.chat)):
            self._write(general.go_to_dm(self.words, desk.links, room.code, person.name, seated))

    async def _toggle_call(self) -> str:
        on = await self._desk.chats.toggle_call(self._place.chat, self._person.id)
        return self.words("bot-will-call" if on else "bot-will-not-call", name=isolated(self._person.name))

    async def _check_may_stop(self, room: Room[Any]) -> None:
        if self._as_the_group or self._person.id == room.host:
            return
        # getChatMember is sure to work only for a bot that is an admin itself.
        admins = await self._desk.client.get_chat_administrators(self._place.chat)
        if all(admin.user.id != self._person.telegram_id for admin in admins):
            raise Forbidden("bot_host_or_admin")

    @property
    def _person(self) -> Person:
        if self._sender is None:
            raise Forbidden("bot_anonymous")
        return self._sender

    async def _table(self, wanted: str | None = None) -> Room[Any] | None:
        board = await self._board(wanted)
        return await self._desk.rooms.get(board.room) if board else None

    async def _board(self, wanted: str | None = None) -> Subscription | None:
        """A group whose Topics were switched off has the tables of all its former topics.

        Of those, the `wanted` one comes first, then an unfinished one, the sender's own, and the newest.
        """
        desk, chat = self._desk, self._place.chat
        ranked = []
        for topic in [self._place.topic] if self._forum else await desk.chats.topics(chat):
            if board := await desk.feeds.latest_in(chat, topic):
                room = await desk.rooms.get(board.room)
                unfinished = room.status != "over" and (board.live or bool(room.members))
                own = self._sender is not None and self._sender.id in room.members
                ranked.append(
                    ((room.code == wanted, unfinished, unfinished and own, board.touched_at), board)
                )
        return max(ranked, key=lambda pair: pair[0])[1] if ranked else None

    async def _show(self, room: Room[Any]) -> None:
        self._desk.delivery.bring_down(await self._desk.delivery.follow(room, *self._place, None))

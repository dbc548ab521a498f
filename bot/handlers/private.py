"""What a person does in their DM: commands, codes, numbers for a form, talk for the table, and taps."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.delivery.subscriptions import Subscription
from bot.games import RENDERERS
from bot.handlers.answers import Answer
from bot.handlers.context import HandlerContext, Place, host_only
from bot.handlers.conversation import Conversation
from bot.handlers.dates import Late
from bot.handlers.panel_taps import PANEL_OPS, enter, tap_panel
from bot.handlers.talk import Typed, is_repeat, narrate
from bot.messages import general, results
from bot.profile import set_menu_button
from bot.render.drafts import Draft
from bot.render.taps import Op, Tap
from core.accounts.forgetting import forget
from core.accounts.people import Person
from core.engine import Number
from core.engine.errors import Conflict, NotFound, TooFast
from core.games import GAMES
from core.results import statistics
from core.results.recaps import read_recap
from core.rooms.model.codes import read_code
from core.rooms.model.options import first_game_options
from core.rooms.model.room import Room
from core.text import Words

MOST_PANELS_SHOWN = 3


class Table(NamedTuple):
    feed: Subscription
    room: Room[Any]


class PrivateChat(Conversation):
    private = True

    def __init__(self, desk: HandlerContext, place: Place, person: Person) -> None:
        super().__init__(desk, place)
        self._person = person

    @property
    def words(self) -> Words:
        return self._person.words

    async def text(self, typed: Typed) -> None:
        if not typed.text:
            self._write(general.line(self.words("bot-text-only")))
            return
        tables = await self._tables()
        # A word can look like a code, so only a code that is in use counts.
        with suppress(NotFound, TooFast):
            if (code := read_code(typed.text)) not in [table.room.code for table in tables]:
                if typed.late:
                    await self._desk.rooms.get(code)
                    raise Late
                await self._arrive(code, play=True)
                return
        if not tables:
            self._write(general.no_table_to_talk_to(self.words, self._desk.links))
            return
        await self._type(max(tables, key=lambda table: table.room.code == typed.about), typed)

    async def command(self, name: str, rest: str) -> None:
        match name:
            case "start":
                self._set_menu_button()
                await self._start(rest)
            case "join" if rest:
                await self._arrive(rest, play=True)
            case "join":
                self._write(general.line(self.words("bot-which-code")))
            case "stats":
                standings = await statistics.of_person(self._desk.database, self._person.id)
                self._write(results.own_statistics(self.words, self._desk.links, standings))
            case "forget":
                self._write(results.forget_question(self._person))
            case "hand" | "board" | "go" | "stop" | "leave":
                if not (tables := await self._tables()):
                    self._no_table()
                elif name in ("hand", "board"):
                    self._bring_down(tables)
                else:
                    await self._at_the_table(name, tables[0])
            case _:
                await super().command(name, rest)

    async def tap(self, tap: Tap, message: int) -> Answer:
        match tap.op:
            case _ if tap.op in PANEL_OPS:
                await tap_panel(self._desk, self._person, tap, message)
            case Op.OPEN_TABLE | Op.PLAY_NOW if tap.key in RENDERERS:
                await self._open_table(tap.key, instead_of=message, alone=tap.op is Op.PLAY_NOW)
            case Op.RECAP:
                await self._show_recap(tap.key)
            case Op.RECAP_PAGE:
                await self._show_recap(tap.key, tap.number, edits=message)
            # Another id means that they were asked before they were last forgotten.
            case Op.FORGET if tap.key == str(self._person.id):
                if tap.number:
                    await self._forget()
                outcome = self.words("ledger-forgotten" if tap.number else "ledger-forget-kept")
                self._write(general.line(outcome), edits=message)
            case _:
                return await super().tap(tap, message)
        return Answer()

    async def _open_table(self, game: str, instead_of: int | None = None, alone: bool = False) -> None:
        """`instead_of` is the message that offered it, which a second tap finds already used."""
        desk, person = self._desk, self._person
        for feed, room in await self._tables():
            waiting = (room.status, room.game_name, list(room.members)) == ("lobby", game, [person.id])
            if (instead_of and feed.origin == instead_of) or (waiting and not alone):
                self._show_here(feed)
                return
        # Nobody waits for someone who plays alone.
        options = first_game_options(GAMES[game]) | ({"seconds": 0} if alone else {})
        room = await desk.rooms.create(person, game, options)
        if alone:
            await desk.start(room, person)
        feed = await self._panel_here(room)
        with desk.delivery.attending(feed):
            feed.origin = instead_of
        if instead_of:
            desk.delivery.courier.delete(self._place.chat, instead_of)

    async def _game_at_hand(self) -> str | None:
        return next((table.room.game_name for table in await self._tables()), None)

    async def _set_language(self, language: str) -> None:
        self._person = await self._desk.contacts.set_language(self._person.id, language)
        self._set_menu_button()

    async def _start(self, payload: str) -> None:
        """See `Links.start`."""
        match payload.split("_", 1):
            case [""]:
                self._write(general.welcome(self.words, self._desk.links))
            case ["recap", secret]:
                await self._show_recap(secret)
            case ["forget", _]:
                await self.command("forget", "")
            case [errand, code]:
                await self._arrive(code, play=errand == "join")
            case _:
                await self._arrive(payload, play=True)

    async def _arrive(self, code: str, play: bool) -> None:
        desk, person = self._desk, self._person
        if play:
            room, refusal = await desk.seat(code, person)
        else:
            room, refusal = await desk.rooms.join(code, person, play=False), None
        if refusal:
            self._write(general.line(refusal.message(self.words)))
        feed = await self._panel_here(room)
        with desk.delivery.attending(feed):
            feed.buried = True

    async def _panel_here(self, room: Room[Any]) -> Subscription:
        # The table's change may have opened the feed already, and its first message must find the thread.
        if feed := await self._desk.feeds.find(self._place.chat, room.code):
            feed.topic = self._place.topic
        return await self._desk.delivery.follow(room, *self._place, self._person.id)

    async def _type(self, table: Table, typed: Typed) -> None:
        desk, person, (feed, room) = self._desk, self._person, table
        scene = desk.scenes.bare(room, person, feed.sent.draft)
        form, field = scene.editing, scene.typed_into
        entry = _number_in(typed.text) if isinstance(field, Number) else typed.text
        with self._attending_here(feed):
            if form is None or field is None or entry is None or typed.late:
                await narrate(desk, room, person, typed)
            elif not await is_repeat(desk, room, person, form, typed):
                await enter(desk, feed, person, form, field, entry)

    @contextmanager
    def _attending_here(self, feed: Subscription) -> Iterator[None]:
        """What they typed has pushed the panel up, so it is posted again below that, in the same thread."""
        with self._desk.delivery.attending(feed):
            feed.buried, feed.topic = True, self._place.topic
            yield

    def _show_here(self, feed: Subscription) -> None:
        feed.topic = self._place.topic
        self._desk.delivery.bring_down(feed)

    def _bring_down(self, tables: list[Table]) -> None:
        unfinished = [table for table in tables if table.room.status != "over"]
        for feed, _ in unfinished[:MOST_PANELS_SHOWN] or tables[:1]:
            feed.sent.draft = replace(feed.sent.draft, page="", editing=None)
            self._show_here(feed)

    async def _at_the_table(self, command: str, table: Table) -> None:
        desk, person, (feed, room) = self._desk, self._person, table
        with self._attending_here(feed):
            if command == "go":
                await desk.start(room, person)
            elif form := desk.scenes.bare(room, person).screen.form(command):
                feed.sent.draft = Draft(key=form.key, editing=0)
            else:
                raise Conflict("not_offered") if room.host == person.id else host_only(room)

    async def _show_recap(self, secret: str, page: int = 0, edits: int | None = None) -> None:
        """As with the page's link, whoever has the secret may read it."""
        recap = await read_recap(self._desk.database, secret, self.words)
        self._write(results.recap_page(self.words, secret, recap, page), edits=edits)

    async def _forget(self) -> None:
        # The panels first, or they would answer each table that is left with a way back to it.
        self._desk.delivery.forget(self._person)
        await forget(self._desk.rooms, self._desk.database, self._person.id)

    def _set_menu_button(self) -> None:
        desk = self._desk
        desk.tasks.start(set_menu_button(desk.client, desk.links, self._place.chat, self.words))

    async def _tables(self) -> list[Table]:
        """Games that are over come last. Otherwise this thread's come first, and then the latest touched."""
        feeds = await self._desk.feeds.live_in(self._place.chat)
        tables = [Table(feed, await self._desk.rooms.get(feed.room)) for feed in feeds]
        topic = self._place.topic
        present = (table for table in tables if self._person.id in table.room.members)
        return sorted(present, key=lambda table: (table.room.status == "over", table.feed.topic != topic))


def _number_in(text: str) -> int | None:
    digits = text.strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None

"""What a person types in their DM: commands, codes, numbers for a form, and talk for the table."""

from contextlib import suppress
from typing import Any

from aiogram.types import Message

from bot.display import letters
from bot.display.drafts import Draft
from bot.display.posts import Post
from bot.display.records import forget_question
from bot.games import FIRST, LOOKS
from bot.incoming.desk import Desk, Place, host_only
from bot.incoming.panel_taps import enter
from bot.incoming.records import show_own, show_recap
from bot.incoming.talk import narrate
from bot.outgoing.feeds import Feed
from bot.profile import set_menu_button
from core.engine import Number
from core.engine.errors import Conflict, NotFound
from core.games import GAMES
from core.rooms.codes import read_code
from core.rooms.options import first_game_options
from core.rooms.people import Person
from core.rooms.room import Room
from core.text import LANGUAGES

MOST_PANELS_SHOWN = 3
MEDIA = ("photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document")


class PrivateChat:
    def __init__(self, desk: Desk, person: Person, place: Place) -> None:
        self._desk = desk
        self._person = person
        self._place = place

    async def command(self, name: str, rest: str) -> None:
        desk, words = self._desk, self._person.words
        if name == "start":
            desk.tasks.start(set_menu_button(desk.client, desk.links, self._place.chat, words))
        match name:
            case "start" if rest.startswith("recap_"):
                await show_recap(desk, self._person, self._place, rest.removeprefix("recap_"))
            case "start" | "forget" if name == "forget" or rest == "forget_me":
                self._write(forget_question(self._person))
            case "stats":
                await show_own(desk, self._person, self._place)
            case "start" if "_" in rest:
                errand, _, code = rest.partition("_")
                await self._arrive(code, play=errand == "join")
            case "start" | "join" if rest:
                await self._arrive(rest, play=True)
            case "start":
                self._write(letters.welcome(words, desk.links, private=True))
            case "join":
                self._write(letters.line(words("bot-which-code")))
            case "hand" | "board":
                await self._show_tables()
            case "go" | "stop" | "leave":
                await self._at_the_table(name)
            case "rules":
                tables = await self._tables()
                self._write(
                    letters.rules(words, desk.links, LOOKS[tables[0][1].game_name] if tables else FIRST)
                )
            case "language" if rest.lower() in LANGUAGES:
                await self.set_language(rest.lower())
            case "language":
                self._write(letters.languages(words))
            case _ if game := next((look.game for look in LOOKS.values() if look.command == name), None):
                await self.open_table(game)
            case _:
                self._write(letters.guide(words, desk.links, private=True))

    async def text(self, message: Message) -> None:
        desk, text = self._desk, message.text
        if text is None:
            if message.content_type in MEDIA:
                self._write(letters.line(self._person.words("bot-text-only")))
            return
        tables = await self._tables()
        with suppress(NotFound):
            # A word can look like a code, so with a table to talk to, only a code that is in use counts.
            if (code := read_code(text)) not in [room.code for _, room in tables]:
                await self._arrive(code, play=True)
                return
        if not tables:
            self._write(letters.line(self._person.words("bot-nobody-hears")))
            self._write(letters.welcome(self._person.words, desk.links, private=True))
            return
        answered = message.reply_to_message and message.reply_to_message.message_id
        feed, room = next(
            (table for table in tables if answered and table[0].sent.message == answered), tables[0]
        )
        scene = desk.scenes.bare(room, self._person, feed.sent.draft)
        form, field, digits = scene.editing, scene.typed_into, text.strip()
        with desk.office.attending(feed):
            # What they typed has pushed the panel up, and its buttons belong under the thumb.
            feed.buried = True
            if form and field and not isinstance(field, Number):
                await enter(desk, feed, self._person, form, field, text)
            elif form and field and digits.isdecimal() and len(digits) < 10:
                await enter(desk, feed, self._person, form, field, int(digits))
            else:
                await narrate(desk, room, self._person, text)

    async def open_table(self, game: str, instead_of: int | None = None, alone: bool = False) -> None:
        """`instead_of` is the message that offered it, which a second tap finds already used."""
        desk, person = self._desk, self._person
        for feed, room in await self._tables():
            waiting = room.status == "lobby" and room.game_name == game and room.host == person.id
            if (instead_of and feed.origin == instead_of) or (
                waiting and not alone and len(room.members) == 1
            ):
                desk.office.bring_down(feed)
                return
        # Nobody waits for someone who plays alone.
        options = first_game_options(GAMES[game]) | ({"seconds": 0} if alone else {})
        room = await desk.rooms.create(person, game, options)
        feed = await desk.panel(room, person)
        with desk.office.attending(feed):
            feed.origin = instead_of
            if alone:
                await desk.start(room, person)
        if instead_of:
            desk.office.courier.delete(self._place.chat, instead_of)

    async def set_language(self, language: str) -> None:
        self._person = await self._desk.people.set_language(self._person.id, language)
        desk, words = self._desk, self._person.words
        desk.tasks.start(set_menu_button(desk.client, desk.links, self._place.chat, words))
        self._write(letters.line(words("bot-language-set")))
        await desk.office.refresh_chat(self._place.chat)

    async def _arrive(self, code: str, play: bool) -> None:
        desk, person = self._desk, self._person
        if play:
            room, refusal = await desk.seat(code, person)
        else:
            room, refusal = await desk.rooms.join(code, person, play=False), None
        if refusal:
            self._write(letters.line(refusal.message(person.words)))
        feed = await desk.panel(room, person)
        with desk.office.attending(feed):
            feed.buried = True

    async def _show_tables(self) -> None:
        tables = await self._tables()
        if not tables:
            self._write(letters.no_table(self._person.words, self._desk.links, private=True))
        for feed, _ in [table for table in tables if table[1].status != "over"][:MOST_PANELS_SHOWN] or tables[
            :1
        ]:
            feed.sent.draft.page, feed.sent.draft.editing = "", None
            self._desk.office.bring_down(feed)

    async def _at_the_table(self, command: str) -> None:
        desk, person = self._desk, self._person
        if not (tables := await self._tables()):
            self._write(letters.no_table(person.words, desk.links, private=True))
            return
        feed, room = tables[0]
        with desk.office.attending(feed):
            feed.buried = True
            if command == "go":
                await desk.start(room, person)
            elif form := desk.scenes.bare(room, person).screen.form(command):
                feed.sent.draft = Draft(key=form.key, editing=0)
            else:
                raise Conflict("not_offered") if room.host == person.id else host_only(room)

    async def _tables(self) -> list[tuple[Feed, Room[Any]]]:
        """The latest touched first, and games that are over last."""
        feeds = await self._desk.feeds.live_in(self._place.chat)
        tables = [(feed, await self._desk.rooms.get(feed.room)) for feed in feeds]
        present = (table for table in tables if self._person.id in table[1].members)
        return sorted(present, key=lambda table: table[1].status == "over")

    def _write(self, post: Post) -> None:
        self._desk.write(self._place, post)

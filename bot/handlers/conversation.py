"""What the bot does alike in a group and in a DM."""

from abc import ABC, abstractmethod
from typing import ClassVar

from bot.games import DEFAULT_RENDERER, GAME_COMMANDS, RENDERERS
from bot.handlers.answers import Answer
from bot.handlers.context import HandlerContext, Place
from bot.handlers.talk import Typed
from bot.messages import general
from bot.render.posts import Post
from bot.render.taps import Op, Tap
from core.engine.errors import Conflict
from core.text import LANGUAGES, Words


class Conversation(ABC):
    """Lasts for one update. A subclass takes its own commands and taps, and leaves the rest to this."""

    private: ClassVar[bool]

    def __init__(self, desk: HandlerContext, place: Place) -> None:
        self._desk = desk
        self._place = place

    @property
    @abstractmethod
    def words(self) -> Words: ...

    @abstractmethod
    async def text(self, typed: Typed) -> None: ...

    async def command(self, name: str, rest: str) -> None:
        match name:
            case "help":
                self._write(general.help_message(self.words, self._desk.links, self.private))
            case "rules":
                self._write(self._rules(await self._game_at_hand() or DEFAULT_RENDERER.game))
            case "language" if rest.lower() in LANGUAGES:
                await self._speak(rest.lower())
            case "language":
                self._write(general.language_question(self.words))
            case _ if name in GAME_COMMANDS:
                await self._open_table(GAME_COMMANDS[name])
            case _ if self.private:
                await self.command("help", "")

    async def tap(self, tap: Tap, message: int) -> Answer:
        match tap.op:
            case Op.RULES if tap.key in RENDERERS:
                self._write(self._rules(tap.key), edits=message)
            case Op.LANGUAGE if tap.key in LANGUAGES:
                await self._speak(tap.key, question=message)
            case _:
                raise Conflict("stale")
        return Answer()

    @abstractmethod
    async def _open_table(self, game: str) -> None: ...

    @abstractmethod
    async def _game_at_hand(self) -> str | None: ...

    @abstractmethod
    async def _set_language(self, language: str) -> None: ...

    async def _speak(self, language: str, question: int | None = None) -> None:
        await self._set_language(language)
        self._write(general.line(self.words("bot-language-set")), edits=question)
        await self._desk.delivery.refresh_chat(self._place.chat)

    def _rules(self, game: str) -> Post:
        return general.rules(self.words, self._desk.links, game)

    def _no_table(self) -> None:
        self._write(general.no_table(self.words, self._desk.links, self.private))

    def _write(self, *posts: Post, edits: int | None = None) -> None:
        self._desk.write(self._place, *posts, edits=edits)

"""Has the picture of a game's scores drawn in a subprocess. It shows only what a spectator may know."""

import asyncio
import logging
import subprocess
import sys
from collections.abc import Callable, Hashable
from pathlib import Path
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache
from msgspec import Struct

from core.engine.errors import NotSaved
from core.results.recaps import DetectorScore, Finisher, by_place
from core.text import words_in

log = logging.getLogger(__name__)

DRAWING = Path(__file__).with_name("drawing.py")
PICTURES_KEPT = 32
TIMEOUT_SECONDS = 60


class NotDrawn(NotSaved):
    def __init__(self) -> None:
        super().__init__("ledger_no_picture")


class Scoreboard(Struct, frozen=True):
    """Everything that a picture shows."""

    game: str
    language: str
    seats: tuple[Finisher, ...]
    detectors: tuple[DetectorScore, ...]


def draw_in_subprocess(contents: bytes, program: Path = DRAWING) -> bytes:
    """Runs the drawing program. In a thread, the SVG renderer would hold the GIL and stop every table."""
    try:
        return subprocess.check_output(
            [sys.executable, "-P", program], input=contents, timeout=TIMEOUT_SECONDS
        )
    except (OSError, subprocess.SubprocessError) as error:
        log.error("A picture could not be drawn: %s", error)
        raise NotDrawn from error


class Painter:
    """Draws one picture at a time, and keeps the latest ones."""

    def __init__(
        self, sprite_of: Callable[[str], Path], draw: Callable[[bytes], bytes] = draw_in_subprocess
    ) -> None:
        """`sprite_of` returns the path of a game's sprite."""
        self._sprite_of = sprite_of
        self._draw = draw
        self._drawing = asyncio.Lock()
        self._visitors_turn = asyncio.Lock()
        self._own_turns = WeakValueDictionary[Hashable, asyncio.Lock]()
        self._drawn: LRUCache[Scoreboard, bytes] = LRUCache(PICTURES_KEPT)

    async def paint(self, board: Scoreboard) -> bytes:
        """Returns a PNG. At most one picture that was asked for through `paint_for` is drawn before it."""
        if board in self._drawn:
            return self._drawn[board]
        async with self._drawing:
            if board not in self._drawn:
                self._drawn[board] = await asyncio.to_thread(
                    self._draw, msgspec.json.encode(self._contents(board))
                )
            return self._drawn[board]

    async def paint_for(
        self, visitor: Hashable, board: Scoreboard, still_wanted: Callable[[], bool]
    ) -> bytes:
        """Paints for a web visitor. Visitors take turns, and an abandoned request is not drawn."""
        if board in self._drawn:
            return self._drawn[board]
        async with self._own_turns.setdefault(visitor, asyncio.Lock()), self._visitors_turn:
            if not still_wanted():
                raise NotDrawn
            return await self.paint(board)

    def _contents(self, board: Scoreboard) -> dict[str, object]:
        words = words_in(board.language)
        rows = [msgspec.structs.asdict(each) | {"place": place} for place, _, each in by_place(board.seats)]
        detectors = [
            {
                "name": best.name,
                "title": words("ledger-best-detector"),
                "record": words("ledger-out-of", part=best.right, whole=best.guesses),
            }
            for best in board.detectors[:1]
        ]
        sprite = str(self._sprite_of(board.game))
        return {"sprite": sprite, "title": words(f"game-{board.game}"), "rows": rows, "detectors": detectors}

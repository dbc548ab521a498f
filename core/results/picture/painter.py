"""Draws pictures off the event loop, one at a time."""

import asyncio
import logging
import subprocess
import sys
from collections.abc import Callable, Hashable
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache

from core.engine.errors import NotSaved
from core.results.picture.lettering import font_files
from core.results.picture.picture import Picture

log = logging.getLogger(__name__)

RASTERIZER = Path(__file__).with_name("rasterizer.py")
PICTURES_KEPT = 32
TIMEOUT_SECONDS = 60


class NotDrawn(NotSaved):
    def __init__(self) -> None:
        super().__init__("ledger_no_picture")


def draw_in_subprocess(svg: bytes, program: Path = RASTERIZER) -> bytes:
    """Turns an SVG into a PNG. In a thread, the SVG renderer would hold the GIL and stop every table."""
    try:
        return subprocess.check_output(
            [sys.executable, "-P", program, *font_files()], input=svg, timeout=TIMEOUT_SECONDS
        )
    except (OSError, subprocess.SubprocessError) as error:
        log.error("A picture could not be drawn: %s", error)
        raise NotDrawn from error


class Painter:
    """Draws one picture at a time, and keeps the latest ones."""

    def __init__(
        self, sprite_of: Callable[[str], str], draw: Callable[[bytes], bytes] = draw_in_subprocess
    ) -> None:
        """`sprite_of` returns the SVG with a game's symbols."""
        self._sprite_of = sprite_of
        self._draw = draw
        self._drawing = asyncio.Lock()
        self._visitors_turn = asyncio.Lock()
        self._own_turns = WeakValueDictionary[Hashable, asyncio.Lock]()
        self._drawn: LRUCache[Picture, bytes] = LRUCache(PICTURES_KEPT)

    async def paint(self, picture: Picture) -> bytes:
        """Returns a PNG. At most one picture that was asked for through `paint_for` is drawn before it."""
        if picture in self._drawn:
            return self._drawn[picture]
        async with self._drawing:
            if picture not in self._drawn:
                self._drawn[picture] = await asyncio.to_thread(self._png, picture)
            return self._drawn[picture]

    async def paint_for(self, visitor: Hashable, picture: Picture, still_wanted: Callable[[], bool]) -> bytes:
        """Paints for a web visitor. Visitors take turns, and an abandoned request is not drawn."""
        if picture in self._drawn:
            return self._drawn[picture]
        async with self._own_turns.setdefault(visitor, asyncio.Lock()), self._visitors_turn:
            if not still_wanted():
                raise NotDrawn
            return await self.paint(picture)

    def _png(self, picture: Picture) -> bytes:
        return self._draw(picture.svg(self._sprite_of(picture.game)).encode())

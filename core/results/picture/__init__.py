"""The picture of a game's scores. It holds nothing that a spectator may not know."""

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
from core.results.recaps import Finisher, ranking
from core.rooms.model.room import Detector
from core.rooms.views.screen import Screen
from core.text import words_in

log = logging.getLogger(__name__)

DRAWING = Path(__file__).with_name("drawing.py")
PICTURES_KEPT = 32
PATIENCE_SECONDS = 60


class NotDrawn(NotSaved):
    def __init__(self) -> None:
        super().__init__("ledger_no_picture")


class Scoreboard(Struct, frozen=True):
    game: str
    language: str
    seats: tuple[Finisher, ...]
    detectors: tuple[Detector, ...]


def scoreboard(screen: Screen, language: str) -> Scoreboard | None:
    """None unless the game has ended with scores."""
    outcome = screen.outcome
    if outcome is None or outcome.scores is None or outcome.places is None:
        return None
    standings = zip(screen.seats, outcome.scores, outcome.places, strict=True)
    seats = tuple(
        Finisher(seated.name, seated.character, seated.computer, score, seat in outcome.winners, place)
        for seat, (seated, score, place) in enumerate(standings)
    )
    return Scoreboard(screen.game, language, seats, screen.detectors)


def _draw(order: bytes) -> bytes:
    program = [sys.executable, "-P", str(DRAWING)]
    try:
        return subprocess.check_output(program, input=order, timeout=PATIENCE_SECONDS)
    except (OSError, subprocess.SubprocessError) as error:
        log.error("A picture could not be drawn: %s", error)
        raise NotDrawn from error


class Painter:
    """Draws one picture at a time, each in a process of its own: the renderer holds Python's lock
    throughout, so in a thread it would stop every table."""

    def __init__(self, sprite_of: Callable[[str], Path], draw: Callable[[bytes], bytes] = _draw) -> None:
        """`sprite_of` returns the path of a game's sprite."""
        self._sprite_of = sprite_of
        self._draw = draw
        self._drawing = asyncio.Lock()
        self._visitors_turn = asyncio.Lock()
        self._own_turns = WeakValueDictionary[Hashable, asyncio.Lock]()
        self._drawn: LRUCache[Scoreboard, bytes] = LRUCache(PICTURES_KEPT)

    async def paint(self, board: Scoreboard) -> bytes:
        """A PNG. However many visitors are waiting, at most one of their pictures is drawn before it."""
        if board in self._drawn:
            return self._drawn[board]
        async with self._drawing:
            if board not in self._drawn:
                self._drawn[board] = await asyncio.to_thread(
                    self._draw, msgspec.json.encode(self._order(board))
                )
            return self._drawn[board]

    async def paint_for(
        self, visitor: Hashable, board: Scoreboard, still_wanted: Callable[[], bool]
    ) -> bytes:
        """Visitors take turns, one picture each, and a request that has been abandoned is not drawn."""
        if board in self._drawn:
            return self._drawn[board]
        async with self._own_turns.setdefault(visitor, asyncio.Lock()), self._visitors_turn:
            if not still_wanted():
                raise NotDrawn
            return await self.paint(board)

    def _order(self, board: Scoreboard) -> dict[str, object]:
        words = words_in(board.language)
        rows = [msgspec.structs.asdict(each) | {"place": place} for place, _, each in ranking(board.seats)]
        crowd = [
            {
                "name": best.name,
                "title": words("ledger-best-detector"),
                "record": words("ledger-out-of", part=best.right, whole=best.guesses),
            }
            for best in board.detectors[:1]
        ]
        sprite = str(self._sprite_of(board.game))
        return {"sprite": sprite, "title": words(f"game-{board.game}"), "rows": rows, "crowd": crowd}

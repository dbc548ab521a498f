"""Fills the region `crowd`: a spectator's guesses during a game, and the link to its recap afterwards."""

import asyncio
from contextlib import ExitStack
from functools import partial
from typing import Any

from core.engine import Guesser, Move, Pick
from core.results.recaps import read_recap, secret_in
from core.rooms.model.forms import Form
from core.rooms.views.screen import Screen
from webapp.pages.room.viewer import Component, RegionViewer
from webapp.regions import NOTHING, Fragment, Regions, Seats, Section, section

MACROS = "room/crowd.html:"


class Spectators(Component):
    def __init__(self, viewer: RegionViewer) -> None:
        super().__init__(viewer)
        self._highlighted: object = None
        self._reading = viewer.cleanup.enter_context(ExitStack())

    def follows_game(self, screen: Screen) -> bool:
        return screen.you.seat is None

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        if self.viewer.person_id is None:
            return (_crowd(self._for_the_stream(screen)),)
        you = screen.you
        if screen.outcome:
            link, publish = screen.outcome.recap, screen.form("publish")
            if link and len(screen.members) == 1 and not (screen.spectators or screen.stream):
                publish = None  # Nobody is here to show it to, and the list of games still offers it.
            results = screen.detectors, you.guessed, screen.achievements
            return (_crowd((MACROS + "afterwards", screen.game, link, publish, *results)),)
        if you.seat is None and (screen.moves or you.guesses):
            return (_guesses(screen.seats, screen.moves, you.guesses, screen.detectors, you.guessed),)
        if you.seat is None and you.guessed and screen.status in ("playing", "paused"):
            return (_crowd((MACROS + "own_score", you.guessed)),)
        return (_crowd(NOTHING),)

    def _for_the_stream(self, screen: Screen) -> Fragment:
        """Shows the recap's highlights in the OBS view, but never its link, which is for the room only."""
        secret = secret_in(screen.outcome)
        region = secret and f"highlights-{screen.match}"
        # The highlights are read again when a member goes, since the recap drops a removed player's name.
        shown = secret, screen.seats, screen.spectators
        if secret and region and shown != self._highlighted:
            self._highlighted = shown
            # An earlier reading is cancelled, so that it cannot arrive after this one.
            self._reading.close()
            filling = self.viewer.fill(region, partial(self._highlights, secret))
            self._reading.callback(asyncio.create_task(filling).cancel)
        return (MACROS + "on_air", region, screen.detectors)

    async def _highlights(self, secret: str) -> Fragment:
        recap = await read_recap(self.viewer.services.database, secret, self.viewer.words)
        return (f"games/{recap.game}/ledger.html:highlights", recap)


@section
def _crowd(fragment: Fragment) -> Regions:
    return {"crowd": fragment}


@section
def _guesses(
    seats: Seats,
    forms: tuple[Form, ...],
    guesses: tuple[Move, ...],
    best: tuple[Guesser, ...],
    own: Guesser | None,
) -> Regions:
    """Lists open and answered guesses by seat, so that a row keeps its place when it is answered."""
    rows: dict[Any, tuple[object, ...]] = {
        seat: (None, (), move.one("guess")) for move in guesses for seat in move.about.values()
    }
    for form in forms:
        [seat], [pick] = form.about.values(), form.fields
        assert isinstance(pick, Pick)
        rows[seat] = form.key, pick.options, None
    listed = [(seat, seats[seat], *rows[seat]) for seat in sorted(rows)]
    return {"crowd": (MACROS + "guesses", listed, best, own)}

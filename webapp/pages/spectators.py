"""Around the table: the crowd's guesses during a game, and the way into its recap afterwards."""

import asyncio
from typing import Any

from core.engine import Move, Pick
from core.results.recaps import read_recap, secret_in
from core.rooms.model.forms import Form
from core.rooms.model.room import Detector
from core.rooms.views.screen import Screen, Seated
from webapp.pages.addons import Addon
from webapp.pages.drawing import NOTHING, Regions, Section, section
from webapp.pages.templates import Fragment, render

MACROS = "room/crowd.html:"


class Crowd(Addon):
    _aired: str | None = None

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        if self.viewer.person_id is None:
            return (_crowd(self._on_air(screen)),)
        if screen.outcome:
            link, publish = screen.outcome.recap, screen.form("publish")
            return (_crowd((MACROS + "afterwards", screen.game, link, publish, screen.detectors)),)
        if screen.you.seat is None and (screen.moves or screen.you.guesses):
            return (_guessing(screen.seats, screen.moves, screen.you.guesses, screen.detectors),)
        return _EMPTY

    def _on_air(self, screen: Screen) -> Fragment:
        """The recap's best is shown, and its link never: a stream's viewers are not the table's."""
        secret = secret_in(screen.outcome)
        region = secret and f"highlights-{screen.match}"
        if secret and region and secret != self._aired:
            self._aired = secret
            self.viewer.exits.callback(asyncio.create_task(self._air(secret, region)).cancel)
        return (MACROS + "on_air", region, screen.detectors)

    async def _air(self, secret: str, region: str) -> None:
        viewer = self.viewer
        recap = await read_recap(viewer.services.database, secret, viewer.words)
        html = render(viewer.words, (f"games/{recap.game}/ledger.html:highlights", recap))
        await viewer.send({"regions": {region: html}})


@section
def _crowd(fragment: Fragment) -> Regions:
    return {"crowd": fragment}


_EMPTY = (_crowd(NOTHING),)


@section
def _guessing(
    seats: tuple[Seated, ...], forms: tuple[Form, ...], guesses: tuple[Move, ...], best: tuple[Detector, ...]
) -> Regions:
    """A row keeps its place when its form is answered."""
    rows: dict[Any, tuple[object, ...]] = {
        seat: (None, (), move.one("guess")) for move in guesses for seat in move.about.values()
    }
    for form in forms:
        [seat], [pick] = form.about.values(), form.fields
        assert isinstance(pick, Pick)
        rows[seat] = form.key, pick.options, None
    return {"crowd": (MACROS + "guesses", [(seat, seats[seat], *rows[seat]) for seat in sorted(rows)], best)}

"""Around the table: the crowd's guesses during a game, and the way into its recap afterwards."""

import asyncio

from core.rooms.recaps import read_recap, secret_in
from core.rooms.screen import Screen
from webapp.pages.addons import Addon
from webapp.pages.board import Regions
from webapp.pages.templates import Fragment, render

MACROS = "room/crowd.html:"


class Crowd(Addon):
    _aired: str | None = None

    def regions(self, screen: Screen) -> Regions:
        if self.viewer.person is None:
            return {"crowd": self._on_air(screen)}
        if screen.outcome:
            link, publish = screen.outcome.recap, screen.form("publish")
            return {"crowd": (MACROS + "afterwards", screen.game, link, publish, screen.detectors)}
        forms = [form for form in screen.choices if form.verb == "guess"] if screen.you.seat is None else []
        if not (forms or screen.you.guesses):
            return {"crowd": ("room/parts.html:nothing",)}
        calls = {seat: form for form in forms for seat in form.about.values()}
        made = {seat: move.one("guess") for move in screen.you.guesses for seat in move.about.values()}
        return {"crowd": (MACROS + "guesses", screen.seats, calls, made, screen.detectors)}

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

"""Withholds what only sheets show until the page asks for it, which keeps the first frame small."""

from core.rooms.views.screen import Screen
from webapp.games import BOARDS
from webapp.pages.room.viewer import Component
from webapp.regions import Section

SHEET_REGIONS = ("menu", "people", "call-sheet", "notes")
"""How the names begin of the regions that only sheets show, in every game."""


class Sheets(Component):
    kinds = ("sheets",)
    _asked = False

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        if not self._asked:
            self.viewer.withheld = SHEET_REGIONS + BOARDS[screen.game].sheet_regions
        return ()

    async def receive(self, kind: str, message: bytes | str) -> None:
        self._asked, self.viewer.withheld = True, ()
        await self.viewer.refresh()
        await self.viewer.send({"sheets": True})

"""Fills the region `daily-result` once the viewer's own daily deal is over."""

import asyncio
from functools import partial

from core.results import daily
from core.rooms.model.daily import Daily
from core.rooms.views.screen import Screen
from webapp.pages.room.viewer import Component
from webapp.regions import Fragment, Section


class DailyResult(Component):
    _sent = False

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        viewer = self.viewer
        over = screen.status == "over" and screen.you.seat is not None
        if screen.daily and over and viewer.person_id and not self._sent:
            self._sent = True
            filling = viewer.fill("daily-result", partial(self._result, viewer.person_id, screen.daily))
            viewer.cleanup.callback(asyncio.create_task(filling).cancel)
        return ()

    async def _result(self, person: int, deal: Daily) -> Fragment:
        viewer = self.viewer
        result = await daily.result_of(viewer.services.database, person, deal.day, deal.kind)
        words = viewer.words
        # A friend who follows the link gets the same kind of deal.
        link = "/telegram?daily" if deal.kind == daily.TELEGRAM else f"/?lang={words.language}"
        texts = daily.title(deal.day, words), daily.lines_of(result, words)
        shared = daily.text_to_share(result, words)
        return ("room/daily.html:result", *texts, result.groups, shared, link)

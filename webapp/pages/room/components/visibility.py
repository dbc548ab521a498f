"""Tracks whether a page is being looked at."""

import asyncio
from contextlib import ExitStack

from msgspec import Struct

from webapp.http.bodies import decode
from webapp.pages.room.viewer import Component, RegionViewer


class VisibilityReport(Struct):
    visible: bool


class Visibility(Component):
    """Takes the page's reports of whether it is visible, and answers each with the time left.

    A page that is frozen or cut off cannot report that it is hidden, so a report of being visible expires.
    """

    kinds = ("look",)

    def __init__(self, viewer: RegionViewer) -> None:
        super().__init__(viewer)
        self._while_visible = viewer.cleanup.enter_context(ExitStack())

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer, visible = self.viewer, decode(message, VisibilityReport).visible
        presence, current = viewer.services.rooms.presence, self._while_visible
        # The earlier report ends only after the new one has begun, so the person is never absent in between.
        with current.pop_all():
            if visible and viewer.person_id is not None:
                current.enter_context(presence.looking(viewer.code, viewer.person_id))
                expiry = asyncio.get_running_loop().call_later(presence.lapse_seconds, current.close)
                current.callback(expiry.cancel)
        await viewer.send({"left": viewer.seconds_left()})

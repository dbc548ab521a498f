"""Sends a page the chat and the log from before its socket opened."""

from core.rooms.model.events import Said
from core.rooms.views.presenter import Presenter
from webapp.games import BOARDS
from webapp.pages.room.events import log_entry
from webapp.pages.room.viewer import Component

VERSIONS_RECALLED = 800


class History(Component):
    """Answers once, when the page first shows its log, and again each time that the page empties it."""

    kinds = ("recall",)
    _sent_until: int | None = None

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer, until = self.viewer, self.viewer.first_version
        if self._sent_until == until or viewer.person_id is None:
            return
        self._sent_until = until
        rooms = viewer.services.rooms
        room = await rooms.get(viewer.code)
        presenter = Presenter(rooms.screen(room, viewer.person_id, viewer.words), viewer.words)
        events = rooms.events(room, viewer.person_id, max(0, until - VERSIONS_RECALLED), until)
        told = [
            event async for version, event in events if version >= room.game_began or isinstance(event, Said)
        ]
        entries = [log_entry(event, presenter) for event in BOARDS[room.game_name].after_retractions(told)]
        # If the page emptied its log while the history was being read, these entries are outdated.
        if until == viewer.first_version:
            await viewer.send({"earlier": entries})

"""Sends a page the chat and the log from before its socket opened."""

from core.rooms.model.events import Said
from core.rooms.views.presenter import Presenter
from webapp.pages.room.events import log_entry
from webapp.pages.room.viewer import Component

VERSIONS_RECALLED = 800


class History(Component):
    """Answers once, when the page first shows its log, and once more each time that someone is forgotten."""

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
        entries = [
            log_entry(event, presenter)
            async for version, event in events
            if version >= room.game_began or isinstance(event, Said)
        ]
        # If someone was forgotten while the history was being read, these entries may still name them.
        if until == viewer.first_version:
            await viewer.send({"earlier": entries})

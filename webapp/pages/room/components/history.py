"""Sends a page the chat and the log from before its socket opened."""

from core.rooms.model.events import Said
from core.rooms.views.narrator import Narrator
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
        narrator = Narrator(rooms.screen(room, viewer.person_id, viewer.words), viewer.words)
        entries = []
        after: int | None = max(0, until - VERSIONS_RECALLED)
        while after is not None:
            page = await rooms.history(room, viewer.person_id, after)
            entries += [
                log_entry(event, narrator)
                for version, event in page.events
                if version <= until and (version >= room.game_began or isinstance(event, Said))
            ]
            after = page.next
        # If someone was forgotten while the history was being read, these entries may still name them.
        if until == viewer.first_version:
            await viewer.send({"earlier": entries})

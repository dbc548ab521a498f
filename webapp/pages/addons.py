"""What a page's socket does besides showing the table and taking moves."""

import asyncio
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from aiohttp import web
from msgspec import Struct

from core.engine import Event
from core.engine.errors import Unfit
from core.rooms.model.events import Said
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen
from webapp.games import BOARDS
from webapp.http.bodies import decode
from webapp.pages.drawing import Section
from webapp.pages.templates import render

if TYPE_CHECKING:
    from webapp.pages.viewers import RegionViewer

VERSIONS_RECALLED = 800


class Addon:
    """One for each socket, made once it is admitted. In the OBS view `viewer.person_id` stays None."""

    kinds: tuple[str, ...] = ()
    """Of the client's messages that it takes."""

    def __init__(self, viewer: "RegionViewer") -> None:
        self.viewer = viewer

    def sections(self, screen: Screen) -> tuple[Section, ...]:
        """Asked at every change, so it must be cheap."""
        return ()

    async def receive(self, kind: str, message: bytes | str) -> None:
        raise NotImplementedError


ADDONS = web.AppKey("addons", list[type[Addon]])


class Look(Struct):
    visible: bool


class Looking(Addon):
    """The page says whether it is being looked at. The answer sets the countdown.

    A page that is frozen or cut off cannot say that it is out of sight, so its word holds only for a while.
    """

    kinds = ("look",)

    def __init__(self, viewer: "RegionViewer") -> None:
        super().__init__(viewer)
        self._look = viewer.exits.enter_context(ExitStack())

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer, visible = self.viewer, decode(message, Look).visible
        presence = viewer.services.rooms.presence
        # The earlier look ends only once the new one has begun.
        with self._look.pop_all():
            if visible and viewer.person_id is not None:
                self._look.enter_context(presence.looking(viewer.code, viewer.person_id))
                lapse = asyncio.get_running_loop().call_later(presence.lapse_seconds, self._look.close)
                self._look.callback(lapse.cancel)
        await viewer.send({"left": viewer.seconds_left()})


class Feed(Addon):
    """The chat and the log from before this socket opened. Sent once, when the page first shows them.

    When someone has been forgotten, the page may ask once more.
    """

    kinds = ("recall",)
    _recalled: int | None = None

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer, until = self.viewer, self.viewer.first_version
        if self._recalled == until or viewer.person_id is None:
            return
        self._recalled = until
        rooms = viewer.services.rooms
        room = await rooms.get(viewer.code)
        narrator = Narrator(rooms.screen(room, viewer.person_id, viewer.words), viewer.words)
        lines = []
        after: int | None = max(0, until - VERSIONS_RECALLED)
        while after is not None:
            page = await rooms.history(room, viewer.person_id, after)
            lines += [
                line_of(event, narrator)
                for version, event in page.events
                if version <= until and (version >= room.game_began or isinstance(event, Said))
            ]
            after = page.next
        if until == viewer.first_version:
            await viewer.send({"earlier": lines})


class Draft(Struct):
    key: str
    values: dict[str, Any]


class Preview(Addon):
    """What a half-made move would bring. The game works it out, so the page holds no rules."""

    kinds = ("preview",)

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer = self.viewer
        draft = decode(message, Draft)
        screen = viewer.screen
        form = next((form for form in screen.choices if form.key == draft.key), None)
        if form is None:
            return
        try:
            values = form.choice.fill(draft.values).values
        except Unfit:
            return
        preview = BOARDS[screen.game].preview(form, values, Narrator(screen, viewer.words))
        await viewer.send({"preview": render(viewer.words, preview), "key": form.key})


def line_of(event: Event, narrator: Narrator) -> dict[str, Any]:
    """An event as the chat or the log shows it."""
    if isinstance(event, Said):
        speaker = {"speaker": narrator.speaker(event), "character": event.character, "phrase": event.phrase}
        return {"type": event.type, "line": narrator.speech(event), **speaker}
    return {"type": event.type, "line": narrator.event(event)}

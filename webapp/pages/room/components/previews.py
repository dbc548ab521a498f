"""Tells a page what a move would gain or cost before it is played, so that the page needs no rules."""

from typing import Any

from msgspec import Struct

from core.engine.errors import Unfit
from core.rooms.views.presenter import Presenter
from webapp.games import BOARDS
from webapp.http.bodies import decode
from webapp.pages.room.viewer import Component
from webapp.pages.templates import render


class PreviewRequest(Struct):
    key: str
    values: dict[str, Any]


class Previews(Component):
    """Answers with HTML for the form. A form that is gone, or values that do not fit it, get no answer."""

    kinds = ("preview",)

    async def receive(self, kind: str, message: bytes | str) -> None:
        viewer, screen, asked = self.viewer, self.viewer.screen, decode(message, PreviewRequest)
        form = next((form for form in screen.choices if form.key == asked.key), None)
        if form is None:
            return
        try:
            values = form.choice.fill(asked.values).values
        except Unfit:
            return
        preview = BOARDS[screen.game].preview(form, values, Presenter(screen, viewer.words))
        await viewer.send({"preview": render(viewer.words, preview), "key": form.key})

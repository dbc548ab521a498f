"""Renders sections to HTML, reusing what has not changed.

The public sections are rendered from the spectators' screen alone, once for all of a room's sockets. A
viewer's own sections are rendered for that viewer, and never reach anything that sockets share.
"""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import encode

from core.rooms.views.presenter import Presenter
from core.rooms.views.screens import Screens
from core.text import Words
from webapp.live.diffs import PublicValues
from webapp.pages.templates import render
from webapp.regions import Regions, Section

Html = dict[str, Raw]
"""Regions by name. Each is encoded once, as the JSON string that frames carry."""


class RenderedSection(Struct, frozen=True, gc=False):
    inputs: tuple[Any, ...]
    regions: Regions
    html: Html


class Rendering(Struct, frozen=True, gc=False):
    """Some sections of one screen, as HTML."""

    sections: dict[Callable[..., Regions], RenderedSection] = {}
    html: Html = {}
    """The HTML of all their regions, by name. Where two sections fill one region, the later one wins."""


def render_sections(
    words: Words, sections: Iterable[Section], previous: Rendering, public: Rendering | None = None
) -> Rendering:
    """Renders sections, taking HTML from `previous` or `public` where it was rendered from equal values.

    If nothing has changed, the result is `previous` itself.
    """
    rendered, earlier, changed = {}, previous.sections, False
    for function, inputs, helpers in sections:
        now = before = earlier.get(function)
        if now is None or now.inputs != inputs:
            changed = True
            # Keyword arguments are not compared, so a section that has any may differ between two viewers.
            now = shared = public.sections.get(function) if public and not helpers else None
            if now is None or now.inputs != inputs:
                regions = function(*inputs, **helpers)
                now = RenderedSection(inputs, regions, _render_regions(words, regions, before, shared))
        rendered[function] = now
    if not changed and len(rendered) == len(earlier):
        return previous
    html: Html = {}
    for each in rendered.values():
        html |= each.html
    return Rendering(rendered, html)


def _render_regions(
    words: Words, regions: Regions, before: RenderedSection | None, shared: RenderedSection | None
) -> Html:
    html = {}
    for name, fragment in regions.items():
        if before and before.regions.get(name) == fragment:
            html[name] = before.html[name]
        elif shared and shared.regions.get(name) == fragment:
            html[name] = shared.html[name]
        else:
            html[name] = Raw(encode(render(words, fragment)))
    return html


class PublicPage(Struct, frozen=True, gc=False):
    """The public sections of one version of a room, in one language."""

    version: int | None = None
    view: Any = None
    """The spectators' view that they were rendered from."""
    rendering: Rendering = Rendering()
    regions: PublicValues = PublicValues()


class PublicRenderer:
    """Renders a room's public sections in one language, once for each version."""

    def __init__(self, sections_of: Callable[[Presenter], list[Section]], words: Words) -> None:
        self._sections_of = sections_of
        self._words = words
        self._page = PublicPage()

    def render(self, screens: Screens) -> PublicPage:
        if screens.room.version != (last := self._page).version:
            screen = screens.public(self._words)
            sections = self._sections_of(Presenter(screen, self._words))
            rendering = render_sections(self._words, sections, last.rendering)
            self._page = PublicPage(
                screen.version, screen.view, rendering, last.regions.revised(rendering.html)
            )
        return self._page

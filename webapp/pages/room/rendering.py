"""Renders sections to HTML, reusing what has not changed.

The public sections are rendered from the spectators' screen alone, once for all of a room's sockets. A
viewer's own sections are rendered for that viewer, and never reach anything that sockets share.
"""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from core.rooms.views.presenter import Presenter
from core.rooms.views.screens import Screens
from core.text import Words
from webapp.pages.templates import render
from webapp.regions import Regions, Section


class RenderedSection(Struct, frozen=True, gc=False):
    inputs: tuple[Any, ...]
    regions: Regions
    html: dict[str, str]


class Rendering(Struct, frozen=True, gc=False):
    """Some sections of one screen, as HTML."""

    sections: dict[Callable[..., Regions], RenderedSection] = {}
    html: dict[str, str] = {}
    """The HTML of all their regions, by name. Where two sections fill one region, the later one wins."""


def render_sections(
    words: Words, sections: Iterable[Section], previous: Rendering, public: Rendering | None = None
) -> Rendering:
    """Renders sections, taking HTML from `previous` or `public` where it was rendered from equal values."""
    rendered, html = {}, {}
    for function, inputs, helpers in sections:
        before = previous.sections.get(function)
        # Keyword arguments are not compared, so a section that has any may differ between two viewers.
        shared = public.sections.get(function) if public and not helpers else None
        if shared and shared.inputs == inputs:
            now = shared
        elif before and before.inputs == inputs:
            now = before
        else:
            regions = function(*inputs, **helpers)
            now = RenderedSection(inputs, regions, _render_regions(words, regions, before, shared))
        rendered[function] = now
        html.update(now.html)
    return Rendering(rendered, html)


def _render_regions(words: Words, regions: Regions, *known: RenderedSection | None) -> dict[str, str]:
    html = {}
    for name, fragment in regions.items():
        for other in known:
            if other and other.regions.get(name) == fragment:
                html[name] = other.html[name]
                break
        else:
            html[name] = render(words, fragment)
    return html


class PublicRenderer:
    """Renders a room's public sections in one language, once for each version."""

    def __init__(self, sections_of: Callable[[Presenter], list[Section]], words: Words) -> None:
        self._sections_of = sections_of
        self._words = words
        self._version: int | None = None
        self._rendering = Rendering()

    def render(self, screens: Screens) -> Rendering:
        if screens.room.version != self._version:
            presenter = Presenter(screens.public(self._words), self._words)
            self._rendering = render_sections(self._words, self._sections_of(presenter), self._rendering)
            self._version = screens.room.version
        return self._rendering

"""From a screen to the HTML that a page has yet to be sent.

A page is cut into regions, and each region is a macro of plain values. Regions come in sections: pure
functions of a few parts of one viewer's screen. A section is drawn again only when those parts change, and
once for all viewers whose parts are equal. So no viewer can be sent what their own screen does not hold.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec

from msgspec import Struct

from core.text import Words
from webapp.pages.templates import Fragment, render

Regions = dict[str, Fragment]
"""What goes inside each element that has `data-region`. One region may hold the elements of others."""

Draw = Callable[..., Regions]
Section = tuple[Draw, tuple[Any, ...], dict[str, Any]]

NOTHING: Fragment = ("room/parts.html:nothing",)

P = ParamSpec("P")


def section(draw: Callable[P, Regions]) -> Callable[P, Section]:
    """Calls of this function are put off until their regions are needed.

    Keyword arguments are not compared, so for one viewer they must make no difference while the others stay
    equal. No two sections of a page may have a region in common.
    """
    return lambda *inputs, **helpers: (draw, inputs, helpers)


class _Drawing(Struct, gc=False):
    inputs: tuple[Any, ...]
    regions: Regions
    html: dict[str, str]
    base: dict[str, str] | None
    """The `html` of the drawing that this one took over from."""
    redrawn: dict[str, str]
    """All that may differ from it."""


# A change is shown to all of its viewers in a row, so the latest few are all that is asked for again.
_latest: defaultdict[tuple[Draw, Words], deque[_Drawing]] = defaultdict(lambda: deque(maxlen=3))


class Canvas:
    """What one page shows."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._inputs: dict[Draw, tuple[Any, ...]] = {}
        self._drawings: dict[Draw, _Drawing] = {}
        self._sent: dict[str, str] = {}

    def update(self, sections: Iterable[Section]) -> dict[str, str]:
        """Gives the regions that differ from what the page has."""
        were, now, sent, changed = self._inputs, {}, self._sent, {}
        for draw, inputs, helpers in sections:
            # The newest inputs are kept even if equal, since the same objects are the quickest to compare.
            now[draw] = inputs
            if (last := were.get(draw)) != inputs:
                before = None if last is None else self._drawings[draw]
                drawing = self._drawings[draw] = self._draw(draw, inputs, helpers, before)
                in_step = before is not None and drawing.base is before.html
                for name, html in (drawing.redrawn if in_step else drawing.html).items():
                    if sent.get(name) != html:
                        changed[name] = sent[name] = html
        self._inputs = now
        return changed

    def _draw(
        self, draw: Draw, inputs: tuple[Any, ...], helpers: dict[str, Any], before: _Drawing | None
    ) -> _Drawing:
        latest = _latest[draw, self._words]
        for drawing in latest:
            if drawing.inputs == inputs and not helpers:
                return drawing
        regions, html, redrawn = draw(*inputs, **helpers), {}, {}
        for name, fragment in regions.items():
            if before and before.regions.get(name) == fragment:
                html[name] = before.html[name]
            elif latest and latest[0].regions.get(name) == fragment:
                html[name] = redrawn[name] = latest[0].html[name]
            else:
                html[name] = redrawn[name] = render(self._words, fragment)
        latest.appendleft(_Drawing(inputs, regions, html, before.html if before else None, redrawn))
        return latest[0]

"""Templates, and fragments of them cached by value.

A fragment is a macro of plain values and nothing else. Viewers who give it the same values share one
rendering, and it cannot show a viewer anything that their own screen does not hold.
"""

import re
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import msgspec
import segno
from cachetools import LRUCache
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from core.games import GAMES
from core.rooms.narrator import Narrator
from core.text import LANGUAGES, Words, isolated
from webapp.pages import assets

FOLDER = Path(__file__).parent.parent / "templates"
CHARACTERS_CACHED = 16_000_000
PIECES_CACHED = 2048
"""For each small macro that a template wraps in `cached`. Calling a macro costs more than most draw."""

Fragment = tuple[Any, ...]
"""A macro, written `"room/lobby.html:seats"`, and then its arguments."""

TOOLKITS: dict[str, object] = {}
"""Each game's `Board.toolkit`, which its templates find in `toolkits`."""

_fingerprint = msgspec.msgpack.Encoder().encode
_fragments: LRUCache[tuple[Words, bytes], str] = LRUCache(CHARACTERS_CACHED, lambda html: len(html) + 500)


class _Unindent(Extension):
    """Drops the line breaks between tags. They turn into comments, so errors keep their line numbers."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?<=[>}])\n\s*(?=<|\{[{%#])", r"{#\g<0>#}", source)


@cache
def _art(symbol: str, classes: str = "") -> Markup:
    # Single quotes need no escaping in a JSON frame.
    styled = Markup(" class='{}'").format(classes) if classes else ""
    return Markup("<svg{} aria-hidden=true><use href='#{}'/></svg>").format(styled, symbol)


def _qr(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(border=2, omitsize=True, svgclass=None, lineclass=None))


@cache
def environment(words: Words) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        extensions=[_Unindent],
    )
    jinja.filters["isolated"] = isolated
    jinja.tests["sprite"] = lambda file: file.endswith(".svg")
    jinja.tests["stylesheet"] = lambda file: file.endswith(".css")
    jinja.tests["script"] = lambda file: file.endswith(".js")
    jinja.globals.update(
        t=words,
        art=_art,
        qr=_qr,
        cached=lru_cache(PIECES_CACHED),
        static=assets.static,
        narrator=partial(Narrator, words=words),
        games=GAMES,
        toolkits=TOOLKITS,
        languages=LANGUAGES,
    )
    return jinja


def render(words: Words, fragment: Fragment) -> str:
    key = words, _fingerprint(fragment)
    if (html := _fragments.get(key)) is None:
        template, _, macro = fragment[0].partition(":")
        module = environment(words).get_template(template).module
        html = _fragments[key] = str.__str__(getattr(module, macro)(*fragment[1:]))
    return html

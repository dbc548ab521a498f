"""The page's templates, in each language."""

import re
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from core.games import GAMES
from core.rooms.narrator import Narrator
from core.text import LANGUAGES, Words, isolated
from webapp.pages import assets

FOLDER = Path(__file__).parent.parent / "templates"
PIECES_CACHED = 2048
"""For each small macro that a template wraps in `cached`. Calling a macro costs more than most draw."""

Fragment = tuple[Any, ...]
"""A macro, written `"room/lobby.html:seats"`, and then its arguments."""

TOOLKITS: dict[str, object] = {}
"""Each game's `Board.toolkit`, which its templates find in `toolkits`."""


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
    return str.__str__(_macro(words, fragment[0])(*fragment[1:]))


@cache
def _macro(words: Words, path: str) -> Any:
    template, _, macro = path.partition(":")
    return getattr(environment(words).get_template(template).module, macro)

"""The page's templates, in each language."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import msgspec
import segno
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from markupsafe import Markup

from core.games import GAMES
from core.rooms.runtime.limits import DOUBLE_PRESS_SECONDS
from core.rooms.views.narrator import Narrator
from core.text import LANGUAGES, Words, isolated
from webapp.pages import assets

FOLDER = Path(__file__).parent.parent / "templates"
PIECES_CACHED = 512
"""For each small macro that a template wraps in `cached`. Calling a macro costs more than most draw."""

Fragment = tuple[Any, ...]
"""A macro, written `"room/lobby.html:seats"`, and then its arguments."""

TOOLKITS: dict[str, object] = {}
"""Each game's `Board.toolkit`, which its templates find in `toolkits`."""


class _Terse(Extension):
    """Spares each frame the bytes that only make a template easier to read."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Line breaks between tags turn into comments, so errors keep their line numbers."""
        return re.sub(r"(?<=[>}])\n\s*(?=<|\{[{%#])", r"{#\g<0>#}", source)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        """A one-word attribute needs no quotes, and in JSON each takes two bytes."""
        for token in stream:
            unquoted = token.type == "data" and re.sub(r'(?<=\w)="([\w-]+)"(?=[\s>])', r"=\1", token.value)
            yield token._replace(value=unquoted) if unquoted else token


class _DirectCalls(Context):
    def call(
        self, callee: Any, /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **named: Any
    ) -> Any:
        """Jinja would ask each callee whether it wants the context. None does, and asking is slow."""
        return callee(*args, **named)


@cache
def _art(symbol: str, classes: str = "", hidden: bool = True) -> Markup:
    """Inside a button or a `role="img"`, screen readers pass it over without its being `hidden`."""
    # Single quotes need no escaping in a JSON frame.
    styled = Markup(" class='{}'").format(classes) if classes else ""
    return Markup("<svg{}{}><use href='#{}'/></svg>").format(styled, " aria-hidden=true" * hidden, symbol)


def _qr(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(border=2, omitsize=True, svgclass=None, lineclass=None))


@cache
def environment(words: Words) -> Environment:
    games = {name: FileSystemLoader(assets.GAMES_FOLDER / name / "templates") for name in GAMES}
    jinja = Environment(
        loader=ChoiceLoader([FileSystemLoader(FOLDER), PrefixLoader({"games": PrefixLoader(games)})]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        extensions=[_Terse],
    )
    jinja.context_class = _DirectCalls
    jinja.policies["json.dumps_function"] = lambda value, **_: msgspec.json.encode(value).decode()
    jinja.filters["isolated"] = isolated
    jinja.tests["sprite"] = lambda file: file.endswith(".svg")
    jinja.tests["stylesheet"] = lambda file: file.endswith(".css")
    jinja.tests["script"] = lambda file: file.endswith(".js")
    jinja.globals.update(
        t=words,
        art=_art,
        glyph=partial(_art, hidden=False),
        qr=_qr,
        cached=lru_cache(PIECES_CACHED),
        static=assets.static,
        imported_by=assets.imported_by,
        narrator=partial(Narrator, words=words),
        games=GAMES,
        toolkits=TOOLKITS,
        languages=LANGUAGES,
        double_press_seconds=DOUBLE_PRESS_SECONDS,
    )
    return jinja


def render(words: Words, fragment: Fragment) -> str:
    return str.__str__(_macro(words, fragment[0])(*fragment[1:]))


@cache
def _macro(words: Words, path: str) -> Any:
    template, _, macro = path.partition(":")
    return getattr(environment(words).get_template(template).module, macro)

"""Sets up the Jinja templates of the pages for each language, and renders fragments with them."""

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
from core.rooms.rules.verbs import VERBS
from core.rooms.runtime.limits import DOUBLE_PRESS_SECONDS
from core.text import LANGUAGES, Words, isolated, words_in
from webapp.games import BOARDS
from webapp.pages import assets
from webapp.regions import Fragment

FOLDER = Path(__file__).parent.parent / "templates"
NOTICES = ("loading", "offline", "blocked", "unsent", "unreachable")
"""What a script says about the connection. Each page holds these in every language."""
RESULTS_CACHED = 512
"""How many results are kept of each macro that a template wraps in `cached`."""


class _Minifier(Extension):
    """Removes indentation and needless quotes from templates, which makes every frame smaller."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Turns line breaks between tags into comments, so that errors keep their line numbers."""
        return re.sub(r"(?<=[>}])\n\s*(?=<|\{[{%#])", r"{#\g<0>#}", source)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        """Drops the quotes around one-word attributes, since each takes two bytes in JSON."""
        for token in stream:
            unquoted = token.type == "data" and re.sub(r'(?<=\w)="([\w-]+)"(?=[\s>])', r"=\1", token.value)
            yield token._replace(value=unquoted) if unquoted else token


class _PlainCalls(Context):
    """Calls a function or a macro without checking whether it asks for the context, which none here does."""

    def call(
        self, function: Any, /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **kwargs: Any
    ) -> Any:
        return function(*args, **kwargs)


@cache
def _art(symbol: str, classes: str = "", hidden: bool = True) -> Markup:
    """Shows a symbol of a sprite. In a button or a `role="img"`, it need not be `hidden`."""
    # Single quotes need no escaping in a JSON frame.
    styled = Markup(" class='{}'").format(classes) if classes else ""
    return Markup("<svg{}{}><use href='#{}'/></svg>").format(styled, " aria-hidden=true" * hidden, symbol)


@lru_cache(RESULTS_CACHED)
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
        extensions=[_Minifier],
    )
    jinja.context_class = _PlainCalls
    jinja.policies["json.dumps_function"] = lambda value, **_: msgspec.json.encode(value).decode()
    jinja.filters["game_files"] = assets.game_files
    jinja.filters["isolated"] = isolated
    jinja.tests["sprite"] = lambda file: file.endswith(".svg")
    jinja.tests["stylesheet"] = lambda file: file.endswith(".css")
    jinja.tests["script"] = lambda file: file.endswith(".js")
    jinja.globals.update(
        t=words,
        art=_art,
        glyph=partial(_art, hidden=False),
        qr=_qr,
        cached=lru_cache(RESULTS_CACHED),
        static=assets.static,
        imported_by=assets.imported_by,
        verbs=VERBS,
        games=GAMES,
        game_globals={name: board.template_globals for name, board in BOARDS.items()},
        languages=LANGUAGES,
        notices={each: {name: words_in(each)(f"page-{name}") for name in NOTICES} for each in LANGUAGES},
        double_press_seconds=DOUBLE_PRESS_SECONDS,
    )
    return jinja


def render(words: Words, fragment: Fragment) -> str:
    """Calls the fragment's macro. The result is a plain string, because msgspec cannot encode `Markup`."""
    return str.__str__(_macro(words, fragment[0])(*fragment[1:]))


@cache
def _macro(words: Words, path: str) -> Any:
    template, _, macro = path.partition(":")
    return getattr(environment(words).get_template(template).module, macro)

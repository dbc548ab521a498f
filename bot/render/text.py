"""Renders a message's text from templates, escaped and within Telegram's limits of length."""

import re
from functools import lru_cache
from html import unescape

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from core.text import isolated

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
LONGEST_ALERT = 200
_UNITS = "utf-16-le"  # Telegram counts lengths in UTF-16 code units.


def game_template(game: str, name: str) -> str:
    """Returns the name under which `render` finds one of a game's own templates."""
    return f"{game}/templates/{name}"


def alert(text: str) -> str:
    """Shortens the text to fit the answer to a tap."""
    return text if _cut(text, LONGEST_ALERT) == text else f"{_cut(text, LONGEST_ALERT - 1)}…"


def render(*templates: str, longest: int = LONGEST_TEXT, **variables: object) -> str:
    """Renders the first of the templates that exists, and removes indentation and repeated blank lines."""
    text = _TEMPLATES.select_template(templates).render(variables)
    return _fitted(re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^ +", "", text)).strip(), longest)


def fits(text: str, longest: int) -> bool:
    """Whether a rendered text is within a limit. Telegram does not count its markup."""
    return length(text) <= longest


def length(text: str) -> int:
    return len(_plain(text).encode(_UNITS)) // 2


def _plain(text: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", text))


def _fitted(text: str, longest: int) -> str:
    """Removes the markup and the middle of a text that is too long, as with long names and many offers."""
    if fits(text, longest):
        return text
    plain, half = _plain(text), longest // 2 - 2
    return str(escape(f"{_cut(plain, half)}\n…\n{_cut(plain[::-1], half)[::-1]}"))


def _cut(text: str, units: int) -> str:
    return text.encode(_UNITS)[: 2 * units].decode(_UNITS, "ignore")


# Matches what Telegram would turn into a mention, a command, a tag or a link by itself.
_AUTOLINK = re.compile(r"@(?=\w)|(?<!\w)[/#$](?=\w)|(?<=\w)\.(?=\w\w)|:(?=//)")


@lru_cache(20_000)
def _escaped(text: str) -> Markup:
    """Escapes markup, and adds invisible word joiners so that a name such as /stop becomes no link."""
    return escape(_AUTOLINK.sub("\\g<0>\u2060", text))


_TEMPLATES = Environment(
    loader=ChoiceLoader([PackageLoader("bot.render"), PackageLoader("bot", "games")]),
    autoescape=True,
    finalize=lambda value: _escaped(value) if type(value) is str else value,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["isolated"] = isolated
_TEMPLATES.globals["medal"] = lambda place: {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, "▫️")

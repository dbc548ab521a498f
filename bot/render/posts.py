"""A message's text and buttons, and the templates that make the text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2s
from html import unescape

from aiogram.types import InlineKeyboardButton as Button
from aiogram.types import InlineKeyboardMarkup
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from core.results.picture import Scoreboard
from core.text import isolated

__all__ = ["Button", "Post", "Rows", "alert", "flow", "render"]

Rows = list[list[Button]]

_UNITS = "utf-16-le"  # what Telegram counts lengths in
LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
LONGEST_ALERT = 200
ROW_WIDTH = 36
"""About how many letters a row of buttons shows on a phone."""


@dataclass(frozen=True)
class Post:
    text: str
    rows: Sequence[list[Button]] = ()
    picture: Scoreboard | None = None
    """With one, the text is its caption, and only the buttons can be changed afterwards."""

    @cached_property
    def keyboard(self) -> InlineKeyboardMarkup | None:
        rows = [row for row in self.rows if row]
        return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None

    @property
    def digest(self) -> str:
        buttons = self.keyboard.model_dump_json(exclude_none=True) if self.keyboard else ""
        return blake2s(f"{self.text}{buttons}".encode(), digest_size=12).hexdigest()


def flow(buttons: Iterable[Button | None], most: int = 3) -> Rows:
    """Rows in which no label is cut. Telegram gives the buttons of a row equal widths."""
    rows: Rows = []
    for button in filter(None, buttons):
        longer = [*rows[-1], button] if rows else []
        if 0 < len(longer) <= most and len(longer) * max(len(each.text) for each in longer) <= ROW_WIDTH:
            rows[-1] = longer
        else:
            rows.append([button])
    return rows


def alert(text: str) -> str:
    """Cut to fit a tap's answer."""
    return text if _cut(text, LONGEST_ALERT) == text else f"{_cut(text, LONGEST_ALERT - 1)}…"


def render(*templates: str, longest: int = LONGEST_TEXT, **context: object) -> str:
    """The first of the templates that exists. A blank line parts paragraphs, and spare ones are dropped."""
    text = _TEMPLATES.select_template(templates).render(context)
    return _fitted(re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^ +", "", text)).strip(), longest)


def _fitted(text: str, longest: int) -> str:
    """Long names and tangled offers can outgrow a message. It then loses its markup and its middle."""
    plain = unescape(re.sub(r"<[^>]*>", "", text))
    if len(plain.encode(_UNITS)) <= 2 * longest:
        return text
    half = longest // 2 - 2
    return str(escape(f"{_cut(plain, half)}\n…\n{_cut(plain[::-1], half)[::-1]}"))


def _cut(text: str, units: int) -> str:
    return text.encode(_UNITS)[: 2 * units].decode(_UNITS, "ignore")


# What Telegram would turn into a mention, a command, a tag or a link by itself.
_TAPPABLE = re.compile(r"@(?=\w)|(?<!\w)[/#$](?=\w)|(?<=\w)\.(?=\w\w)|:(?=//)")


@lru_cache(20_000)
def _inert(text: str) -> Markup:
    """Text stays text: a word joiner, which has no width, keeps a player called /stop from being one."""
    return escape(_TAPPABLE.sub("\\g<0>\u2060", text))


_TEMPLATES = Environment(
    loader=PackageLoader("bot"),
    autoescape=True,
    finalize=lambda value: _inert(value) if type(value) is str else value,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["isolated"] = isolated
_TEMPLATES.globals["medal"] = lambda place: {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, "▫️")

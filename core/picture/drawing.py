"""A program: what to draw comes in as JSON, and a PNG goes out. It imports none of the project, to start
quickly, and uses none of the system's fonts, to draw the same everywhere."""

import json
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import fontpkg  # type: ignore[import-untyped]
from jinja2 import StrictUndefined, Template
from PIL import ImageFont
from resvg_py import svg_to_bytes

FAMILIES = ("Rubik", "Vollkorn")
"""Between them: Latin, Cyrillic, Greek, Hebrew and Arabic."""
MEASURED_AT = 100
NO_LETTER = "\U0010ffff"


def legible(name: str, otherwise: str) -> str:
    """The name without what the fonts lack, such as emoji. Ornamental letters turn into plain ones."""
    letters = unicodedata.normalize("NFKC", name)
    kept = " ".join("".join(filter(_can_draw, letters)).split())
    lost_all = kept != letters and not any(map(str.isalpha, kept))
    return otherwise if lost_all else kept


def fitting_size(text: str, family: str, width: int, largest: int) -> float:
    return round(min(largest, MEASURED_AT * width / _font(family).getlength(text)), 1)


def drawing(order: dict[str, Any]) -> str:
    source = Path(__file__).with_name("scores.svg.jinja").read_text(encoding="utf-8")
    template = Template(source, autoescape=True, undefined=StrictUndefined)
    symbols = Path(order["sprite"]).read_text(encoding="utf-8")
    return str(template.render(order, symbols=symbols, legible=legible, fitting_size=fitting_size))


def _can_draw(letter: str) -> bool:
    if unicodedata.category(letter)[0] == "C":
        return False
    fonts = map(_font, FAMILIES)
    return letter == " " or any(_shape(font, letter) not in (b"", _shape(font, NO_LETTER)) for font in fonts)


def _shape(font: ImageFont.FreeTypeFont, letter: str) -> bytes:
    return bytes(font.getmask(letter))


@cache
def _font(family: str) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path(family), MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([700])
    return font


if __name__ == "__main__":
    svg = drawing(json.load(sys.stdin.buffer))
    files = [str(fontpkg.path(family)) for family in FAMILIES]
    sys.stdout.buffer.write(svg_to_bytes(svg, skip_system_fonts=True, font_files=files))

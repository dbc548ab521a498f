"""Fits people's names to the pictures' fonts. No system font is used, so every server draws alike."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import dropwhile
from typing import TYPE_CHECKING

import fontpkg  # type: ignore[import-untyped]
from anyascii import anyascii

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

FAMILIES = ("Rubik", "Vollkorn")
"""Together they cover Latin, Cyrillic, Greek, Hebrew and Arabic."""
LONGEST_NAME = 40
MEASURED_AT = 100
NO_LETTER = "\U0010ffff"


@cache
def font_files() -> tuple[str, ...]:
    return tuple(str(fontpkg.path(family)) for family in FAMILIES)


def legible(name: str, everyone: Sequence[str]) -> tuple[str, str]:
    """Returns the name as a single font can draw it, and that font's family.

    The renderer leaves boxes where it has to mix fonts. Emoji are left out unless they are needed to tell the
    name from the others.
    """
    plain = _spelled(name, emoji=False)
    namesakes = [other for other in everyone if other != name and _spelled(other, emoji=False) == plain]
    return plain if any(map(str.isalpha, plain[0])) and not namesakes else _spelled(name, emoji=True)


def _spelled(name: str, emoji: bool) -> tuple[str, str]:
    """Transliterates the letters that the best font lacks, and writes emoji as their English names."""
    letters = unicodedata.normalize("NFKC", name)
    family = max(FAMILIES, key=lambda family: sum(_can_draw(family, each) for each in letters))
    spelled = ""
    for each in letters:
        if _can_draw(family, each):
            spelled += each
        elif unicodedata.category(each) == "Cc":
            continue
        elif emoji or unicodedata.category(each)[0] != "S":
            spelled += re.sub("[:_]", " ", anyascii(each))
    # A mark with no letter to sit on has no width, or is drawn on a dotted circle.
    words = ("".join(dropwhile(_is_mark, word)) for word in spelled.split())
    text = " ".join(filter(None, words)) or "?"
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1] + "…", family


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "M"


def fitting_size(text: str, family: str, width: int, largest: int) -> float:
    return round(min(largest, MEASURED_AT * width / max(1, _font(family).getlength(text))), 1)


@lru_cache(4096)
def _can_draw(family: str, letter: str) -> bool:
    if unicodedata.category(letter)[0] == "C":
        return False
    shape, box = (bytes(_font(family).getmask(each)) for each in (letter, NO_LETTER))
    return letter == " " or shape not in (b"", box)


@cache
def _font(family: str) -> "FreeTypeFont":
    # Only pictures need Pillow, so start-up does not wait for it.
    from PIL import ImageFont

    font = ImageFont.truetype(fontpkg.path(family), MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([700])
    return font

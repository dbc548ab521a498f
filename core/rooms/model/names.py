"""Cleans people's names, and numbers those that would look alike in one room."""

import unicodedata
from collections.abc import Iterable
from itertools import accumulate, count

from core.text import one_line

WIDEST = 32
"""The greatest width of a name, in columns. An emoji takes two."""

# Letters and symbols by their category, but drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def visible(name: str) -> str:
    """Reduces a name to the characters that a reader can see, ignoring case, spaces and marks."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(letter)[0] not in "CMZ" and letter not in _BLANKS
    )


def clean_name(raw: str) -> str:
    """Returns the name on one line and cut to `WIDEST`, or empty text if nothing in it is visible."""
    name = one_line(raw)
    widths = accumulate(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in name)
    fitting = sum(width <= WIDEST for width in widths)
    kept, rest = (name, "") if fitting == len(name) else (name[: fitting - 1].rstrip(), "…")
    return kept + rest if visible(kept) else ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """Returns the name, with a number added if it looks like one that is taken."""
    seen = {visible(other) for other in taken}
    labels = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(label for label in labels if visible(label) not in seen)

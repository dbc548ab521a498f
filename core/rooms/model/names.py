"""People's names, made fit to stand in a sentence and to be told apart."""

import unicodedata
from collections.abc import Iterable
from itertools import accumulate, count

from core.text import one_line

WIDEST = 32
"""In columns: an emoji takes two."""

# Letters and symbols by their category, but drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def visible(name: str) -> str:
    """What a reader would tell this name by."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(letter)[0] not in "CMZ" and letter not in _BLANKS
    )


def clean_name(raw: str) -> str:
    """Empty if there is nothing to see."""
    name = one_line(raw)
    widths = accumulate(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in name)
    fitting = sum(width <= WIDEST for width in widths)
    kept, rest = (name, "") if fitting == len(name) else (name[: fitting - 1].rstrip(), "…")
    return kept + rest if visible(kept) else ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it looks like one that is taken."""
    seen = {visible(other) for other in taken}
    labels = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(label for label in labels if visible(label) not in seen)

"""Cleans people's names, and numbers those that would look alike in one room."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, count

from confusable_homoglyphs.categories import alias  # type: ignore[import-untyped]
from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

from core.text import one_line

WIDEST = 32
"""The greatest width of a name, in columns. An emoji takes two."""
NAMES_CACHED = 8192

# Letters, symbols and marks by their category, but drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0")
# The table of confusables puts this mark around every right-to-left entry.
_LEFT_TO_RIGHT = "\u200e"


def clean_name(raw: str) -> str:
    """Returns the name on one line and cut to `WIDEST`, or empty text if nothing in it is visible."""
    name = one_line(raw)
    widths = accumulate(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in name)
    fitting = sum(width <= WIDEST for width in widths)
    kept, rest = (name, "") if fitting == len(name) else (name[: fitting - 1].rstrip(), "…")
    has_letter = any(unicodedata.category(letter)[0] != "M" for letter in _visible(kept))
    return kept + rest if has_letter else ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """Returns the name, with a number added if it looks like one that is taken."""
    seen = _all_looks(taken)
    labels = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(label for label in labels if seen.isdisjoint(_looks(label)))


def looks_taken(names: Iterable[str], taken: Iterable[str]) -> bool:
    """Tells whether any of these names looks like one that is taken."""
    return not _all_looks(names).isdisjoint(_all_looks(taken))


def _all_looks(names: Iterable[str]) -> set[tuple[str, str]]:
    return {look for name in names for look in _looks(name)}


@lru_cache(NAMES_CACHED)
def _looks(name: str) -> tuple[tuple[str, str], ...]:
    """Returns keys of which two names that look alike share at least one.

    Letter case needs a key of its own: "Вера" looks like "Bepa", but "вера" does not look like "bepa".
    """
    seen = _visible(name)
    return ("as typed", _skeleton(seen)), ("in any case", _skeleton(seen.casefold()))


def _visible(name: str) -> str:
    """Drops spaces, invisible characters and stray accents. A script's own vowel signs stay."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name)
        if unicodedata.category(letter)[0] not in "CZ"
        and letter not in _BLANKS
        and alias(letter) != "INHERITED"
    )


def _skeleton(text: str) -> str:
    """Replaces each letter with the one that stands for all its look-alikes, as in Unicode's UTS 39."""
    return unicodedata.normalize("NFD", "".join(map(_prototype, unicodedata.normalize("NFD", text))))


def _prototype(letter: str) -> str:
    """The table links each letter to its prototype and back, so the prototype is the one with most links."""
    entry = letter if letter in confusables_data else f"{_LEFT_TO_RIGHT}{letter}{_LEFT_TO_RIGHT}"
    group: list[str] = [entry, *(each["c"] for each in confusables_data.get(entry, ()))]
    best = min(group, key=lambda each: (-len(confusables_data.get(each, ())), -len(each), each))
    return best.strip(_LEFT_TO_RIGHT)

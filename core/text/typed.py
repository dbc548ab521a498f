"""Cleans text that people typed, so that it cannot disturb the text around it."""

import unicodedata

# Control characters, lone surrogates, and the marks that would turn the text around them right to left.
_UNPRINTABLE = dict.fromkeys(
    [
        *range(0x20),
        *range(0x7F, 0xA0),
        *range(0xD800, 0xE000),
        *range(0x202A, 0x202F),
        *range(0x2066, 0x206A),
        0x061C,
        0x200E,
        0x200F,
    ]
)


def one_line(text: str) -> str:
    """Returns the text on one line, with single spaces and without control or direction characters."""
    return " ".join(" ".join(text.split()).translate(_UNPRINTABLE).split())


def isolated(text: str) -> str:
    """Wraps right-to-left text in isolation marks, so that it does not reorder the sentence around it."""
    if not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text):
        return f"\u2068{text}\u2069"
    return text

"""What people type, made safe to set among other text."""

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
    """What a person typed, safe to set in a line of other text."""
    return " ".join(" ".join(text.split()).translate(_UNPRINTABLE).split())


def isolated(text: str) -> str:
    """Keeps Hebrew or Arabic from reordering the sentence around it."""
    if not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text):
        return f"\u2068{text}\u2069"
    return text

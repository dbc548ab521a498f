"""Makes room codes, reads them from what people type, and masks them in text that others will see."""

import re
import secrets
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from core.engine.errors import NotFound

# No 0/O, 1/I/L, 2/Z, 5/S or 8/B.
ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679"
LENGTH = 6
LONGEST_PASTE = 500
MASK = "•••"

_FROM_CYRILLIC = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")
# Letters and signs that look like one of the alphabet but are transliterated as another.
_LOOK_ALIKES = {
    "A": "@ΛДᎪᗅꓮ",
    "C": "ϹϲᏟⲤꓚ¢©",
    "D": "Ꭰᗞꓓ",
    "E": "ЄΣᎬꓰ€",
    "F": "Ϝꓝ",
    "G": "ԌᏀꓖ",
    "H": "ΗҺᎻꓧ",
    "J": "ЈͿᎫꓙ",
    "K": "Ꮶꓗ",
    "M": "ϺᎷꓟ",
    "N": "ИηпՈꓠ",
    "P": "ΡᏢⲢꓑ",
    "Q": "Ԛ",
    "R": "ЯгᎡᏒꓣ",
    "T": "Ꭲꓔ",
    "U": "ИЦυμՍꓴ",
    "V": "νѴᏙꓦ",
    "W": "ШЩωԜᎳꓪ",
    "X": "ΧⲬꓫ×✕✖❌",
    "Y": "ΥγҮᎩꓬ¥",
    "3": "ЗЭƷ",
    "4": "ЧᏎ",
    "6": "Б",
}
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(rf"(?:/R/|[?&]START(?:APP)?=(?:[A-Z]+[_-])?)({_CODE.pattern})\b")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """Reads a code in any letter case, with spaces, typed on a Russian keyboard, or inside a link."""
    text = typed[:LONGEST_PASTE].upper().translate(_FROM_CYRILLIC)
    if link := _IN_LINK.search(text):
        return link[1]
    if bare := _CODE.fullmatch(re.sub(r"[\W_]", "", text)):
        return bare[0]
    raise NotFound("no_room")


def mask_code(text: str, code: str) -> str:
    """Returns the text with dots wherever a reader could make out this code.

    Letter case, accents, look-alike letters, and anything between the letters that is not itself a letter or
    a digit make no difference.
    """
    # For each match under way: how many of the code's letters it has, and where it began.
    begun: dict[int, int] = {}
    for place, character in enumerate(text):
        advanced: dict[int, int] = {}
        readings = _readings(character)
        for matched, start in (begun | {0: place}).items():
            for reading in readings:
                if reading and code.startswith(reading, matched):
                    advanced[matched + len(reading)] = start
                elif matched and not reading:
                    advanced.setdefault(matched, start)
        if len(code) in advanced:
            return text[: advanced[len(code)]] + MASK + mask_code(text[place + 1 :], code)
        begun = advanced
    return text


@lru_cache(4096)
def _readings(character: str) -> frozenset[str]:
    """Returns the Latin letters or digits that a character may be read as. Empty text is a separator."""
    plain = unicodedata.normalize("NFKD", character).upper()
    spellings = [plain.translate(_FROM_CYRILLIC), anyascii(character).upper()]
    readings = {"".join(filter(str.isalnum, spelling)) for spelling in spellings}
    readings.update(
        letter for letter, twins in _LOOK_ALIKES.items() if character in twins or plain[0] in twins
    )
    return frozenset(readings if character.isalnum() else readings | {""})

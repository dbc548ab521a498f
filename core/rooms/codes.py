"""Room codes: short enough to read out, and forgiving of how they come back."""

import re
import secrets

from core.engine.errors import NotFound

# No 0/O, 1/I/L, 2/Z, 5/S or 8/B.
ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679"
LENGTH = 6
LONGEST_PASTE = 500

_FROM_CYRILLIC = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(rf"(?:/R/|[?&]START(?:APP)?=(?:[A-Z]+[_-])?)({_CODE.pattern})\b")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """The code in any letter case, with spaces, typed on a Russian keyboard, or inside a link."""
    text = typed[:LONGEST_PASTE].upper().translate(_FROM_CYRILLIC)
    if link := _IN_LINK.search(text):
        return link[1]
    if bare := _CODE.fullmatch(re.sub(r"[\W_]", "", text)):
        return bare[0]
    raise NotFound("no_room")

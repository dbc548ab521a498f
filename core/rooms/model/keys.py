"""The syntax of a form's key: `MATCH.MOMENT.VERB[.SUBJECT].USES`.

All but the last part is the choice's slot. It stays the same while others move and while the form shrinks,
so drafts survive and several players can move at once. `USES` counts how often this person has played the
slot, which makes every key work once. The `MOMENT` of a choice that stands while play goes on is `r`.
"""

from typing import NamedTuple

from core.engine import About, Choice, choice_name

STANDING = "r"
_STANDING_PART = f".{STANDING}."


class KeyParts(NamedTuple):
    match: str
    moment: str
    verb: str


def format_slot(match: int, verb: str, moment: int | None = None, about: About | None = None) -> str:
    return f"{match}.{STANDING if moment is None else moment}.{choice_name(verb, about) if about else verb}"


def slot_of(match: int, choice: Choice) -> str:
    return format_slot(match, choice.verb, choice.moment, choice.about)


def format_key(slot: str, uses: int) -> str:
    return f"{slot}.{uses}"


def slot_in(key: str) -> str:
    return key.rpartition(".")[0]


def is_standing(key: str) -> bool:
    """Whether a key or a slot belongs to a choice that stands while play goes on."""
    return key.startswith(_STANDING_PART, key.find("."))


def parse_key(key: str) -> KeyParts:
    """Splits a key or a slot. Any text is accepted, and the parts that it lacks are empty."""
    return KeyParts(*f"{key}..".split(".")[:3])

"""What a button tells the bot, in 64 bytes. It may be stale or forged, so it names things and grants none."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from zlib import crc32

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from core.engine import Choice, Number, Pick, Values

READY_NUMBERS = 20
BUTTONS_KEPT = 4096


class Op(StrEnum):
    # On a panel. `key` is a form's.
    PLAY = "p"
    """With the ready values that have this `mark`. A `number` says that the player has confirmed them."""
    OPEN = "o"
    """The form's editor, at this `field`."""
    TICK = "t"
    UNTICK = "u"
    """The copies in the bit mask `number` of the option with this `mark`."""
    SET = "s"
    """Exactly those copies or, in a number field, that number."""
    SCROLL = "r"
    """A long range, so that it begins at `number`."""
    SUBMIT = "d"
    PAGE = "g"
    """The page of the panel named by `key`."""

    # On a board.
    ACT = "a"
    """As `PLAY`, for whoever taps: `key` is a form's slot."""
    PEEK = "h"
    SETTINGS = "m"
    GUESS = "b"
    """The answer `mark` to the question whose slot is `key`."""

    # In a DM. `key` is a recap's secret, which like its link is all the right that a reader needs.
    RECAP = "e"
    TURN = "v"
    """To the recap's page `number`."""
    FORGET = "f"
    """The person whose id is `key`, if `number` is set."""

    # Under an answer to a command.
    STOP = "x"
    DISMISS = "k"
    LANGUAGE = "l"
    RULES = "i"
    CALL = "c"
    PLAY_NOW = "1"
    OPEN_TABLE = "2"


class Tap(CallbackData, prefix="n"):
    op: Op
    room: str = ""
    key: str = ""
    field: int = 0
    mark: str = ""
    number: int = 0


def read_tap(data: str | None) -> Tap | None:
    try:
        return Tap.unpack(data or "")
    except (TypeError, ValueError):
        return None


@lru_cache(BUTTONS_KEPT)
def button(label: str, op: Op, style: str | None = None, **tap: str | int) -> InlineKeyboardButton:
    """Kept, since most outlast many edits and each costs two of pydantic's models."""
    data = Tap.model_validate({"op": op, **tap}).pack()
    return InlineKeyboardButton(text=label, callback_data=data, style=style)


def mark_of(value: object) -> str:
    """A short name for a value. Unlike a position in a list, it keeps its meaning when the list changes."""
    return f"{crc32(repr(value).encode()):x}"


def values_mark(values: Values) -> str:
    given = {name: value for name, value in values.items() if value}
    return mark_of(
        sorted((name, sorted(map(repr, v)) if isinstance(v, tuple) else v) for name, v in given.items())
    )


def ready_values(choice: Choice, mark: str) -> Values | None:
    """One tap can play a suggestion, an empty form, or a form with one pick or small number in it."""
    return next((each for each in _ready(choice) if values_mark(each) == mark and choice.fits(each)), None)


def _ready(choice: Choice) -> Iterator[Values]:
    yield from choice.suggestions
    yield {}
    for field in choice.fields:
        if isinstance(field, Pick):
            yield from ({field.name: (option,)} for option in dict.fromkeys(field.options))
        elif isinstance(field, Number):
            yield from ({field.name: number} for number in range(READY_NUMBERS + 1))

"""The callback data of buttons, at most 64 bytes each.

The data may be out of date or forged, so it only names things, and the handlers check every right.
Buttons stay in chats across upgrades, so the letters of `Op` and the fields of `Tap` must not change.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from core.engine import Choice, Number, Pick, Values

READY_NUMBERS = 20
BUTTONS_KEPT = 4096


class Op(StrEnum):
    """What a button does."""

    # On a panel, where `key` is a form's key.
    PLAY = "p"
    """Plays the ready values that have this `mark`. A `number` means that the player has confirmed them."""
    OPEN = "o"
    """Opens the form's editor at this `field`."""
    TICK = "t"
    """Ticks the copies in the bit mask `number` of the option with this `mark`."""
    UNTICK = "u"
    SET = "s"
    """Ticks exactly those copies or, in a number field, enters that number."""
    SCROLL = "r"
    """Scrolls a long range so that it begins at `number`."""
    SUBMIT = "d"
    PAGE = "g"
    """Opens the page of the panel that `key` names."""

    # On a board.
    ACT = "a"
    """Plays like `PLAY` for whoever taps. `key` is a form's slot."""
    PEEK = "h"
    """Shows a player their own cards in an alert."""
    MOVE = "y"
    """Does what the game's `Renderer.read_board_tap` decides for whoever taps. `key` begins like a slot."""
    SETTINGS = "m"
    QUEUE = "N"
    """Claims a seat in the table's next game for whoever taps, who need not have joined."""
    GUESS = "b"
    """Gives the answer `mark` to the question whose slot is `key`."""
    OWN_GUESSES = "G"
    """Shows a spectator their own score at guessing in the match `number`."""

    # In a private chat.
    RECAP = "e"
    """Posts the recap whose secret is `key`. As with its link, the secret is all that a reader needs."""
    RECAP_PAGE = "v"
    """Turns that recap to the page `number`."""
    SHOW = "S"
    """Posts the person's panel of this room again."""
    FORGET = "f"
    """Erases the person whose id is `key` if `number` is set, and else keeps them."""
    RENAME = "M"
    TELEGRAM_NAME = "T"
    """Gives up the name that the person chose for the one that they have in Telegram."""
    PORTRAITS = "F"
    """Posts the portraits to choose from."""
    PORTRAIT = "C"
    """Chooses the portrait `key`."""

    # Under an answer to a command.
    STOP = "x"
    DISMISS = "k"
    LANGUAGE = "l"
    RULES = "i"
    HISTORY = "H"
    """Turns the list of finished games to those before the one whose id is `key`."""
    PUBLISH = "P"
    """Publishes the recap of the game whose id is `key`. `mark` is the `key` of the list's page."""
    DAILY = "D"
    """Starts today's deal. In a group it enters whoever taps in the ranking, and opens the private chat."""
    DAILY_RANKING = "R"
    NOTIFY = "c"
    PLAY_NOW = "1"
    OPEN_TABLE = "2"


class Tap(CallbackData, prefix="n"):
    op: Op
    room: str = ""
    key: str = ""
    field: int = 0
    mark: str = ""
    number: int = 0


class Reaction(NamedTuple):
    """What to do about a tap on a board. With no move and no guess, `text` is shown as an alert."""

    text: str = ""
    move: tuple[str, Values] | None = None
    """The key of a form to play, and its values."""
    guess: tuple[str, str] | None = None
    """The slot of a question, and the answer."""


def read_tap(data: str | None) -> Tap | None:
    """Returns None for data that is garbled or comes from another version of the bot."""
    try:
        return Tap.unpack(data or "")
    except (TypeError, ValueError):
        return None


@lru_cache(BUTTONS_KEPT)
def button(label: str, op: Op, style: str | None = None, **tap: str | int) -> InlineKeyboardButton:
    """Makes a button. It is cached, since most outlast many edits and each costs two pydantic models."""
    data = Tap.model_validate({"op": op, **tap}).pack()
    return InlineKeyboardButton(text=label, callback_data=data, style=style)


def mark_of(value: object) -> str:
    """Returns a short hash of a value. Unlike an index, it keeps its meaning when a list changes."""
    return f"{crc32(repr(value).encode()):x}"


def values_mark(values: Values) -> str:
    """Returns a mark that ignores empty fields and the order of picks."""
    given = {name: value for name, value in values.items() if value}
    return mark_of(
        sorted((name, sorted(map(repr, v)) if isinstance(v, tuple) else v) for name, v in given.items())
    )


def ready_values(choice: Choice, mark: str) -> Values | None:
    """Finds the values with this mark among those that one tap can play.

    Those are a suggestion, an empty form, and a form with one pick or one small number in it.
    """
    return next((each for each in _ready(choice) if values_mark(each) == mark and choice.fits(each)), None)


def _ready(choice: Choice) -> Iterator[Values]:
    yield from choice.suggestions
    yield {}
    for field in choice.fields:
        if isinstance(field, Pick):
            yield from ({field.name: (option,)} for option in dict.fromkeys(field.options))
        elif isinstance(field, Number):
            yield from ({field.name: number} for number in range(READY_NUMBERS + 1))

"""A message as the bot wants it to appear: its text, its rows of buttons and its picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2s

from aiogram.types import InlineKeyboardButton as Button
from aiogram.types import InlineKeyboardMarkup

from core.results.picture.picture import Picture

__all__ = ["Button", "Post", "Rows", "flow"]

Rows = list[list[Button]]

ROW_WIDTH = 36
"""About how many letters a row of buttons shows on a phone."""


@dataclass(frozen=True)
class Post:
    text: str
    rows: Sequence[list[Button]] = ()
    picture: Picture | None = None
    """If there is a picture, the text is its caption, and only the buttons can be edited afterwards."""
    asks_for_reply: bool = False
    """Whether the reader's app should open a reply to it. Such a message has no buttons."""

    @property
    def keyboard(self) -> InlineKeyboardMarkup | None:
        rows = [row for row in self.rows if row]
        return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None

    @property
    def digest(self) -> str:
        """A hash of the text and the buttons, which shows whether a sent message needs an edit."""
        buttons = keyboard.model_dump_json(exclude_none=True) if (keyboard := self.keyboard) else ""
        return blake2s(f"{self.text}{buttons}".encode(), digest_size=12).hexdigest()

    def adds_nothing_to(self, other: "Post") -> bool:
        """Whether it is the other post, at most without some callback buttons.

        A link that is gone counts as news, because the bot never hears of a tap on it and cannot refuse it.
        """
        new, old = ([button for row in post.rows for button in row] for post in (self, other))
        return (
            self.text == other.text
            and all(button in old for button in new)
            and all(button.callback_data for button in old if button not in new)
        )


def flow(buttons: Iterable[Button | None], most: int = 3) -> Rows:
    """Arranges buttons in rows so that no label is cut off. The buttons of a row have equal widths."""
    rows: Rows = []
    for button in filter(None, buttons):
        longer = [*rows[-1], button] if rows else []
        if 0 < len(longer) <= most and len(longer) * max(len(each.text) for each in longer) <= ROW_WIDTH:
            rows[-1] = longer
        else:
            rows.append([button])
    return rows

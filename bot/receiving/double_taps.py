"""Tells the second half of a double tap from a quick tap that was meant."""

from collections.abc import Callable
from typing import NamedTuple

from aiogram.types import CallbackQuery, Message
from cachetools import TTLCache

from bot.render.taps import Op, Tap, read_tap
from core.rooms.runtime.limits import DOUBLE_PRESS_SECONDS

MOST_PEOPLE_TAPPING = 10_000


class _Press(NamedTuple):
    """A tap, and the message as Telegram had it at that moment."""

    tap: Tap | None
    message: int | None
    text: str | None
    keyboard: list[list[str | None]]

    @classmethod
    def of(cls, query: CallbackQuery) -> "_Press":
        tap, message = read_tap(query.data), query.message
        if not isinstance(message, Message) or message.reply_markup is None:
            return cls(tap, None, None, [])
        keyboard = [[button.callback_data for button in row] for row in message.reply_markup.inline_keyboard]
        return cls(tap, message.message_id, message.text, keyboard)


class DoubleTaps:
    """Counts a tap that closely follows the same person's last as an accident, unless it is surely aimed.

    Telegram does not date taps, so each must be passed to `is_accident` as soon as it arrives.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._last = TTLCache[tuple[int, str], _Press](MOST_PEOPLE_TAPPING, DOUBLE_PRESS_SECONDS, timer=now)

    def is_accident(self, query: CallbackQuery) -> bool:
        sender, press = (query.from_user.id, query.chat_instance), _Press.of(query)
        last = self._last.get(sender)
        self._last[sender] = press
        return last is not None and not (_another_button(last, press) or _another_option(last, press))


def _another_button(first: _Press, second: _Press) -> bool:
    """Whether they are two buttons of an unchanged message, so that no button moved in between."""
    unchanged = (first.message, first.text, first.keyboard) == (second.message, second.text, second.keyboard)
    shown = {data for row in first.keyboard for data in row}
    both_shown = all(press.tap and press.tap.pack() in shown for press in (first, second))
    return unchanged and both_shown and first.tap != second.tap


def _another_option(first: _Press, second: _Press) -> bool:
    """Whether they choose different things in one field. A tick edits the message but moves no button."""
    one, other = first.tap, second.tap
    if one is None or other is None or (one.room, one.key, one.field) != (other.room, other.key, other.field):
        return False
    ops = {one.op, other.op}
    # Choosing a kind can add a row of counts, which does move the rest.
    same_rows = list(map(len, first.keyboard)) == list(map(len, second.keyboard))
    in_place = ops <= {Op.TICK, Op.UNTICK} or (ops <= {Op.TICK, Op.UNTICK, Op.SET} and same_rows)
    return in_place and (one.mark, one.number) != (other.mark, other.number)

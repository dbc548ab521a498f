"""Chooses the lines of a panel that fit on a phone's screen together with its buttons."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from markupsafe import Markup

MOST_LINES = 16
MOST_CHARACTERS = 700


class Priority(IntEnum):
    """The order in which lines are given room."""

    REQUIRED = 0
    """It is shown even if it does not fit."""
    HIGH = 1
    NORMAL = 2
    LOW = 3


class Line(NamedTuple):
    text: str
    """Plain text, or `Markup`. Text of several lines is shown whole or not at all."""
    priority: Priority = Priority.NORMAL
    italic: bool = False


def lines_in(rendered: Markup, priority: Priority) -> list[Line]:
    """Splits the output of a template's macro into lines."""
    return [Line(line.strip(), priority) for line in rendered.split("\n") if line.strip()]


def fit(
    *sections: Iterable[Line], most_lines: int = MOST_LINES, most_characters: int = MOST_CHARACTERS
) -> list[Line]:
    """Returns the lines that fit, in their given order. Spare room becomes blank lines between sections."""
    lines = [(section, line) for section, each in enumerate(sections) for line in each if line.text]
    kept, height, length = [], 0, 0
    for index in sorted(range(len(lines)), key=lambda index: lines[index][1].priority):
        line = lines[index][1]
        plain = line.text.striptags() if isinstance(line.text, Markup) else line.text
        taller, longer = height + plain.count("\n") + 1, length + len(plain) + 1
        if line.priority is Priority.REQUIRED or (taller <= most_lines and longer <= most_characters):
            kept.append(index)
            height, length = taller, longer

    shown: list[Line] = []
    last = None
    for section, line in (lines[index] for index in sorted(kept)):
        if last not in (None, section) and height < most_lines and length < most_characters:
            shown.append(Line(""))
            height, length = height + 1, length + 1
        shown.append(line)
        last = section
    return shown

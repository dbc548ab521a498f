"""Choices and moves. A choice is a small form, and any values that fit its fields make a legal move."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from msgspec import Struct

from core.engine.errors import Unfit
from core.text import one_line

Scalar = str | int | bool
Value = tuple[Scalar, ...] | int | str
Values = Mapping[str, Value]
About = Mapping[str, Any]
"""The subjects of a choice. Each is a short string, a number, or a tuple of strings."""


class Pick(Struct, frozen=True, tag_field="kind", tag="pick", gc=False):
    """A field that takes from `least` to `most` of the options.

    An option listed twice can be picked twice.
    """

    name: str
    options: tuple[Scalar, ...]
    least: int = 1
    most: int = 1

    def read(self, raw: object) -> tuple[Scalar, ...]:
        picked = () if raw is None else raw
        if not isinstance(picked, list | tuple) or not self.least <= len(picked) <= self.most:
            raise Unfit("pick_count", field=self.name, least=self.least, most=self.most)
        # Compared with their types, since True == 1 == 1.0.
        left = [(type(option), option) for option in self.options]
        try:
            # Returning the options themselves makes states share their strings, which compare sooner.
            return tuple([left.pop(left.index((type(item), item)))[1] for item in picked])
        except ValueError:
            raise Unfit("pick_option", field=self.name) from None


class Number(Struct, frozen=True, tag_field="kind", tag="number", gc=False):
    name: str
    least: int
    most: int

    def read(self, raw: object) -> int:
        number = 0 if raw is None else raw
        if type(number) is not int or not self.least <= number <= self.most:
            raise Unfit("number_range", field=self.name, least=self.least, most=self.most)
        return number


class Text(Struct, frozen=True, tag_field="kind", tag="text", gc=False):
    """A field that takes one line of at most `most` characters, which may be empty."""

    name: str
    most: int

    def read(self, raw: object) -> str:
        text = "" if raw is None else raw
        if not isinstance(text, str):
            raise Unfit("not_text", field=self.name)
        if len(text) > self.most:
            raise Unfit("text_length", field=self.name, most=self.most)
        return one_line(text)


Field = Pick | Number | Text


class Move(Struct, frozen=True):
    verb: str
    about: About = {}
    values: Mapping[str, Any] = {}
    phrase: str | None = None
    """What a computer player says with this move: the key of a message."""
    stand_in: bool = False
    """True if a computer makes this move for an absent person."""

    def one(self, field: str) -> Any:
        """Returns the single pick in a field, or None if the field is empty."""
        picked = self.values[field]
        return picked[0] if picked else None


def choice_name(verb: str, about: About) -> str:
    """Joins a verb and its subjects. A tuple is replaced by its checksum, which keeps the name short."""
    name = verb
    for subject in about.values():
        short = f"{crc32(','.join(subject).encode()):x}" if isinstance(subject, tuple) else subject
        name = f"{name}.{short}"
    return name


class Choice(Struct, frozen=True, gc=False):
    verb: str
    moment: int | None = None
    """A number, such as the round, that tells this choice from the same one earlier in the game.

    It never goes down. It is None for a choice that stays open while play goes on.
    """
    about: About = {}
    """What the choice is about, if its verb is offered more than once.

    It is part of the key, so it is short.
    """
    fields: tuple[Field, ...] = ()
    suggestions: tuple[Values, ...] = ()
    """Ready-made values, best first, that make a common move one tap."""
    ahead: bool = False
    """True before this seat's turn. The room keeps the answer and plays it when the turn comes."""

    @property
    def name(self) -> str:
        """The verb and its subject, which no other choice of the same seat and moment shares."""
        return choice_name(self.verb, self.about)

    def fill(self, raw: Mapping[str, object]) -> Move:
        """Returns the move that these values make, with every field present, or raises `Unfit`."""
        values = {field.name: field.read(raw.get(field.name)) for field in self.fields}
        for name in raw.keys() - values.keys():
            raise Unfit("unknown_field", field=one_line(name[:32]))
        return Move(self.verb, self.about, values)

    def fits(self, raw: Mapping[str, object]) -> bool:
        try:
            self.fill(raw)
        except Unfit:
            return False
        return True

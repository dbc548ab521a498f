"""The base class of events, and the audiences that may be told of them."""

import re

from msgspec import Struct

Seat = int


class Audience(Struct, frozen=True, array_like=True, gc=False):
    """The listed viewers or, if `inverted`, everyone else. `None` stands for the spectators."""

    listed: tuple[int | None, ...]
    inverted: bool

    def __contains__(self, viewer: int | None) -> bool:
        return (viewer in self.listed) != self.inverted


def only(*viewers: int | None) -> Audience:
    return Audience(viewers, inverted=False)


def all_but(*viewers: int | None) -> Audience:
    return Audience(viewers, inverted=True)


EVERYONE = all_but()
PLAYERS = all_but(None)
SPECTATORS = only(None)


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="type", tag=_snake_case, gc=False):
    """Something that happened, as data with no wording.

    Events are stored, and the class name gives the stored type: `BagOpened` is "bag_opened".
    """

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Told(Struct, frozen=True, gc=False):
    """An event and who may hear of it. A fact with a secret part is told twice, to two audiences."""

    event: Event
    audience: Audience

"""What a game may offer around its play: bets for the crowd, and a story and statistics at the end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from core.engine.events import Event, Seat


class Question(Struct, frozen=True):
    """Something about one seat that spectators can guess at. An answer is the message `guess-ANSWER`."""

    moment: int
    about: Mapping[str, Seat]
    options: tuple[str, ...]


class Chronicle(Struct, frozen=True):
    story: Any
    """What the recap shows, or None if the game needs none."""
    counts: Sequence[Mapping[str, int]]
    """By seat: what adds to that person's statistics."""
    stings: Sequence[tuple[Seat, Seat]]
    """Each time the first seat was bested by the second, who may become their nemesis."""


class Rate(Struct, frozen=True):
    """One count as a share of another. Its label is the message `rate-NAME`."""

    name: str
    part: str
    whole: str


@dataclass(frozen=True)
class Chronicler:
    write: Callable[[Sequence[Event]], Chronicle]
    """From the events of a game's last step, as all its players hear them."""
    story_type: type[Any]
    rates: tuple[Rate, ...]

"""The optional parts of a game: questions for spectators, a recap, statistics and achievements."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from core.engine.events import Event, Seat


class Question(Struct, frozen=True, gc=False):
    """Something about one seat that spectators can guess at. An answer is the message `guess-ANSWER`."""

    moment: int
    about: Mapping[str, Seat]
    options: tuple[str, ...]


class Guesser(Struct, frozen=True):
    """How many of a spectator's guesses were right."""

    name: str
    right: int
    guesses: int


class SeatCounts(Struct, frozen=True):
    """Counts to add to the statistics of whoever played this seat in this round."""

    round: int
    seat: Seat
    counts: Mapping[str, int]


class Grudge(Struct, frozen=True):
    """This seat was outplayed once `by` another.

    A person's nemesis is whoever they hold most grudges against.
    """

    round: int
    seat: Seat
    by: Seat


class GameRecord(Struct, frozen=True):
    story: Any
    """What the recap shows, or None if the game needs none."""
    seat_counts: Sequence[SeatCounts] = ()
    grudges: Sequence[Grudge] = ()


class Rate(Struct, frozen=True):
    """One count as a share of another. Its label is the message `rate-NAME`."""

    name: str
    part: str
    whole: str


Feat = tuple[Seat, int | None]
"""The seat that earned an achievement, and in which round. None stands for the game as a whole."""


@dataclass(frozen=True)
class Achievement:
    """Its title is the message `achievement-NAME`, and `achievement-NAME-how` says what earns it."""

    name: str
    icon: str
    find: Callable[[Any], Iterable[Feat]]
    """Returns who earned it, given a finished game's story."""
    hidden: bool = False
    """True if it rests on what spectators have not seen. Others hear of it once the recap is published."""


@dataclass(frozen=True)
class RecapWriter:
    write: Callable[[Sequence[Event]], GameRecord]
    """Writes the record from the last step's events that all players are told."""
    story_type: type[Any]
    rates: tuple[Rate, ...]
    places: Callable[[Any], tuple[int, ...]]
    """Returns, from a stored story, the places that the game's outcome had."""
    deciding: frozenset[str]
    """The verbs that the counts come from. A round in which a stand-in plays one is not counted."""
    achievements: tuple[Achievement, ...] = ()
    typed_by: Callable[[Any, Seat], Iterable[str]] = lambda story, seat: ()
    """Returns the texts in a story that were typed in this seat, which go when its player is forgotten."""
    in_first_format: bool = True
    """False if the games that ended in stored format 1 left no story."""

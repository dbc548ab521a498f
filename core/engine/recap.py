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


class SeatCounts(Struct, frozen=True):
    """What adds to the statistics of whoever played this seat in this round."""

    round: int
    seat: Seat
    counts: Mapping[str, int]


class Grudge(Struct, frozen=True):
    """One seat was bested `by` another, whose player may become their nemesis."""

    round: int
    seat: Seat
    by: Seat


class GameRecord(Struct, frozen=True):
    story: Any
    """What the recap shows, or None if the game needs none."""
    seat_counts: Sequence[SeatCounts] = ()
    grudges: Sequence[Grudge] = ()

    @property
    def stings(self) -> Sequence[Grudge]:
        return self.grudges

    @property
    def deeds(self) -> Sequence[SeatCounts]:
        return self.seat_counts


class Rate(Struct, frozen=True):
    """One count as a share of another. Its label is the message `rate-NAME`."""

    name: str
    part: str
    whole: str


@dataclass(frozen=True)
class RecapWriter:
    write: Callable[[Sequence[Event]], GameRecord]
    """From the events of a game's last step, as all its players hear them."""
    story_type: type[Any]
    rates: tuple[Rate, ...]
    places: Callable[[Any], tuple[int, ...]]
    """From a story, the places that the game's outcome had."""
    deciding: frozenset[str]
    """The verbs that seat_counts come from. A round in which a stand-in plays one is not the person's own."""

"""Cuts a meeting's events into the messages that stay in its group.

A message ends with a person's deed, so that its question can be replied to, and takes in the computers' deeds
before it. In a quiet group, a message is a whole round.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from core.engine import Event, Seat
from core.games.gnomes.model import events as e
from core.games.gnomes.model.dice import TOO_MANY
from core.games.gnomes.model.story import Deed, is_raid, without_retracted

_Result = (
    e.Found
    | e.Built
    | e.BuildFailed
    | e.Brewed
    | e.Sold
    | e.Lost
    | e.EvilWoke
    | e.EvilBanished
    | e.CoffeeListed
)


class News(NamedTuple):
    round: int | None
    """None if the events at hand do not reach back to a round's beginning."""
    events: list[Event]


def news(events: Sequence[Event], fresh: int, people: Collection[Seat]) -> News | None:
    """Returns the message that the last `fresh` of the game's events complete, if any."""
    cuts, first_fresh = list(_cuts(events, people)), len(events) - fresh
    start = max((cut for cause, cut in cuts if cause < first_fresh), default=0)
    end = max((cut for cause, cut in cuts if cause >= first_fresh), default=0)
    told = [each for each in without_retracted(events[start:end]) if not isinstance(each, e.RoundBegan)]
    began = [each.round for each in events[:end] if isinstance(each, e.RoundBegan)]
    ahead = [each.round - 1 for each in events[end:] if isinstance(each, e.RoundBegan)]
    opened = any(isinstance(each, e.OrderPlaced) and each.number == 1 for each in events)
    return News(next(iter(began[-1:] or ahead), 1 if opened else None), told) if told else None


def _cuts(events: Sequence[Event], people: Collection[Seat]) -> Iterator[tuple[int, int]]:
    """Yields the place of each event that completes a message, and the place at which that message ends."""
    builder = None
    for at, event in enumerate(events):
        match event:
            case e.RoundBegan() | e.CollectorsCame():
                yield at, at
            case e.RollSettled(seat, "build") if 0 < event.result < TOO_MANY:
                builder = seat
            case e.RollSettled(seat) if seat in people:
                yield at, _after_results(events, at + 1)
            case e.Built(_, "sound") if builder in people:
                yield at, at + 1
            case _ if isinstance(event, Deed) and not isinstance(event, e.Rolled) and event.seat in people:
                yield at, at + 1 + any(isinstance(each, e.Narrated) for each in events[at + 1 : at + 2])


def _after_results(events: Sequence[Event], at: int) -> int:
    while at < len(events) and isinstance(events[at], _Result) and not is_raid(events[at]):
        at += 1
    return at

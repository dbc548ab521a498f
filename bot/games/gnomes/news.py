"""Cuts a meeting's events into the messages that stay in its group.

A message is one deed with its result or, in a quiet group, a whole round.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.engine import Event
from core.games.gnomes.model import events as e
from core.games.gnomes.model.dice import TOO_MANY
from core.games.gnomes.model.story import Deed, episodes, is_raid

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


def news(events: Sequence[Event], fresh: int, lively: bool) -> News | None:
    """Returns the message that the last `fresh` of the game's events complete, if any.

    Retractions must have been applied in place.
    """
    cuts, first_fresh = list(_cuts(events, lively)), len(events) - fresh
    start = max((cut for cause, cut in cuts if cause < first_fresh), default=0)
    end = max((cut for cause, cut in cuts if cause >= first_fresh), default=0)
    part = [each for each in events[start:end] if not isinstance(each, e.RoundBegan)]
    told = [each for each in part if not isinstance(each, e.Retracted)] or part[:1]
    began = [each.round for each in events[:end] if isinstance(each, e.RoundBegan)]
    ahead = [each.round - 1 for each in events[end:] if isinstance(each, e.RoundBegan)]
    opened = any(isinstance(each, e.OrderPlaced) and each.number == 1 for each in events)
    return News(next(iter(began[-1:] or ahead), 1 if opened else None), told) if told else None


def paragraphs(told: Sequence[Event]) -> Iterator[list[Event]]:
    """Yields each episode. Answers about earlier deeds that came in the middle of one go before it."""
    for episode in episodes(told):
        others = [at for at, event in enumerate(episode) if not isinstance(event, e.Narrated)]
        end = max(others, default=0)
        if answers := [event for event in episode[:end] if isinstance(event, e.Narrated)]:
            yield list(answers)
        yield [event for at, event in enumerate(episode) if at >= end or at in others]


def _cuts(events: Sequence[Event], lively: bool) -> Iterator[tuple[int, int]]:
    """Yields the place of each event that completes a message, and the place at which that message ends."""
    for at, event in enumerate(events):
        match event:
            case e.RoundBegan() | e.CollectorsCame():
                yield at, at
            case _ if not lively:
                pass
            case e.RollSettled(_, "build") if 0 < event.result < TOO_MANY:
                # The machine's properties have yet to be chosen.
                pass
            case e.RollSettled():
                yield at, _after_results(events, at + 1)
            case e.Built(_, "sound"):
                yield at, at + 1
            case _ if isinstance(event, Deed) and not isinstance(event, e.Rolled):
                yield at, at + 1 + any(map(_came_with_its_deed, events[at + 1 : at + 2]))


def _came_with_its_deed(event: Event) -> bool:
    return isinstance(event, e.Narrated) and not (event.question and event.question.left_open)


def _after_results(events: Sequence[Event], at: int) -> int:
    while at < len(events) and isinstance(events[at], _Result) and not is_raid(events[at]):
        at += 1
    return at

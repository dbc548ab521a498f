"""Puts a meeting's events in the order that they are read in, and groups them by deed."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from core.engine import Event
from core.games.gnomes.model import events as e

RECENT = 12
Deed = e.Rolled | e.Vented | e.Managed | e.Retuned | e.TurnPassed
_Opening = Deed | e.TimeRanOut | e.OrderPlaced | e.OrderExpired | e.CollectorsCame | e.RoundBegan
_TOPICS: dict[type[Event], str] = {
    e.Vented: "vent",
    e.Managed: "manage",
    e.Retuned: "retune",
    e.TurnPassed: "pass",
    e.Shifted: "nickname",
}
AnyEvent = TypeVar("AnyEvent", bound=Event)


def is_raid(event: Event) -> bool:
    return isinstance(event, e.EvilIdled) or (isinstance(event, e.Lost) and event.evil is not None)


def episodes(told: Iterable[Event]) -> list[list[Event]]:
    """Splits events into groups, each with one deed and what came of it, or with a round's raids."""
    parts: list[list[Event]] = []
    for event in told:
        opens = isinstance(event, _Opening) or (is_raid(event) and not (parts and is_raid(parts[-1][-1])))
        if not parts or (opens and not isinstance(parts[-1][-1], e.TimeRanOut)):
            parts.append([])
        parts[-1].append(event)
    return parts


def _after_retractions(told: Iterable[AnyEvent]) -> list[AnyEvent | None]:
    """Applies each retraction. What is gone leaves None, so that the other events keep their places."""
    left: list[AnyEvent | None] = []
    latest: dict[int | None, int] = {}
    for at, event in enumerate(told):
        left.append(None if isinstance(event, e.Retracted) else event)
        if isinstance(event, e.Spoken) and e.has_words(event):
            latest[event.seat] = at
        elif isinstance(event, e.Retracted) and (said := latest.pop(event.seat, None)) is not None:
            left[said] = _silenced(left[said])
    return left


def _silenced(said: AnyEvent | None) -> AnyEvent | None:
    if isinstance(said, e.Bonded):
        return replace(said, line="", answer=None)
    return replace(said, line="") if isinstance(said, e.Shifted) else None


def without_retracted(told: Iterable[AnyEvent]) -> list[AnyEvent]:
    return [event for event in _after_retractions(told) if event is not None]


def retracted_in_place(told: Sequence[Event]) -> list[Event]:
    """Applies each retraction, and leaves a `Retracted` in the place of each event that is gone."""
    return [
        e.Retracted(event.seat) if left is None and isinstance(event, e.Narrated) else left or event
        for event, left in zip(told, _after_retractions(told), strict=True)
    ]


def in_reading_order(story: Sequence[e.Happening]) -> tuple[e.Happening, ...]:
    """Returns a whole story with each line after its own deed, and each coffee under its final name."""
    left = _after_retractions(story)
    places: list[list[e.Happening]] = [[] for _ in left]
    listed: dict[object, int] = {}
    for at, event in enumerate(left):
        if isinstance(event, e.Narrated) and event.question:
            deed = places[event.question.at]
            if isinstance(deed[0], e.Vented):
                deed[0] = replace(deed[0], curse=None)
            deed.append(event)
        elif isinstance(event, e.CoffeeNamed) and event.coffee.cup in listed:
            places[listed[event.coffee.cup]] = [event]
        elif event is not None:
            places[at].append(event)
            if isinstance(event, e.CoffeeListed):
                listed[event.coffee.cup] = at
    return tuple(event for place in places for event in place)


def topic_of(event: Event) -> str | None:
    """Returns the topic of the question that is asked about this event, if any."""
    if isinstance(event, e.Rolled):
        return event.attempt.verb
    return _TOPICS.get(type(event))


def best_quotes(story: Iterable[Event], most: int) -> tuple[e.Narrated, ...]:
    """Returns a few lines to stand for a story, in order: the longest typed ones, then the last picked."""
    said = [event for event in story if isinstance(event, e.Narrated)]
    best = sorted(range(len(said)), key=lambda at: (len(said[at].line), at))[-most:]
    return tuple(said[at] for at in sorted(best))

"""Groups events by action for the boards, and collects the highlights that become a meeting's story."""

from collections.abc import Iterable

from core.engine import Event
from core.games.gnomes.model import events
from core.games.gnomes.model.dice import TOO_MANY
from core.games.gnomes.model.events import Happening
from core.games.gnomes.model.orders import Coffee

RECENT = 12
QUOTES = 6
_MILESTONES = (
    events.OrderPlaced,
    events.OrderExpired,
    events.CoffeeListed,
    events.TrinketBought,
    events.EvilWoke,
    events.EvilBanished,
    events.CollectorsCame,
    events.Bonded,
)
_Quote = events.Narrated | events.Shifted
Deed = events.Rolled | events.Vented | events.Managed | events.Retuned | events.TurnPassed
_Opening = Deed | events.TimeRanOut | events.OrderPlaced | events.CollectorsCame


def episodes(told: Iterable[Event]) -> list[list[Event]]:
    """Splits events into groups, each with one action, its narration and its consequences."""
    parts: list[list[Event]] = []
    for event in told:
        if not parts or (isinstance(event, _Opening) and not isinstance(parts[-1][-1], events.TimeRanOut)):
            parts.append([])
        parts[-1].append(event)
    return parts


def with_event(story: tuple[Happening, ...], event: Happening) -> tuple[Happening, ...]:
    """Adds the event to the story if it is a highlight.

    Of the players' lines only the longest few are kept.
    """
    if isinstance(event, events.CoffeeNamed):
        return _renamed(story, event.coffee)
    if isinstance(event, events.Sold):
        # The roll's joke reads better once it is known who sold the cup.
        return (*story[:-1], event, *story[-1:])
    if isinstance(event, _MILESTONES) or (isinstance(event, events.RollSettled) and _memorable(event)):
        return (*story, event)
    if not (isinstance(event, _Quote) and event.line):
        return story
    story = (*story, event)
    quotes = [(len(told.line), at) for at, told in enumerate(story) if isinstance(told, _Quote)]
    if len(quotes) <= QUOTES:
        return story
    _, shortest = min(quotes)
    return story[:shortest] + story[shortest + 1 :]


def _memorable(roll: events.RollSettled) -> bool:
    return roll.verb == "sell" or roll.result == TOO_MANY


def _renamed(story: tuple[Happening, ...], coffee: Coffee) -> tuple[Happening, ...]:
    """A coffee that gets a new name keeps its place in the story."""
    return tuple(
        events.CoffeeListed(coffee)
        if isinstance(told, events.CoffeeListed) and told.coffee.cup == coffee.cup
        else told
        for told in story
    )

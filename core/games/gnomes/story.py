"""What a meeting is remembered by."""

from core.games.gnomes import events
from core.games.gnomes.events import Happening

RECENT = 12
QUOTES = 6
_MILESTONES = (
    events.OrderPlaced,
    events.OrderExpired,
    events.Sold,
    events.EvilWoke,
    events.EvilBanished,
    events.CollectorsCame,
    events.Bonded,
)
_Quote = events.Narrated | events.Shifted


def retold(story: tuple[Happening, ...], event: Happening) -> tuple[Happening, ...]:
    """The story with this event, if it belongs there. Of the players' lines it keeps the longest few."""
    if isinstance(event, _MILESTONES) or (isinstance(event, events.CoffeeListed) and event.coffee.name.typed):
        return (*story, event)
    if not (isinstance(event, _Quote) and event.line):
        return story
    story = (*story, event)
    quotes = [(len(told.line), at) for at, told in enumerate(story) if isinstance(told, _Quote)]
    if len(quotes) <= QUOTES:
        return story
    _, shortest = min(quotes)
    return story[:shortest] + story[shortest + 1 :]

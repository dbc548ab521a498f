"""Groups events by round, and lists what happened to a round's bags."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.render.context import RenderContext
from core.engine import Event
from core.games.sheriff.model import events as e
from core.games.sheriff.model.reports import Verdict
from core.rooms.model.events import GuessesScored


def rounds(context: RenderContext) -> list[list[Event]]:
    """Groups the events by round. There are always at least two groups, which may be empty."""
    rounds: list[list[Event]] = [[], []]
    for event in context.events:
        if isinstance(event, e.RoundStarted):
            rounds.append([])
        # The spectators' score for a round's last bag comes after the next round has begun.
        judged = (isinstance(each, e.BagPassed | e.BagOpened) for each in rounds[-1])
        rounds[-2 if isinstance(event, GuessesScored) and not any(judged) else -1].append(event)
    return rounds


def story(context: RenderContext, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    """Yields an icon and a sentence for each thing that happened to the bags."""
    for event in _instalments_added_up(events):
        match event:
            case e.BagPassed(verdict) | e.BagOpened(verdict):
                yield verdict_icon(verdict), context.presenter.event(event)
            case e.DebtPaid() if event.cards or event.forgiven:
                yield "💸", context.presenter.event(event)
            case e.BootySplit() | e.BootyTaken() | e.BootyDiscarded():
                yield "💰", context.presenter.event(event)
            case GuessesScored():
                yield "👀", context.presenter.event(event)
            case e.OrderFilled():
                yield "📜", context.presenter.event(event)


def verdict_icon(verdict: Verdict) -> str:
    if verdict.opened:
        return "😇" if verdict.honest else "🚨"
    return "✅" if verdict.honest else "🦊"


def _instalments_added_up(events: Sequence[Event]) -> list[Event]:
    """Merges the payments of one fine, which is paid in coins and then card by card, into one event."""
    merged: list[Event] = []
    earlier = None
    for event in events:
        if isinstance(event, e.BagOpened):
            earlier = None
        elif isinstance(event, e.DebtPaid):
            if earlier and earlier.seat == event.seat:
                merged = [each for each in merged if each is not earlier]
                event = replace(event, coins=earlier.coins + event.coins, cards=earlier.cards + event.cards)
            earlier = event
        merged.append(event)
    return merged

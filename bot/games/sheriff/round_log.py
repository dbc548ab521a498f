"""Groups events by round, and marks how a bag was settled."""

from bot.render.context import RenderContext
from core.engine import Event
from core.games.sheriff.model import events as e
from core.games.sheriff.model.reports import Verdict


def rounds(context: RenderContext) -> list[list[Event]]:
    """Groups the events by round. There are always at least two groups, which may be empty."""
    rounds: list[list[Event]] = [[], []]
    for event in context.events:
        if isinstance(event, e.RoundStarted):
            rounds.append([])
        rounds[-1].append(event)
    return rounds


def verdict_icon(verdict: Verdict) -> str:
    if verdict.opened:
        return "😇" if verdict.honest else "🚨"
    return "✅" if verdict.honest else "🦊"

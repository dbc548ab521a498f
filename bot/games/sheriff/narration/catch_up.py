"""Tells a player of a slow game what has happened since their last move."""

from collections.abc import Sequence

from bot.games.sheriff import tenures
from bot.games.sheriff.narration import addenda, verdicts
from bot.games.sheriff.narration.lines import kind_of
from bot.render.context import RenderContext
from bot.render.fitting import Line, Priority
from core.engine import Event
from core.games.sheriff.model import events as e
from core.games.sheriff.model.view import View

MOST_LINES = 6


def lines(context: RenderContext, since: Sequence[Event]) -> list[str]:
    """Returns the lines that matter most, in their order. Among equals, the latest are kept."""
    told = [line for event in since if (line := _line(context, event))]
    kept = sorted(range(len(told)), key=lambda index: (told[index].priority, -index))[:MOST_LINES]
    return [told[index].text for index in sorted(kept)]


def _line(context: RenderContext, event: Event) -> Line | None:
    """Leaves out what the panel shows anyway, such as the open offers and, for a judge, the discards."""
    view: View = context.screen.view
    judging = view.phase == "inspection" and view.seat in view.officers
    match event:
        case e.BagOpened(verdict) | e.BagPassed(verdict):
            bag = next(
                bag for bag in view.history if (bag.round, bag.merchant) == (verdict.round, verdict.merchant)
            )
            text = verdicts.in_brief(kind_of(bag), verdict, tenures.reader_in(context, verdict.round))
            return Line(text, Priority.REQUIRED if verdict.merchant == view.seat else Priority.HIGH)
        case e.RoundStarted() if view.round > 1:
            return Line(f"⭐ {context.presenter.event(event)}", Priority.HIGH)
        case e.OrderFilled() | e.BootySplit():
            return Line(" ".join(addenda.lines([event], context.presenter.reader)))
        case e.FavourDue() | e.FavourKept() | e.FavourBroken():
            return Line(f"🎟 {context.presenter.event(event)}")
        case e.OfferRejected(offer=offer) if offer.author == view.seat:
            return Line(f"🙅 {context.presenter.event(event)}", Priority.LOW)
        case e.Exchanged(seat) if seat != view.seat and not judging:
            return Line(f"🃏 {context.presenter.event(event)}", Priority.LOW)
    return None

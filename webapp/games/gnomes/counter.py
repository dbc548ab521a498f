"""What the café's counter shows of the latest deed, and of the raids and the lost order that followed it."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine import Event
from core.games.gnomes import wording
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import Roll
from core.games.gnomes.model.story import Deed, is_raid, without_retracted
from core.games.gnomes.model.view import View
from core.games.gnomes.wording import telling
from core.games.gnomes.wording.prospects import effect
from core.rooms.views.presenter import Presenter


class CounterText(Struct):
    deed: str = ""
    quote: str = ""
    aid: str = ""
    wit: str = ""
    mishaps: str = ""
    gains: list[tuple[str, int]] = []
    """Things and how many of each. A loss is negative."""


def counter(view: View, presenter: Presenter) -> tuple[Roll | None, bool, CounterText]:
    """Returns the deed's roll, whether it can still change, and the text."""
    recent = without_retracted(view.recent)
    latest = recent[max((at for at, told in enumerate(recent) if isinstance(told, Deed)), default=0) :]
    unrolled = any(isinstance(told, Deed) and not isinstance(told, e.Rolled) for told in latest)
    roll = None if unrolled else view.roll
    text, is_open = _text(latest, view.last_deed, presenter), view.phase == "roll"
    if roll and is_open:
        stands = effect(roll.attempt, roll.result, view, presenter.words)
        text.wit = presenter.words("page-gnomes-stands", effect=stands)
    return roll, is_open, text


def _text(latest: Sequence[Event], deed_at: int, presenter: Presenter) -> CounterText:
    text, words = CounterText(), presenter.words

    def quoted(seat: int, line: str) -> str:
        return words("gnomes-event-narrated", name=presenter.names[seat], line=line)

    for told in latest:
        match told:
            case e.Rolled():
                text.deed = wording.deed(told, presenter.reader)
            case _ if isinstance(told, Deed):
                text.deed = presenter.event(told)
            case _ if is_raid(told) or isinstance(told, e.OrderExpired):
                text.mishaps = f"{text.mishaps} {presenter.event(told)}".strip()
            case e.RollSettled():
                text.wit = wording.wit(told, words)
            case e.Narrated(seat, _, question) if question is None or question.at >= deed_at:
                text.quote = quoted(seat, telling.said(told, words))
            case e.DiceGiven() | e.DiceTaken() | e.BuildFailed():
                text.aid = presenter.event(told)
            case e.Shifted(seat) if told.line or not text.quote:
                text.quote = quoted(seat, wording.claim(told, words))
            case e.Found(things, materials):
                text.gains += [*((thing, 1) for thing in things), ("materials", len(materials))]
            case e.Built(machine):
                text.gains.append((machine.kind, 1))
            case e.Sold(_, coins):
                text.gains.append(("coin", coins))
            case e.Lost(thing):
                text.gains.append((thing, -1))
    return text

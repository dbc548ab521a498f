"""Words a hint: the move that a good player would make, and why."""

from core.engine import Move, Reader
from core.games.gnomes.model.view import View
from core.games.gnomes.views import hints
from core.games.gnomes.views.choices import choices
from core.games.gnomes.wording import forms


def hint(view: View, reader: Reader) -> str:
    words = reader.words
    given = next((each for each in view.hints if each.seat == view.seat), None)
    if given is None:
        return words("gnomes-hint-none")
    choice = next(each for each in choices(view) if (each.verb, each.about) == (given.verb, given.about))
    move = choice.fill(given.values)
    advice, reason = (
        words("gnomes-hint-is", move=forms.move(move, view, reader).rstrip("!")),
        _reason(move, view),
    )
    return f"{advice} {words(f'gnomes-why-{reason}')}" if reason else advice


def _reason(move: Move, view: View) -> str | None:
    match move.verb:
        case "vent" | "pass":
            return "pool"
        case "fight":
            return "evil"
        case "buy":
            return "spare"
        case "forage" | "build" | "retune":
            return "needed" if view.needs else "stock"
        case "abstain" if view.phase == "sale":
            return "waiting"
        case "abstain" | "keep" if hints.sale_comes_first(view) and not hints.good_enough(view):
            return "saving"
    return None

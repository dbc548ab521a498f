"""The g'nomes' buttons. Common moves are one tap on the group's board, and editors open in private."""

from collections.abc import Iterator, Sequence

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.labels import Labels
from bot.render.posts import Button, Rows, flow
from core.engine import Choice, Move, Seat, Values
from core.games.gnomes import wording
from core.games.gnomes.model.attempts import ROLLED
from core.games.gnomes.model.view import View
from core.games.gnomes.views.choices import choices
from core.rooms.model.forms import Form

ICONS = {
    **dict.fromkeys(["forage", "forager"], "🎒"),
    **dict.fromkeys(["build", "retune", "tune", "tinkerer"], "🔧"),
    **dict.fromkeys(["brew", "brewer"], "🔥"),
    "fight": "⚔️",
    "sell": "🛎",
    "vent": "💨",
    "manage": "👔",
    "pass": "💤",
    **dict.fromkeys(["nickname", "rename"], "🎭"),
    **dict.fromkeys(["give", "take"], "🤝"),
    "call_help": "🆘",
    "keep": "👌",
    "abstain": "🙈",
    "ready": "🔔",
    **dict.fromkeys(["name_cup", "delist"], "📋"),
    **dict.fromkeys(["swap", "agree", "refuse"], "🔀"),
    **dict.fromkeys(["narrate", "thank"], "🗣"),
    **dict.fromkeys(["hire", "goblins"], "👺"),
    **dict.fromkeys(["modulate", "modulator"], "🎛"),
    "rubber_leg": "🦵",
    **dict.fromkeys(["cut_in", "cap"], "🧢"),
}
IN_PRIVATE: Values = {"line": "?"}
"""No tap can play these values, so a board's button that has them opens its form in the private chat."""
NAMED_ON_THE_BOARD = ("nickname", "modulate", "call_help", "keep", "cut_in", "agree", "refuse")
FIXED_ORDER = (
    *("nickname", "modulate", "call_help", "keep", "give", "take", "abstain"),
    *("agree", "refuse", "ready", "buy", "swap", "name_cup", "rename", "delist"),
)
"""Several people answer a roll or a break, and one's answer must not reorder the others' buttons.

Any other move comes before these, in the game's own order, which has the most useful first.
"""
OPENED_FROM_THE_BOARD = ("forage", "build", "brew", "tune", "name_cup")


class GnomesLabels(Labels):
    long_fields = ("source", "sources", "machine", "machines", "task")

    def move(self, context: RenderContext, form: Form, values: Values) -> str:
        if not form.game:
            return super().move(context, form, values)
        return label(form.choice.fill(values), context.screen.view, context)


def label(move: Move, view: View, context: RenderContext) -> str:
    if move.verb == "buy":
        trinket = move.about["trinket"]
        return f"{ICONS[trinket]} {context.words('bot-gnomes-buy', trinket=trinket)}"
    return f"{ICONS[move.verb]} {wording.move(move, view, context.presenter.reader)}"


def for_panel(controls: Controls, typed: Sequence[str]) -> Rows:
    """Makes the buttons for one-tap moves, and under them those that open each form's editor."""
    context = controls.context
    forms = [form for form in context.moves if form.verb not in typed]
    best = forms[0] if forms else None
    forms.sort(key=lambda form: _sort_order(form.verb))
    quick = [
        controls.play(form, values, style=_style(form.choice, rank, first=form is best))
        for form in forms
        for rank, values in enumerate(_one_tap(form.choice, first=form is best))
    ]
    editors = [
        controls.open(form, _title(form.choice, context.screen.view, context))
        for form in forms
        if form.fields and form.verb not in ("sell", "pass")
    ]
    return flow(quick, most=2) + flow(editors, most=2)


def for_board(controls: Controls) -> list[Button]:
    """Makes the buttons for everyone's moves. People who have the same move share its button."""
    view: View = controls.context.screen.view
    seats = dict.fromkeys([*view.awaited, *view.seats])
    shared: dict[str, tuple[int, Button]] = {}
    for seat in (seat for seat in seats if not controls.context.screen.seats[seat].computer):
        for verb, button in _offered_to(seat, controls):
            shared.setdefault(str(button.callback_data), (_sort_order(verb), button))
    ordered = sorted(shared.values(), key=lambda pair: (pair[0], pair[1].callback_data if pair[0] else ""))
    return [button for _, button in ordered]


def _sort_order(verb: str) -> int:
    return FIXED_ORDER.index(verb) + 1 if verb in FIXED_ORDER else 0


def _offered_to(seat: Seat, controls: Controls) -> Iterator[tuple[str, Button]]:
    context = controls.context
    view: View = context.screen.view.seen_from(seat)
    offered = choices(view)
    for choice in offered:
        # People can help as soon as they like. Only computers wait to be asked.
        if choice.verb == "call_help" and not any(context.screen.seats[n].computer for n in view.awaited):
            continue
        first, moment = choice is offered[0], choice.moment
        for rank, values in enumerate(_one_tap(choice, first)):
            text, style = _shared_label(choice.fill(values), view, context), _style(choice, rank, first)
            yield choice.verb, controls.act(text, choice.verb, moment, choice.about, values, style)
        if choice.verb in OPENED_FROM_THE_BOARD and (choice.moment or view.order is None):
            yield (
                choice.verb,
                controls.act(_title(choice, view, context), choice.verb, moment, values=IN_PRIVATE),
            )


def _shared_label(move: Move, view: View, context: RenderContext) -> str:
    """Labels a board's button. Where several people may answer, one person's button bears their name."""
    if move.verb == "sell":
        return f"{ICONS['sell']} {context.words('gnomes-verb-sell')}"
    two_dice = move.values.get("count") == (2,) or len(move.values.get("dice", ())) == 2
    if view.seat is not None and (two_dice or move.verb in NAMED_ON_THE_BOARD):
        return f"{context.presenter.names[view.seat]} {label(move, view, context)}"
    return label(move, view, context)


def _one_tap(choice: Choice, first: bool) -> Sequence[Values]:
    return choice.suggestions[: None if first else 1] if choice.fields else [{}]


def _style(choice: Choice, rank: int, first: bool) -> str | None:
    advised = choice.verb in (*ROLLED, "retune", "vent", "tune", "nickname", "give", "take", "ready")
    return "success" if first and advised and not rank else None


def _title(choice: Choice, view: View, context: RenderContext) -> str:
    if choice.verb in ("forage", "build", "brew", "tune", "vent", "nickname", "manage"):
        subject = "".join(context.words(f"gnomes-{role}") for role in choice.about.values())
        title = context.words("bot-gnomes-own-way", verb=choice.verb, subject=subject)
    else:
        title = wording.choice(choice, view, context.presenter.reader)
    return f"{ICONS[choice.verb]} {title}…"

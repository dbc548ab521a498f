"""The g'nomes' buttons. Common moves are one tap on the group's board, and editors open in private."""

from collections.abc import Callable, Sequence
from functools import partial

from aiogram.types import DisabledButton

from bot.games.gnomes import questions
from bot.games.gnomes.questions import NUMBERS, Asked
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.labels import Labels
from bot.render.posts import Button, Rows, flow
from bot.render.taps import Op
from core.engine import Choice, Move, Values
from core.games.gnomes import wording
from core.games.gnomes.model.questions import ANSWERS
from core.games.gnomes.model.tables import ROLES
from core.games.gnomes.model.view import View
from core.games.gnomes.views import plans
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
    **dict.fromkeys(["narrate", "quip", "thank"], "🗣"),
    "retract": "↩️",
    **dict.fromkeys(["hire", "goblins"], "👺"),
    **dict.fromkeys(["modulate", "modulator"], "🎛"),
    "rubber_leg": "🦵",
    **dict.fromkeys(["cut_in", "cap"], "🧢"),
}
IN_PRIVATE: Values = {"line": "?"}
"""No tap can play these values, so a board's button that has them opens its form in the private chat."""
NAMED_ON_THE_BOARD = ("nickname", "modulate", "call_help", "keep", "cut_in", "agree", "refuse")
ROLLERS_ROWS = (("keep",), ("nickname",), ("call_help", "modulate"))
"""The places of the roller's buttons. A spent one is disabled, so that no other slides under a finger."""
FIXED_ORDER = (
    *("sell", "abstain", "give", "take", "ready", "buy", "agree", "refuse", "swap"),
    *("hire", "cut_in", "name_cup", "rename", "delist"),
)
"""Several people answer a roll or a break, and one's answer must not reorder the others' buttons."""
TURN_VERBS = ("forage", "build", "retune", "brew", "fight", "vent", "manage", "pass")
TELLING = ("narrate", "quip", "thank", "retract")
OPENED_FROM_THE_BOARD = ("forage", "build", "brew", "tune", "vent", "fight", "name_cup")


class GnomesLabels(Labels):
    long_fields = ("source", "sources", "machine", "machines", "task", "answer")

    def move(self, context: RenderContext, form: Form, values: Values) -> str:
        if not form.game:
            return super().move(context, form, values)
        return label(form.choice.fill(values), context.screen.view, context)

    def pages(self, context: RenderContext) -> dict[str, str]:
        view = context.screen.view
        due = context.screen.status == "playing" and view.seat in view.awaited
        return {"hint": f"💡 {context.words('gnomes-hint')}"} if due else {}


def label(move: Move, view: View, context: RenderContext) -> str:
    if move.verb == "buy":
        trinket = move.about["trinket"]
        return f"{ICONS[trinket]} {context.words('bot-gnomes-buy', trinket=trinket)}"
    return f"{ICONS[move.verb]} {wording.move(move, view, context.presenter.reader)}"


def for_lobby(controls: Controls) -> Rows:
    context = controls.context
    words, screen = context.words, context.screen
    roles = {role: f"{ICONS[role]} {words(f'gnomes-{role}').capitalize()}" for role in ROLES}
    nickname = f"{ICONS['nickname']} {words('gnomes-lobby-nickname')}…"
    if screen.you.member is None:
        about = {"preference": "role"}
        picks = [controls.act(text, "prefer", None, about, {"role": (role,)}) for role, text in roles.items()]
        return [picks, [controls.act(nickname, "prefer", None, {"preference": "nickname"}, IN_PRIVATE)]]
    role_form, nickname_form = (screen.form("prefer", preference=name) for name in ("role", "nickname"))
    if role_form is None or nickname_form is None:
        return []
    picks = [controls.play(role_form, {"role": (role,)}, text) for role, text in roles.items()]
    return [picks, [controls.open(nickname_form, nickname)]]


def for_panel(controls: Controls) -> Rows:
    """Makes the buttons for one-tap moves, then those that open each form's editor, and last the answers."""
    context = controls.context
    view: View = context.screen.view
    forms = {form.choice.name: form for form in context.moves if _has_button(form.choice, view)}
    offered = sorted((form.choice for form in forms.values()), key=_sort_order)

    def play(choice: Choice, values: Values) -> Button:
        return controls.play(forms[choice.name], values)

    quick = [play(choice, values) for choice in offered for values in _one_tap(choice, view)]
    editors = [
        controls.open(forms[choice.name], _title(choice, view, context))
        for choice in offered
        if choice.fields
        and choice.verb not in ("sell", "pass")
        and not (choice.verb == "nickname" and choice.suggestions)
    ]
    rows = _own_rows(offered, view, context, play) + flow(quick, most=2) + flow(editors, most=2)
    for asked in questions.open_to(context, view.seat)[:1]:
        own, ready = (
            context.screen.form(verb, **asked.choice.about) for verb in (asked.choice.verb, asked.ready_verb)
        )
        assert own
        assert ready
        numbers = [controls.play(ready, {"answer": (number,)}, NUMBERS[number]) for number in ANSWERS]
        rows.append([*numbers, controls.open(own, "✍️")])
    retract = context.screen.form("retract")
    return rows + flow([controls.play(retract) if retract else None])


def for_board(controls: Controls) -> Rows:
    """Makes the buttons for everyone's moves. People who have the same move share its button."""
    context = controls.context
    public: View = context.screen.view
    people = [public.seen_from(seat) for seat in public.seats if not context.screen.seats[seat].computer]
    rows: Rows = []
    shared: dict[str, tuple[int, Button]] = {}
    for view in people:
        offered = [choice for choice in choices(view) if _has_button(choice, view)]
        act = partial(_act, controls, view)
        rows += _own_rows(offered, view, context, act)
        for choice in offered:
            buttons = [act(choice, values) for values in _one_tap(choice, view)]
            if choice.verb in OPENED_FROM_THE_BOARD and (choice.moment or view.order is None):
                title = _title(choice, view, context)
                buttons.append(controls.act(title, choice.verb, choice.moment, choice.about, IN_PRIVATE))
            shared |= {str(button.callback_data): (_sort_order(choice), button) for button in buttons}
    ordered = [button for _, (_, button) in sorted(shared.items(), key=lambda item: (item[1][0], item[0]))]
    if any(view.seat in view.awaited for view in people):
        ordered.append(controls.button(f"💡 {context.words('gnomes-hint')}", Op.PEEK))
    return rows + flow(ordered, most=2) + _telling_rows(controls, people)


def _telling_rows(controls: Controls, people: Sequence[View]) -> Rows:
    """Makes the ready answers to the question that the group saw last, and the latest speaker's way back."""
    context = controls.context
    view: View = context.screen.view
    asked = [each for own in people for each in questions.open_to(context, own.seat)[:1]]
    thanks = [each for each in asked if each.topic == "thank"]
    rows: Rows = []
    # A deed's ready answers are listed once its roll is settled, and only in a lively group.
    if (
        context.screen.options["narration"] == "lively"
        and view.phase not in ("roll", "tuning")
        and not thanks
    ):
        rows += map(
            partial(_ready_row, controls), sorted(asked, key=lambda each: each.choice.about["deed"])[-1:]
        )
    elif len(thanks) == 1:
        rows.append(_ready_row(controls, thanks[0]))
    spoke = [
        (view.last_words[own.seat], own.seat)
        for own in people
        if own.seat is not None and own.seat in view.last_words
    ]
    for at, seat in sorted(spoke)[-1:]:
        text = f"{context.presenter.names[seat]} {ICONS['retract']} {context.words('gnomes-verb-retract')}"
        rows.append([controls.act(text, "retract", about={"told": at})])
    return rows


def _ready_row(controls: Controls, asked: Asked) -> list[Button]:
    name, choice = controls.context.presenter.names[asked.seat], asked.choice
    return [
        controls.act(f"{NUMBERS[n]} {name}", asked.ready_verb, choice.moment, choice.about, {"answer": (n,)})
        for n in ANSWERS
    ]


def _own_rows(
    offered: Sequence[Choice], view: View, context: RenderContext, button: Callable[[Choice, Values], Button]
) -> Rows:
    """Makes the rows that only one seat has at a time: a turn's plans, or the roller's moves."""
    by_verb = {choice.verb: choice for choice in offered}
    if view.phase == "turn" and view.seat in view.awaited:
        return [[button(by_verb[plan.verb], plan.values)] for plan in plans.shown(view, view.own)]
    if view.phase != "roll" or "keep" not in by_verb:
        return []

    def place(verb: str) -> Button:
        choice = by_verb.get(verb)
        if choice and (choice.suggestions or not choice.fields):
            return button(choice, next(iter(choice.suggestions), {}))
        return Button(text=context.words("page-gnomes-deed", verb=verb), disabled=DisabledButton())

    has_modulator = "modulator" in view.own.trinkets
    return [[place(verb) for verb in row if verb != "modulate" or has_modulator] for row in ROLLERS_ROWS]


def _has_button(choice: Choice, view: View) -> bool:
    """Whether the choice goes with the moves. Of the coffees to name, only the newest does."""
    if choice.verb == "name_cup":
        return bool(choice.about["coffee"] == view.unnamed[-1])
    return choice.verb not in TELLING


def _one_tap(choice: Choice, view: View) -> Sequence[Values]:
    """Returns the values that have a button outside `_own_rows`."""
    if any(choice.verb in row for row in ROLLERS_ROWS):
        return ()
    if view.phase == "turn" and choice.verb in TURN_VERBS:
        planned = any(plan.verb == "pass" for plan in plans.shown(view, view.own))
        return [{}] if choice.verb == "pass" and not planned else ()
    return choice.suggestions if choice.fields else [{}]


def _sort_order(choice: Choice) -> int:
    return FIXED_ORDER.index(choice.verb) + 1 if choice.verb in FIXED_ORDER else 0


def _act(controls: Controls, view: View, choice: Choice, values: Values) -> Button:
    text = _shared_label(choice.fill(values), view, controls.context)
    return controls.act(text, choice.verb, view.moment, choice.about, values)


def _shared_label(move: Move, view: View, context: RenderContext) -> str:
    """Labels a board's button. Where several people may answer, one person's button bears their name."""
    if move.verb == "sell":
        return f"{ICONS['sell']} {context.words('gnomes-verb-sell')}"
    two_dice = move.values.get("count") == (2,) or len(move.values.get("dice", ())) == 2
    if view.seat is not None and (two_dice or move.verb in NAMED_ON_THE_BOARD):
        return f"{context.presenter.names[view.seat]} {label(move, view, context)}"
    return label(move, view, context)


def _title(choice: Choice, view: View, context: RenderContext) -> str:
    if choice.verb in ("forage", "build", "brew", "tune", "vent", "manage"):
        subject = "".join(context.words(f"gnomes-{role}") for role in choice.about.values())
        title = context.words("bot-gnomes-own-way", verb=choice.verb, subject=subject)
    else:
        title = wording.choice(choice, view, context.presenter.reader)
    return f"{ICONS[choice.verb]} {title}…"

"""Makes the buttons for any form of any game. A game only arranges them, and needs no handler of its own."""

from collections import Counter
from collections.abc import Iterator

from aiogram.types import DisabledButton

from bot.render.context import RenderContext
from bot.render.drafts import first_copies, is_single
from bot.render.labels import Labels
from bot.render.posts import Button, Rows, flow
from bot.render.taps import READY_NUMBERS, Op, button, mark_of, values_mark
from core.engine import About, Number, Pick, Scalar, Text, Values
from core.rooms.model.forms import Form
from core.rooms.model.keys import format_slot

MOST_SUGGESTIONS = 3
MOST_TICKED_ONE_BY_ONE = 8
MOST_SCROLLED = 1000
"""A number that can be larger than this has buttons only for its suggestions, and is otherwise typed."""
NOTHING: Values = {}


class Controls:
    def __init__(self, context: RenderContext, labels: Labels) -> None:
        self.labels = labels
        self.context = context
        self._words = context.words

    def button(self, label: str, op: Op, style: str | None = None, **tap: str | int) -> Button:
        return button(label, op, style, room=self.context.screen.code, **tap)

    def play(self, form: Form, values: Values = NOTHING, label: str = "", style: str | None = None) -> Button:
        """Makes a button that plays the form. The `values` must be ones that `ready_values` can find."""
        label = label or self.labels.move(self.context, form, values)
        return self.button(label, Op.PLAY, style, key=form.key, mark=values_mark(values))

    def open(self, form: Form, label: str = "", field: int = 0) -> Button:
        """Makes a button that opens the form's editor at this field."""
        label = label or f"{self.context.presenter.title(form)}…"
        return self.button(label, Op.OPEN, key=form.key, field=field)

    def page(self, name: str, label: str) -> Button:
        return self.button(label, Op.PAGE, key=name)

    def act(
        self,
        label: str,
        verb: str,
        moment: int | None = None,
        about: About | None = None,
        values: Values = NOTHING,
        style: str | None = None,
    ) -> Button:
        """Makes a board's button, which plays the form of whoever taps it.

        If the `values` do not fill that form, it is opened in their private chat.
        """
        slot = format_slot(self.context.screen.match, verb, moment, about)
        return self.button(label, Op.ACT, style, key=slot, mark=values_mark(values))

    def _suggestions(self, form: Form, most: int = MOST_SUGGESTIONS) -> list[Button]:
        return [self.play(form, values) for values in form.suggestions[:most]]

    def shortcuts(self, form: Form) -> list[Button]:
        """Makes buttons for the form's first suggestions, and one that opens its editor."""
        if not form.fields:
            return [self.play(form)]
        return [*self._suggestions(form), self.open(form)]

    def editor(self, form: Form) -> Rows:
        """Makes the form's editor: a tab for each field, the open field's buttons, and the submit button."""
        if not form.fields:
            return [[self.play(form, style="danger")]]
        at = self.context.draft.for_form(form).field_index(form)
        if is_single(form):
            return self._field(form, at)
        return [*self._tabs(form, at), *self._field(form, at), [self._submit(form)]]

    def _field(self, form: Form, at: int) -> Rows:
        match field := form.fields[at]:
            case Pick() if is_single(form):
                return self._one_of(form, field)
            case Pick() if len(field.options) > MOST_TICKED_ONE_BY_ONE and _most_copies(field) > 1:
                return self._counters(form, at, field)
            case Pick():
                return self._ticks(form, at, field)
            case Number() if field.most > MOST_SCROLLED:
                return flow(self._suggestions(form, most=len(form.suggestions)), most=4)
            case Number():
                return self._numbers(form, at, field)
            case Text():
                return []

    def _submit(self, form: Form) -> Button:
        values = self.context.draft.for_form(form).values(form)
        # It is never disabled, since a quick player reaches it before the edit that would enable it.
        if not form.choice.fits(values):
            return self.button(self.context.presenter.title(form), Op.SUBMIT, key=form.key)
        return self.button(self.labels.submit(self.context, form, values), Op.SUBMIT, "success", key=form.key)

    def _tabs(self, form: Form, at: int) -> Rows:
        tabs = []
        for index, field in enumerate(form.fields):
            label = self.context.presenter.field(form, field.name)
            if index == at:
                tabs.append(Button(text=f"▾ {label}", disabled=DisabledButton()))
            elif field.most:
                tabs.append(self.open(form, label, index))
        return flow(tabs, most=2) if len(tabs) > 1 else []

    def _one_of(self, form: Form, field: Pick) -> Rows:
        options = list(dict.fromkeys(field.options))
        first, last, scroll = self._window(form, 0, 0, len(options) - 1)
        return [
            *flow(self.play(form, {field.name: (option,)}) for option in options[first : last + 1]),
            scroll,
        ]

    def _ticks(self, form: Form, at: int, field: Pick) -> Rows:
        """Makes a button for each copy of each option."""
        draft = self.context.draft.for_form(form)
        copies = []
        for option, count in Counter(field.options).items():
            label, ticked = self._label(form, field, option), draft.ticked(field, option)
            for bit in (1 << copy for copy in range(count)):
                if ticked & bit:
                    copies.append(self._tick(f"✓ {label}", Op.UNTICK, form, at, option, bit, "primary"))
                else:
                    copies.append(self._tick(label, Op.TICK, form, at, option, bit))
        # The grid is fixed, so that a tick that lengthens a label does not move the other buttons.
        across = 1 if field.name in self.labels.long_fields else 2 if len(copies) < 12 else 3
        return _grid(copies, across) + flow(self._all_copies(form, at, field))

    def _counters(self, form: Form, at: int, field: Pick) -> Rows:
        """Makes a button for each option, and a row of counts for the option that was last tapped."""
        draft = self.context.draft.for_form(form)
        icons = self.labels.option_icons(field)
        kinds, counts = [], []
        for option, copies in Counter(field.options).items():
            label = icons.get(option) or self._label(form, field, option)
            count = draft.ticked(field, option).bit_count()
            shown, style = (f"{count} × {label}", "primary") if count else (label, None)
            kinds.append(self._tick(shown, Op.SET, form, at, option, first_copies(count or 1), style))
            if mark_of(option) == draft.last_ticked:
                for number in range(min(copies, field.most) + 1):
                    style = "primary" if number == count else None
                    counts.append(
                        self._tick(f"×{number}", Op.SET, form, at, option, first_copies(number), style)
                    )
        rows = _grid(kinds, 5) if icons else _grid(kinds, 2) + flow(self._all_copies(form, at, field), most=4)
        return rows + flow(counts, most=7)

    def _all_copies(self, form: Form, at: int, field: Pick) -> Iterator[Button]:
        """Makes buttons that tick as many copies of an option as the field takes, where that saves taps."""
        for option, copies in Counter(field.options).items():
            if (count := min(copies, field.most)) > 2:
                label = self.labels.all_of(self.context, form, field.name, option, count)
                yield self._tick(label, Op.SET, form, at, option, first_copies(count))

    def _numbers(self, form: Form, at: int, field: Number) -> Rows:
        chosen = self.context.draft.for_form(form).entries.get(field.name)
        first, last, scroll = self._window(form, at, field.least, field.most)
        numbers = []
        for number in range(first, last + 1):
            shown = self.labels.number(self.context, field.name, number)
            label, style = (f"✓{shown}", "primary") if number == chosen else (shown, None)
            numbers.append(self.button(label, Op.SET, style, key=form.key, field=at, number=number))
        return [*flow(numbers, most=7), scroll]

    def _window(self, form: Form, at: int, least: int, most: int) -> tuple[int, int, list[Button]]:
        """Returns the first and last number shown of a long range, and the buttons that scroll it."""
        first = min(max(self.context.draft.for_form(form).scrolled, least), most)
        last = min(first + READY_NUMBERS, most)
        ways = {f"‹ {self._words('bot-less')}": first - READY_NUMBERS} if first > least else {}
        ways |= {f"{self._words('bot-more')} ›": last} if last < most else {}
        scroll = [self.button(way, Op.SCROLL, key=form.key, field=at, number=to) for way, to in ways.items()]
        return first, last, scroll

    def _tick(
        self, label: str, op: Op, form: Form, at: int, option: Scalar, copies: int, style: str | None = None
    ) -> Button:
        return self.button(label, op, style, key=form.key, field=at, mark=mark_of(option), number=copies)

    def _label(self, form: Form, field: Pick, option: Scalar) -> str:
        return self.labels.pick(self.context, form, field.name, option)


def _grid(buttons: list[Button], across: int) -> Rows:
    return [buttons[start : start + across] for start in range(0, len(buttons), across)]


def _most_copies(field: Pick) -> int:
    return max(Counter(field.options).values())

"""A form while it is being filled in with buttons. Nothing here is a move yet."""

from collections import Counter

from msgspec import Struct

from bot.render.taps import Op, mark_of
from core.engine import Field, Number, Pick, Scalar, Text, Value, Values
from core.engine.errors import Conflict, Unfit
from core.rooms.model.forms import Form


class Draft(Struct, omit_defaults=True):
    page: str = ""
    """The page of the panel: the table, or "menu", or "options"."""
    key: str = ""
    """The form that the rest belongs to."""
    editing: int | None = None
    """The field whose editor covers the page."""
    ticks: dict[str, dict[str, int]] = {}
    """By field and by an option's mark, a bit for each copy. Each tap names its bit, so quick taps add up."""
    entries: dict[str, int | str] = {}
    last_ticked: str = ""
    scrolled: int = 0
    confirming: str = ""
    """The mark of the values that the player is being asked to confirm."""

    def of(self, form: Form) -> "Draft":
        return self if self.key == form.key else Draft(self.page, form.key)

    def at(self, form: Form) -> int:
        """The field being edited. The form may have lost some."""
        return min(self.editing or 0, len(form.fields) - 1)

    def ticked(self, field: Pick, option: Scalar) -> int:
        """Leaves out the copies that the form has lost since."""
        mask = self.ticks.get(field.name, {}).get(mark_of(option), 0)
        return mask & first_copies(field.options.count(option))

    def picks(self, field: Pick) -> tuple[Scalar, ...]:
        counts = {option: self.ticked(field, option).bit_count() for option in field.options}
        return tuple(Counter(counts).elements())

    def value(self, field: Field) -> Value:
        match field:
            case Pick():
                return self.picks(field)
            case Number():
                return min(int(self.entries.get(field.name, field.least)), field.most)
            case Text():
                return self.entries.get(field.name, "")

    def values(self, form: Form) -> Values:
        return {field.name: self.value(field) for field in form.fields}

    def enter(self, field: Number | Text, raw: int | str) -> None:
        if isinstance(field, Number) and isinstance(raw, int) and not field.least <= raw <= field.most:
            raise Unfit("bot_number", least=field.least, most=field.most)
        self.entries[field.name] = field.read(raw)

    def tick(self, field: Pick, op: Op, mark: str, copies: int) -> None:
        option = next((option for option in field.options if mark_of(option) == mark), None)
        if option is None:
            raise Conflict("shrunk")
        copies &= first_copies(field.options.count(option))
        before = self.ticked(field, option)
        after = {Op.TICK: before | copies, Op.UNTICK: before & ~copies}.get(op, copies)
        fills_the_field = after.bit_count() == field.most and (op is Op.SET or field.most == 1)
        others = {} if fills_the_field else self.ticks.get(field.name, {})
        ticks = {**self.ticks, field.name: {**others, mark: after}}
        if len(Draft(ticks=ticks).picks(field)) > field.most:
            raise Unfit("bot_too_many", most=field.most)
        self.ticks, self.last_ticked = ticks, mark


def first_copies(count: int) -> int:
    return (1 << count) - 1


def is_single(form: Form) -> bool:
    """Whether one value fills the form, so that choosing it can play the move."""
    return len(form.fields) == 1 and not (isinstance(field := form.fields[0], Pick) and field.most > 1)

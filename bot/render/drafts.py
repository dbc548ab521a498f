"""A player's input on a panel: the open page, and the values of a form that has not been played yet."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from bot.render.taps import Op, mark_of
from core.engine import Field, Number, Pick, Scalar, Text, Value, Values
from core.engine.errors import Conflict, Unfit
from core.rooms.model.forms import Form


class Draft(Struct, frozen=True, omit_defaults=True):
    """It is stored with the subscription. Every update returns a new draft."""

    page: str = ""
    """The page of the panel: "menu", "options", one of the game's pages, or empty for the first."""
    key: str = ""
    """The key of the form to which the fields below belong."""
    editing: int | None = None
    """The index of the field whose editor is shown in place of the page."""
    ticks: dict[str, dict[str, int]] = {}
    """A bit for each ticked copy, by field and option's mark. Taps name their bit, so quick ones add up."""
    entries: dict[str, int | str] = {}
    """The numbers and texts that have been entered, by field."""
    last_ticked: str = ""
    """The mark of the option that was last ticked or unticked."""
    scrolled: int = 0
    """The start of the part of a long range that is shown."""
    confirming: str = ""
    """The mark of the values that the player is being asked to confirm."""

    def for_form(self, form: Form) -> "Draft":
        """Returns this draft if it belongs to the form, and else an empty one on the same page."""
        return self if self.key == form.key else Draft(self.page, form.key)

    def field_index(self, form: Form) -> int:
        """Returns the index of the field being edited, or of the last one if the form has lost that field."""
        return min(self.editing or 0, len(form.fields) - 1)

    def ticked(self, field: Pick, option: Scalar) -> int:
        """Returns the bit mask of the option's ticked copies, without those that the field has lost."""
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

    def with_entry(self, field: Number | Text, raw: int | str) -> "Draft":
        if isinstance(field, Number) and isinstance(raw, int) and not field.least <= raw <= field.most:
            raise Unfit("bot_number", least=field.least, most=field.most)
        return replace(self, entries={**self.entries, field.name: field.read(raw)})

    def with_ticks(self, field: Pick, op: Op, mark: str, copies: int) -> "Draft":
        """Ticks, unticks or sets the copies in the bit mask `copies` of the option with this mark."""
        option = next((option for option in field.options if mark_of(option) == mark), None)
        if option is None:
            raise Conflict("shrunk")
        copies &= first_copies(field.options.count(option))
        before = self.ticked(field, option)
        after = {Op.TICK: before | copies, Op.UNTICK: before & ~copies}.get(op, copies)
        fills_the_field = after.bit_count() == field.most and (op is Op.SET or field.most == 1)
        others = {} if fills_the_field else self.ticks.get(field.name, {})
        draft = replace(self, ticks={**self.ticks, field.name: {**others, mark: after}}, last_ticked=mark)
        if len(draft.picks(field)) > field.most:
            raise Unfit("bot_too_many", most=field.most)
        return draft


def first_copies(count: int) -> int:
    """Returns the bit mask of the first `count` copies of an option."""
    return (1 << count) - 1


def is_single(form: Form) -> bool:
    """Whether one value fills the form, so that choosing it can play the move."""
    if not form.fields or any(field.most for field in form.fields[1:]):
        return False
    return not (isinstance(field := form.fields[0], Pick) and field.most > 1)

"""The settings that a host can change in a room or a game."""

from collections.abc import Mapping

from msgspec import Struct

from core.engine.choices import Number, Pick, Scalar
from core.engine.errors import Unfit
from core.text import Words

Options = Mapping[str, Scalar]


class Option(Struct, frozen=True):
    """One setting. Its label is the message `option-NAME`, and a value's label is `option-NAME-value`.

    A setting that is on or off also has an explanation, `option-NAME-note`.
    """

    name: str
    default: Scalar
    values: tuple[Scalar, ...] = (False, True)
    most: int | None = None
    """If set, any whole number from 0 to this will do, and `values` are only the usual ones."""
    first_game: Scalar | None = None
    """The value for a table of newcomers, if it differs from the default."""

    @property
    def field(self) -> Pick | Number:
        return Pick("value", self.values) if self.most is None else Number("value", 0, self.most)

    def label(self, value: Scalar, words: Words) -> str:
        return words(
            f"option-{self.name}-value", value=str(value).lower() if isinstance(value, bool) else value
        )

    def read(self, raw: object) -> Scalar:
        allowed = self.values if self.most is None else range(self.most + 1)
        if isinstance(raw, Scalar) and raw in allowed and type(raw) in map(type, self.values):
            return raw
        listed = ", ".join(str(value).lower() for value in self.values)
        raise Unfit("option_value", option=self.name, allowed=f"0–{self.most}" if self.most else listed)

"""The labels of the buttons that fill in and play a form."""

from bot.render.context import RenderContext
from core.engine import Pick, Scalar, Values
from core.rooms.model.forms import Form


class Labels:
    """Labels buttons in the game's own wording. A game overrides what would be too long for a phone."""

    long_fields: tuple[str, ...] = ()
    """The fields whose options are so long that each needs a row of its own."""

    def pick(self, context: RenderContext, form: Form, field: str, option: Scalar) -> str:
        """Labels one option of a field."""
        return context.presenter.pick(form, field, option)

    def number(self, context: RenderContext, field: str, number: int) -> str:
        """Labels one value of a number field."""
        return str(number)

    def option_icons(self, field: Pick) -> dict[Scalar, str]:
        """Returns icons to show in place of names, for a field with too many options to name."""
        return {}

    def all_of(self, context: RenderContext, form: Form, field: str, option: Scalar, count: int) -> str:
        """Labels the button that ticks `count` copies of an option at once."""
        return context.words("bot-all-of", option=context.presenter.pick(form, field, option), count=count)

    def move(self, context: RenderContext, form: Form, values: Values) -> str:
        """Labels a button that plays the form with these values."""
        return context.presenter.move(form, values)

    def submit(self, context: RenderContext, form: Form, values: Values) -> str:
        """Labels the editor's button that plays the values of the draft."""
        return self.move(context, form, values)

    def pages(self, context: RenderContext) -> dict[str, str]:
        """Labels the game's pages for reading, by name. Each has a template `page_NAME.html`."""
        return {}

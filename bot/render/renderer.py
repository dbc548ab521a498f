"""How a game appears in chat. As it stands this plays any game; a game overrides what it can do better.

Its text comes from `templates/GAME/`, where a template extends the shared one of the same name.
"""

from collections.abc import Sequence

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Rows, flow
from core.engine import Event, Pick, Scalar, Values
from core.rooms.model.events import ROOM_EVENTS
from core.rooms.model.forms import Form

LOG_LINES = 4


class Renderer:
    icon = "🎲"
    narrated: tuple[str, ...] = ()
    """Verbs that a typed message plays, by filling their text field. The first on offer gets it."""
    wordy: tuple[str, ...] = ()
    """Fields whose options are too long to stand two abreast."""
    played_on_board = False
    """Whether a player can make every move in the group, without a DM."""

    def __init__(self, game: str, command: str) -> None:
        self.game = game
        self.command = command
        """Opens a table of this game."""

    # When to speak

    def chapter(self, scene: RenderContext) -> str:
        """When this changes, the group's board is posted anew at the bottom of the chat."""
        return ""

    def turn(self, scene: RenderContext) -> str | None:
        """Names what the player must now do, if anything. A new name brings a new message."""
        screen = scene.screen
        due = [form for form in screen.choices if form.game]
        return due[0].key.split(".")[1] if due and screen.you.seat in screen.awaited else None

    def notice(self, scene: RenderContext, fresh: Sequence[Event]) -> str | None:
        """A message that stays in the chat, for the events of one move, with which `scene.events` ends."""
        return None

    def belated(self, scene: RenderContext, untold: Sequence[Event]) -> str | None:
        """What a player is still owed of an earlier game. Its seats may be other people's by now."""
        return None

    # Text

    def log(self, scene: RenderContext) -> list[str]:
        told = [event for event in scene.events if not isinstance(event, ROOM_EVENTS)]
        return [line for event in told[-LOG_LINES:] if (line := scene.narrator.event(event))]

    def peek(self, scene: RenderContext) -> str:
        """The alert that a player gets from the board's `Op.PEEK` button."""
        return scene.narrator.prompt()

    def pick(self, scene: RenderContext, form: Form, field: str, option: Scalar) -> str:
        return scene.narrator.pick(form, field, option)

    def signs(self, field: Pick) -> dict[Scalar, str]:
        """Pictures in place of names, for a field with too many kinds to name on a phone."""
        return {}

    def all_of(self, scene: RenderContext, form: Form, field: str, option: Scalar, count: int) -> str:
        return scene.words("bot-all-of", option=scene.narrator.pick(form, field, option), count=count)

    def move(self, scene: RenderContext, form: Form, values: Values) -> str:
        return scene.narrator.move(form, values)

    def submit(self, scene: RenderContext, form: Form, values: Values) -> str:
        return self.move(scene, form, values)

    # Buttons, while the game is being played

    def panel_rows(self, controls: Controls) -> Rows:
        return [row for form in controls.scene.moves for row in flow(controls.brief(form), most=2)]

    def board_buttons(self, controls: Controls) -> list[Button]:
        """See `Controls.act`."""
        return []

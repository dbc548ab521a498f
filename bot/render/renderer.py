"""The base class of the games' renderers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.labels import Labels
from bot.render.posts import Button, Post, Rows, flow
from bot.render.taps import Reaction, Tap
from bot.render.terms import TermsReader
from bot.render.text import LONGEST_TEXT, game_template, length, render
from core.engine import Event, Values
from core.engine.errors import Conflict
from core.games import GAMES
from core.rooms.model.events import ROOM_EVENTS
from core.rooms.model.forms import Form
from core.rooms.model.keys import parse_key

LOG_LINES = 4


class Renderer:
    """Decides how a game appears in a chat. It can show any game, and a subclass improves on it.

    A template in `bot/games/GAME/templates` takes the place of the shared one with the same name.
    """

    icon = "🎲"
    labels = Labels()
    terms: TermsReader | None = None
    """Reads a deal's terms from typed messages, in a game that has haggling."""
    played_on_board = False
    """Whether a player can make every move in the group, without a private chat."""
    panel_has_results = False
    """Whether the game's own panel finds room for the achievements and for a spectator's score."""

    def __init__(self, game: str, command: str) -> None:
        self.game = game
        self.command = command
        """The command that opens a table of this game."""

    def render(
        self, context: RenderContext, template: str, longest: int = LONGEST_TEXT, **more: object
    ) -> str:
        """Renders the game's own template of this name, or else the shared one."""
        if context.table_name:
            longest -= length(f"{context.table_name}\n")
        return render(
            game_template(self.game, template),
            template,
            longest=longest,
            context=context,
            screen=context.screen,
            view=context.screen.view,
            game=GAMES[context.screen.game],
            renderer=self,
            to_move=self.to_move(context),
            words=context.words,
            presenter=context.presenter,
            names=context.presenter.names,
            **more,
        )

    def to_move(self, context: RenderContext) -> str | None:
        """Returns the viewer's `turn_key`, provided that they are playing a game that is running."""
        seated = context.screen.you.seat is not None and not context.stood_in
        return self.turn_key(context) if seated and context.screen.status == "playing" else None

    # When a chat gets a new message

    def stage_key(self, context: RenderContext) -> str:
        """Names the stage of the game. When it changes, the board is posted again at the end of the chat."""
        return ""

    def turn_key(self, context: RenderContext) -> str | None:
        """Names what the player must do now, if anything. When it changes, the panel is posted again."""
        screen = context.screen
        due = [form for form in screen.choices if form.game]
        return parse_key(due[0].key).moment if due and screen.you.seat in screen.awaited else None

    def board_sounds(self, context: RenderContext) -> bool:
        """Whether the board that begins this stage of a running game makes a sound."""
        return False

    def all_move_at_once(self, context: RenderContext) -> bool:
        """Whether a move now changes the board only in who is awaited. Such an edit waits for a lull."""
        return False

    def only_watches(self, context: RenderContext) -> bool:
        """Whether the player's part in this stage is over. Their panel then stays above the news."""
        return False

    def calls_for_answer(self, context: RenderContext, event: Event) -> bool:
        """Whether the event is addressed to this player and is still unanswered. They are then notified."""
        return False

    def news(self, fresh: Sequence[Event]) -> Literal["major", "minor", "addendum"] | None:
        """Says whether one move's events are narrated.

        Minor news may be added to a recent message of minor news, and an addendum to any message before it.
        """
        return None

    def is_own_news(self, context: RenderContext, fresh: Sequence[Event]) -> bool:
        """Whether one move's news is about this player, who must hear of it however busy the group is."""
        return False

    def narrate(self, context: RenderContext, fresh: Sequence[Event]) -> Post:
        """Tells the events of consecutive moves in one message. A game that has `news` overrides this."""
        raise NotImplementedError

    def board_summary(self, context: RenderContext, longest: int) -> str:
        """Returns the text that stands for the board under narrated news, above the board's buttons."""
        return self.render(context, "board.html", longest)

    def notice(self, context: RenderContext, fresh: Sequence[Event]) -> str | None:
        """Returns a message that stays in the chat, if one move's events call for it.

        `context.events` ends with the `fresh` events.
        """
        return None

    def after_retractions(self, events: Sequence[Event]) -> Sequence[Event]:
        """Returns the events without the words that players took back. Each event keeps its position.

        Notices are rendered from these, and a group's notice that they change is edited.
        """
        return events

    def late_notice(self, context: RenderContext, untold: Sequence[Event]) -> str | None:
        """Returns the notice that a player has not yet had about an earlier game.

        It must name no seat, since the seats may belong to other people by now.
        """
        return None

    # Text

    def log(self, context: RenderContext) -> list[str]:
        """Returns a sentence for each of the game's latest events."""
        told = [event for event in context.events if not isinstance(event, ROOM_EVENTS)]
        return [line for event in told[-LOG_LINES:] if (line := context.presenter.event(event))]

    def catch_up(self, context: RenderContext, since: Sequence[Event]) -> list[str]:
        """Returns a few sentences on the events since the player's last move, for a slow game's turn."""
        return self.log(replace(context, events=since))

    def peek(self, context: RenderContext) -> str:
        """Returns the alert that a player gets from the board's `Op.PEEK` button."""
        return context.presenter.prompt()

    def typed_move(self, context: RenderContext, text: str, replied_to: str) -> tuple[Form, Values] | None:
        """Returns the move that a player's message makes, or None if it is only talk.

        `replied_to` is the text of the message that it replies to, and is empty if there is none.
        """
        return None

    def unsent_move(self, context: RenderContext, key: str, text: str) -> tuple[Form, Values] | None:
        """Returns the move, if any, that takes a text written for the closed form with this key."""
        return None

    def lobby_rows(self, controls: Controls) -> Rows:
        """Returns the buttons for the game's `Lobby`, on the group's board or on a player's panel."""
        return []

    # Buttons, while the game is being played

    def panel_rows(self, controls: Controls) -> Rows:
        """Returns the buttons for the player's moves."""
        return [row for form in controls.context.moves for row in flow(controls.shortcuts(form), most=2)]

    def board_keyboard(self, controls: Controls, shared: list[Button]) -> Rows:
        """Arranges the group's board. `shared` are the buttons that every game's board has."""
        return self.board_rows(controls) + flow([*self.board_buttons(controls), *shared], most=2)

    def board_buttons(self, controls: Controls) -> list[Button]:
        """Returns the game's own buttons on the group's board. `Controls.act` makes one that plays a move."""
        return []

    def board_rows(self, controls: Controls) -> Rows:
        """Returns the rows of `Op.MOVE` buttons that come first on the group's board."""
        return []

    def read_board_tap(self, context: RenderContext, tap: Tap) -> Reaction:
        """Decides what an `Op.MOVE` button does, from the screen of whoever tapped it."""
        raise Conflict("stale")

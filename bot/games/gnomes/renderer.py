"""The g'nomes' renderer. The game is played on the group's board, and each round's story stays there."""

from collections.abc import Iterable, Sequence

from bot.games.gnomes import buttons
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Rows
from bot.render.renderer import Renderer
from core.engine import Event, Seat, Values
from core.games.gnomes import wording
from core.games.gnomes.model import dice, tables
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import ROLLED, Sell, declared
from core.games.gnomes.model.story import episodes
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.views.choices import choices
from core.games.gnomes.wording import names
from core.games.gnomes.wording.prospects import Prospect, prospects
from core.rooms.model.events import ROOM_EVENTS
from core.rooms.model.forms import Form

EVENT_ICONS = {
    "order_placed": "🧾",
    "order_expired": "🕸",
    "shifted": "🎭",
    "dice_given": "🤝",
    "dice_taken": "🤝",
    "found": "📦",
    "built": "⚙️",
    "build_failed": "🔩",
    "retuned": "🔧",
    "brewed": "☕",
    "sold": "🪙",
    "lost": "💔",
    "evil_woke": "👹",
    "evil_idled": "💫",
    "evil_banished": "🚪",
    "vented": "💨",
    "managed": "👔",
    "turn_passed": "💤",
    "time_ran_out": "⌛",
    "narrated": "🗣",
    "nicknamed": "🎭",
    "trinket_bought": "🎁",
    "trinket_used": "🎁",
    "coffee_listed": "📋",
    "coffee_named": "📋",
    "coffee_delisted": "📋",
    "swap_proposed": "🔀",
    "swap_answered": "🔀",
    "collectors_came": "💰",
    "bonded": "💞",
}
RESULT_ICONS = ("🫠", "👌", "✨", "💥")


class GnomesRenderer(Renderer):
    icon = "☕"
    typed_verbs = ("thank", "narrate")
    labels = buttons.GnomesLabels()
    played_on_board = True
    icons = buttons.ICONS
    event_icons = EVENT_ICONS
    result_icons = RESULT_ICONS
    dice = dice
    tables = tables
    names = names
    wording = wording

    def stage_key(self, context: RenderContext) -> str:
        view: View = context.screen.view
        return str(view.round) if view.won is None else "closing"

    def turn_key(self, context: RenderContext) -> str | None:
        """A player in a group gets a new panel only when the game cannot go on without them."""
        view: View = context.screen.view
        if view.seat not in view.awaited or (context.group_title and view.phase not in ("turn", "tuning")):
            return None
        return str(view.moment)

    def notice(self, context: RenderContext, fresh: Sequence[Event]) -> str | None:
        """Gives the group the story of a round that has just ended."""
        ends = [event for event in fresh if isinstance(event, e.RoundBegan | e.CollectorsCame)]
        if context.screen.you.member or not ends:
            return None
        *_, (number, ended), _ = self._rounds(context)
        return self.render(context, "round.html", round=number, episodes=episodes(ended))

    def typed_move(self, context: RenderContext, text: str, replied_to: str) -> tuple[Form, Values] | None:
        form = next(filter(None, map(context.screen.form, self.typed_verbs)), None)
        return (form, {"line": text}) if form else None

    # For the templates

    def chapters(self, view: View) -> list[list[Event]]:
        return episodes(view.story)

    def episodes(self, context: RenderContext) -> list[list[Event]]:
        """Returns this round's episodes, and for a panel, which has no stories above it, the last round's."""
        rounds = self._rounds(context)[-2 if context.screen.you.member else -1 :]
        return episodes(event for _, told in rounds for event in told)

    def _rounds(self, context: RenderContext) -> list[tuple[int, list[Event]]]:
        """Groups the events by round number. The collectors' visit counts as a round of its own."""
        rounds: list[tuple[int, list[Event]]] = [(1, [])]
        for event in context.events:
            if isinstance(event, e.RoundBegan):
                rounds[-1] = event.round - 1, rounds[-1][1]
                rounds.append((event.round, []))
            elif isinstance(event, e.CollectorsCame):
                rounds.append((rounds[-1][0], [event]))
            elif not isinstance(event, ROOM_EVENTS):
                rounds[-1][1].append(event)
        return rounds

    def addressees(self, context: RenderContext, seats: Iterable[Seat]) -> list[Seat]:
        """Returns those of the seats whose players read this message."""
        screen = context.screen
        spoken_to = (seat for seat in seats if not screen.you.member or seat == screen.you.seat)
        return [seat for seat in spoken_to if not screen.seats[seat].computer]

    def thankers(self, context: RenderContext) -> list[Seat]:
        """Returns the readers who are asked to thank their buddy."""
        view: View = context.screen.view
        buddies = {view.gnome(role).buddy for role in view.unthanked}
        return self.addressees(
            context, (seat for seat in view.awaited if view.gnome_at(seat).role in buddies)
        )

    def roll_prospects(self, context: RenderContext) -> tuple[str, tuple[Prospect, ...]] | None:
        """Returns the label of the open or likeliest next roll, and what each of its results would do."""
        view: View = context.screen.view
        if view.phase == "roll":
            roll = rolls.latest(view)
            return "", prospects(roll.attempt, dice.odds(len(roll.dice)), view, context.words)
        if view.phase == "sale" and view.role:
            return "", prospects(Sell(), dice.odds(view.own.pool), view, context.words)
        if view.phase != "turn" or (view.role and view.seat not in view.awaited):
            return None
        theirs = view.seen_from(view.awaited[0])
        for choice in choices(theirs):
            if choice.verb in ROLLED and choice.suggestions:
                move = choice.fill(choice.suggestions[0])
                rows = prospects(declared(move, view.cafe), dice.odds(theirs.own.pool), view, context.words)
                return buttons.label(move, theirs, context), rows
        return None

    # Buttons

    def panel_rows(self, controls: Controls) -> Rows:
        return buttons.for_panel(controls, self.typed_verbs)

    def board_buttons(self, controls: Controls) -> list[Button]:
        return buttons.for_board(controls)

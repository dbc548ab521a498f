"""The g'nomes in chat. The group's board is the stage, and each round stays behind as a page of the tale."""

from collections.abc import Iterable, Sequence

from bot.games import gnomes_buttons as buttons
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
from core.games.gnomes.rules import rolls
from core.games.gnomes.views.choices import choices
from core.games.gnomes.views.view import View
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
    narrated = ("thank", "narrate")
    wordy = ("source", "sources", "machine", "machines", "task")
    played_on_board = True
    icons = buttons.ICONS
    event_icons = EVENT_ICONS
    result_icons = RESULT_ICONS
    dice = dice
    tables = tables
    names = names
    wording = wording

    def chapter(self, scene: RenderContext) -> str:
        view: View = scene.screen.view
        return str(view.round) if view.won is None else "closing"

    def turn(self, scene: RenderContext) -> str | None:
        """A group's player is called to the DM only for what cannot go on without them."""
        view: View = scene.screen.view
        if view.seat not in view.awaited or (scene.place and view.phase not in ("turn", "tuning")):
            return None
        return str(view.moment)

    def notice(self, scene: RenderContext, fresh: Sequence[Event]) -> str | None:
        """For the group, the tale of a round that has just ended."""
        ends = [event for event in fresh if isinstance(event, e.RoundBegan | e.CollectorsCame)]
        if scene.screen.you.member or not ends:
            return None
        *_, (number, ended), _ = self._rounds(scene)
        return scene.render("round.html", round=number, episodes=episodes(ended))

    # For the templates

    def chapters(self, view: View) -> list[list[Event]]:
        return episodes(view.story)

    def episodes(self, scene: RenderContext) -> list[list[Event]]:
        """A board tells its own round. A panel has no pages above it, so it looks further back."""
        rounds = self._rounds(scene)[-2 if scene.screen.you.member else -1 :]
        return episodes(event for _, told in rounds for event in told)

    def _rounds(self, scene: RenderContext) -> list[tuple[int, list[Event]]]:
        """The collectors' visit counts as a round of its own."""
        rounds: list[tuple[int, list[Event]]] = [(1, [])]
        for event in scene.events:
            if isinstance(event, e.RoundBegan):
                rounds[-1] = event.round - 1, rounds[-1][1]
                rounds.append((event.round, []))
            elif isinstance(event, e.CollectorsCame):
                rounds.append((rounds[-1][0], [event]))
            elif not isinstance(event, ROOM_EVENTS):
                rounds[-1][1].append(event)
        return rounds

    def people(self, scene: RenderContext, seats: Iterable[Seat]) -> list[Seat]:
        """Those of these seats that this message speaks to."""
        screen = scene.screen
        spoken_to = (seat for seat in seats if not screen.you.member or seat == screen.you.seat)
        return [seat for seat in spoken_to if not screen.seats[seat].computer]

    def thankers(self, scene: RenderContext) -> list[Seat]:
        view: View = scene.screen.view
        buddies = {view.gnome(role).buddy for role in view.unthanked}
        return self.people(scene, (seat for seat in view.awaited if view.gnome_at(seat).role in buddies))

    def outlook(self, scene: RenderContext) -> tuple[str, tuple[Prospect, ...]] | None:
        """The roll that is open or else the likeliest next one, with what each result would do."""
        view: View = scene.screen.view
        if view.phase == "roll":
            roll = rolls.latest(view)
            return "", prospects(roll.attempt, dice.odds(len(roll.dice)), view, scene.words)
        if view.phase == "sale" and view.role:
            return "", prospects(Sell(), dice.odds(view.own.pool), view, scene.words)
        if view.phase != "turn" or (view.role and view.seat not in view.awaited):
            return None
        theirs = view.seen_from(view.awaited[0])
        for choice in choices(theirs):
            if choice.verb in ROLLED and choice.suggestions:
                move = choice.fill(choice.suggestions[0])
                rows = prospects(declared(move, view.cafe), dice.odds(theirs.own.pool), view, scene.words)
                return buttons.label(move, theirs, scene), rows
        return None

    # Buttons

    def move(self, scene: RenderContext, form: Form, values: Values) -> str:
        if not form.game:
            return super().move(scene, form, values)
        return buttons.label(form.choice.fill(values), scene.screen.view, scene)

    def panel_rows(self, controls: Controls) -> Rows:
        return buttons.for_panel(controls, self.narrated)

    def board_buttons(self, controls: Controls) -> list[Button]:
        return buttons.for_board(controls)

"""The g'nomes' renderer. The game is played on the group's board, and each deed's story stays there."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from bot.games.gnomes import buttons, questions
from bot.games.gnomes.news import news, paragraphs
from bot.games.gnomes.questions import Asked
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.fitting import MOST_LINES, Line, Priority, fit, lines_in
from bot.render.posts import Rows
from bot.render.renderer import Renderer
from bot.render.results import achievement_lines
from bot.render.text import LONGEST_TEXT
from core.engine import Event, Move, Reader, Seat, Values
from core.games.gnomes import wording
from core.games.gnomes.model import dice, tables
from core.games.gnomes.model import events as e
from core.games.gnomes.model.story import (
    Deed,
    best_quotes,
    episodes,
    retracted_in_place,
    topic_of,
    without_retracted,
)
from core.games.gnomes.model.tale import TaleTold
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.views import plans
from core.games.gnomes.wording import lobby, names, tale, telling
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
    "retracted": "↩️",
    "tale_told": "📜",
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
_IN_HEADING = e.RoundBegan | e.OrderPlaced
_BEFORE_RESULT = Deed | e.TimeRanOut | e.Shifted | e.DiceGiven | e.DiceTaken | e.CollectorsCame
UNWATCHED_SECONDS = 300
"""From this time for a move on, players are not expected to be watching the board."""


class GnomesRenderer(Renderer):
    icon = "☕"
    labels = buttons.GnomesLabels()
    played_on_board = True
    rounds_with_hints = 2
    icons = buttons.ICONS
    event_icons = EVENT_ICONS
    result_icons = RESULT_ICONS
    dice = dice
    tables = tables
    names = names
    wording = wording
    lobby = lobby
    tale = tale
    telling = telling
    questions = questions
    best_quotes = staticmethod(best_quotes)
    priority = Priority
    lines_in = staticmethod(lines_in)

    def stage_key(self, context: RenderContext) -> str:
        """A roll that people could help with gets a board of its own, which mentions them."""
        view: View = context.screen.view
        if view.won is not None:
            return "closing"
        calls_allies = view.phase == "roll" and _is_lively(context) and _had_allies(context)
        return f"{view.round}.{view.moment}" if calls_allies else str(view.round)

    def turn_key(self, context: RenderContext) -> str | None:
        """In a quick game's group, only a turn brings a new panel, and a call for help if it is quiet."""
        view: View = context.screen.view
        watching = context.group_title and 0 < int(context.screen.options["seconds"]) < UNWATCHED_SECONDS
        asked_to_help = view.phase == "roll" and view.seat != rolls.latest(view).seat
        called = view.phase in ("turn", "tuning") or (asked_to_help and not _is_lively(context))
        if view.seat not in view.awaited or (watching and not called):
            return None
        return str(view.moment)

    def notice(self, context: RenderContext, fresh: Sequence[Event]) -> str | None:
        """Tells the group of the deeds that have just ended, and asks about those that people did."""
        screen = context.screen
        if screen.you.member:
            return None
        lively = _is_lively(context)
        if (told := news(_of_the_game(context.events), len(_of_the_game(fresh)), lively)) is None:
            return None
        asked = [
            each for seat in range(len(screen.seats)) for each in _asked_about(told.events, seat, context)
        ]
        heading = None if lively else told.round
        return self.render(
            context, "round.html", round=heading, episodes=paragraphs(told.events), questions=asked
        )

    def after_retractions(self, events: Sequence[Event]) -> Sequence[Event]:
        return retracted_in_place(events)

    def typed_move(self, context: RenderContext, text: str, replied_to: str) -> tuple[Form, Values] | None:
        return questions.answer_in(context, text, replied_to)

    def unsent_move(self, context: RenderContext, key: str, text: str) -> tuple[Form, Values] | None:
        return questions.answer_about(context, key, text)

    def peek(self, context: RenderContext) -> str:
        return wording.hint(context.screen.view, context.presenter.reader)

    # For the templates

    def fitted(self, context: RenderContext, *sections: Iterable[Line]) -> list[Line]:
        """Returns the board's lines that fit. A result leaves room for its achievements."""
        taken = achievement_lines(context.words, context.screen.achievements)
        return fit(*sections, most_lines=MOST_LINES - taken, most_characters=LONGEST_TEXT)

    def gnome_reader(self, context: RenderContext) -> Reader:
        """Returns a reader that calls each player by their g'nome."""
        view: View = context.screen.view
        reader, words = context.presenter.reader, context.words
        called = [
            words(
                "bot-gnomes-doer",
                role=names.capital(names.thing(view.gnome_at(seat).role, words)),
                nickname=names.nickname(view.gnome_at(seat).nickname, words),
                name=name,
            )
            for seat, name in enumerate(reader.names)
        ]
        return Reader(words, tuple(called), view.seat)

    def allies(self, context: RenderContext) -> list[Seat]:
        """Returns the people whose help could mend the open roll."""
        view: View = context.screen.view
        helpers = rolls.helpers(view) if view.phase == "roll" and context.screen.status == "playing" else ()
        return [seat for seat in helpers if not context.screen.seats[seat].computer]

    def latest_episodes(self, context: RenderContext) -> list[list[Event]]:
        """Returns the latest episodes, without the rounds and orders that the heading shows."""
        told = without_retracted(_of_the_game(context.events))
        parts = ([each for each in part if not isinstance(each, _IN_HEADING)] for part in episodes(told))
        return [part for part in parts if part]

    def condensed(self, episode: Sequence[Event]) -> list[Sequence[Event]]:
        """Sorts an episode into lines: the deed, what came of it, and the last words said."""
        deed = [each for each in episode if isinstance(each, _BEFORE_RESULT)]
        said = [each for each in episode if isinstance(each, e.Narrated)]
        rest = [each for each in episode if each not in deed and each not in said]
        return [line for line in (deed, rest, said[-1:]) if line]

    def reachable(self, context: RenderContext) -> list[Prospect]:
        """Returns what the open roll would do as it stands, and if it were mended."""
        view: View = context.screen.view
        roll = rolls.latest(view)
        rows = prospects(roll.attempt, dice.odds(len(roll.dice)), view, context.words)
        return [row for row in rows if row.result in rolls.reachable(view)]

    def plans(self, context: RenderContext) -> list[tuple[str, str]]:
        """Returns the label and the risk of each plan, if the turn is a person's who reads this message."""
        view: View = context.screen.view
        seat = view.awaited[0]
        if context.screen.seats[seat].computer or (context.screen.you.member and view.seat != seat):
            return []
        view = view.seen_from(seat)
        shown = plans.shown(view, view.own)
        return [
            (buttons.label(plan, view, context), wording.risk(plan, view, context.words)) for plan in shown
        ]

    def sale_risk(self, context: RenderContext, seat: Seat) -> str:
        return wording.risk(Move("sell"), context.screen.view.seen_from(seat), context.words)

    def thanks(self, context: RenderContext) -> list[Asked]:
        """Returns, for each person who has a buddy to thank, the first such question."""
        first = (each for seat in context.screen.view.seats for each in questions.open_to(context, seat)[:1])
        return [each for each in first if each.topic == "thank"]

    # Buttons

    def lobby_rows(self, controls: Controls) -> Rows:
        return buttons.for_lobby(controls)

    def panel_rows(self, controls: Controls) -> Rows:
        return buttons.for_panel(controls)

    def board_rows(self, controls: Controls) -> Rows:
        return buttons.for_board(controls)


def _is_lively(context: RenderContext) -> bool:
    return context.screen.options["narration"] == "lively"


def _had_allies(context: RenderContext) -> bool:
    """Whether a person could help with the open roll. It stays true once they have answered."""
    view: View = context.screen.view
    helpers = rolls.helpers(structs.replace(view, answered=()))
    return any(not context.screen.seats[seat].computer for seat in helpers)


def _of_the_game(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, (*ROOM_EVENTS, TaleTold))]


def _asked_about(told: Sequence[Event], seat: Seat, context: RenderContext) -> list[Asked]:
    """Returns the seat's newest question about these events. With a second, a reply would be unclear."""
    own = [event for event in told if getattr(event, "seat", None) == seat]
    topics = {topic_of(event) for event in own}
    return [each for each in questions.open_to(context, seat) if each.topic in topics][:1]

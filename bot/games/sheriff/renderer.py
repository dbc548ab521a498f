"""Sheriff's renderer: when a chat gets a new message, and the values that the templates need."""

from collections.abc import Sequence
from typing import Literal

from bot.games.sheriff import (
    board,
    board_buttons,
    board_taps,
    buttons,
    haggles,
    panel,
    panel_gate,
    panel_text,
    round_log,
)
from bot.games.sheriff.buttons import ICONS
from bot.games.sheriff.narration import catch_up, verdicts
from bot.games.sheriff.terms.reader import SheriffTerms
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Post, Rows
from bot.render.renderer import Renderer
from bot.render.taps import Reaction, Tap
from core.engine import Event, ranking
from core.games.sheriff.model import events as e
from core.games.sheriff.model.goods import GOODS, ORDERS
from core.games.sheriff.model.view import View
from core.games.sheriff.wording import phrases


class SheriffRenderer(Renderer):
    icon = "🏰"
    terms = SheriffTerms()
    labels = buttons.SheriffLabels()
    panel_has_results = True
    icons = ICONS
    cards = staticmethod(buttons.cards)
    goods = GOODS
    orders = ORDERS
    phrases = phrases
    ranking = staticmethod(ranking)
    board = board
    panel_gate = panel_gate
    panel_text = panel_text
    round_log = round_log

    def stage_key(self, context: RenderContext) -> str:
        return board.stage_key(context)

    def turn_key(self, context: RenderContext) -> str | None:
        return panel.turn_key(context)

    def only_watches(self, context: RenderContext) -> bool:
        return panel.only_watches(context)

    def calls_for_answer(self, context: RenderContext, event: Event) -> bool:
        return haggles.calls_for_answer(context.screen.view, event)

    def news(self, fresh: Sequence[Event]) -> Literal["major", "minor", "addendum"] | None:
        return verdicts.news(fresh)

    def is_own_news(self, context: RenderContext, fresh: Sequence[Event]) -> bool:
        seat = context.screen.you.seat
        return any(isinstance(event, e.BagOpened) and event.verdict.merchant == seat for event in fresh)

    def narrate(self, context: RenderContext, fresh: Sequence[Event]) -> Post:
        return verdicts.narrate(self, context, fresh)

    def catch_up(self, context: RenderContext, since: Sequence[Event]) -> list[str]:
        return catch_up.lines(context, since)

    def notice(self, context: RenderContext, fresh: Sequence[Event]) -> str | None:
        """Gives a player the proof of a broken promise."""
        proofs = [event for event in fresh if isinstance(event, e.PromiseBroken)]
        return self.render(context, "proof.html", proofs=proofs) if proofs else None

    def late_notice(self, context: RenderContext, untold: Sequence[Event]) -> str | None:
        proofs = [event.proof for event in untold if isinstance(event, e.PromiseBroken)]
        return self.render(context, "late_proof.html", proofs=proofs) if proofs else None

    def peek(self, context: RenderContext) -> str:
        return board.peek(context)

    def board_keyboard(self, controls: Controls, shared: list[Button]) -> Rows:
        return board_buttons.keyboard(controls, shared)

    def read_board_tap(self, context: RenderContext, tap: Tap) -> Reaction:
        return board_taps.read(context, tap)

    def board_sounds(self, context: RenderContext) -> bool:
        return board.at_gate(context.screen.view)

    def all_move_at_once(self, context: RenderContext) -> bool:
        view: View = context.screen.view
        return view.phase == "packing"

    def board_summary(self, context: RenderContext, longest: int) -> str:
        return self.render(context, "board_summary.html", longest)

    def panel_rows(self, controls: Controls) -> Rows:
        return buttons.for_panel(controls)

"""What the group's board shows of Sheriff, and when it is posted again."""

from bot.games.sheriff import buttons
from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button
from bot.render.taps import Op
from core.engine import Seat
from core.games.sheriff.model.view import Title, View
from core.games.sheriff.wording import phrases

SETTLING = ("inspection", "debt", "black_market", "booty")


def stage_key(context: RenderContext) -> str:
    """The inspection gets a new board, since the group's talk has pushed the last one out of sight."""
    view: View = context.screen.view
    if view.phase in SETTLING:
        return f"{view.round}.gate"
    return f"{view.round}.market"


def bonuses(title: Title) -> list[tuple[int, Seat]]:
    return sorted(((bonus, seat) for seat, bonus in enumerate(title.bonuses) if bonus), reverse=True)


def peek(context: RenderContext) -> str:
    own, words = context.screen.view.own, context.words
    lines = [f"{words('bot-sheriff-hand')}: {phrases.things(words, own.hand)}"]
    for label, cards in (("bag", own.bag), ("contraband", own.contraband)):
        if cards:
            lines.append(f"{words(f'bot-sheriff-{label}')}: {buttons.cards(cards)}")
    return "\n".join(lines)


def board_buttons(controls: Controls) -> list[Button]:
    return [controls.button(f"🃏 {controls.context.words('bot-sheriff-my-hand')}", Op.PEEK)]

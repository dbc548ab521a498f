"""The buttons for a finished game's recap."""

from aiogram.types import WebAppInfo

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Rows
from bot.render.taps import Op, button
from core.games import GAMES
from core.results.recaps import secret_in


def publish_rows(controls: Controls) -> Rows:
    """Makes the button on a finished game's board that publishes the recap."""
    context = controls.context
    if context.screen.published or GAMES[context.screen.game].recap_writer is None:
        return []
    return [[controls.act(_publish_label(context), "publish")]]


def recap_rows(controls: Controls) -> Rows:
    """Makes a panel's buttons for the recap, which opens as a page if there is a site, or in the chat."""
    context = controls.context
    screen = context.screen
    if (secret := secret_in(screen.outcome)) is None:
        return []
    label = f"📜 {context.words(f'recap-{screen.game}')}"
    page = context.links.page(f"recap/{secret}", context.words)
    read = Button(text=label, web_app=WebAppInfo(url=page)) if page else button(label, Op.RECAP, key=secret)
    publish = screen.form("publish")
    return [[read], [controls.play(publish, label=_publish_label(context))] if publish else []]


def _publish_label(context: RenderContext) -> str:
    return f"📣 {context.words(f'recap-{context.screen.game}-publish')}"

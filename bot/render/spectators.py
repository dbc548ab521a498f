"""Buttons around a game: the crowd's guesses while it lasts, and the ways into its recap after."""

from aiogram.types import WebAppInfo

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.posts import Button, Rows
from bot.render.taps import Op, button
from core.games import GAMES
from core.results.recaps import secret_in


def guess_rows(controls: Controls) -> Rows:
    """For a board. They never say who has guessed what, so a guess costs the group no edit."""
    scene = controls.scene
    screen = scene.screen
    questions = GAMES[screen.game].questions(screen.view) if screen.status == "playing" else ()
    return [
        [
            controls.button(
                f"{scene.words(f'guess-{answer}-icon')} {scene.narrator.names[seat]}",
                Op.GUESS,
                key=f"{screen.match}.{question.moment}.guess.{seat}",
                mark=answer,
            )
            for answer in question.options
        ]
        for question in questions
        for seat in question.about.values()
    ]


def publish_rows(controls: Controls) -> Rows:
    """For a finished game's board."""
    scene = controls.scene
    if scene.screen.published or GAMES[scene.screen.game].recap_writer is None:
        return []
    return [[controls.act(_publish_label(scene), "publish")]]


def recap_rows(controls: Controls) -> Rows:
    """For a panel. The recap opens as a page where there is a site, and else in the chat."""
    scene = controls.scene
    screen = scene.screen
    if (secret := secret_in(screen.outcome)) is None:
        return []
    label = f"📜 {scene.words(f'recap-{screen.game}')}"
    page = scene.links.page(f"recap/{secret}", scene.words)
    read = Button(text=label, web_app=WebAppInfo(url=page)) if page else button(label, Op.RECAP, key=secret)
    publish = screen.form("publish")
    return [[read], [controls.play(publish, label=_publish_label(scene))] if publish else []]


def _publish_label(scene: RenderContext) -> str:
    return f"📣 {scene.words(f'recap-{scene.screen.game}-publish')}"

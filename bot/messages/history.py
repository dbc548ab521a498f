"""Builds the list of finished games that /games shows."""

from functools import partial

from babel.dates import format_date

from bot.games import RENDERERS
from bot.render.links import Links
from bot.render.posts import Post, flow
from bot.render.results import recap_button
from bot.render.taps import Op, button
from bot.render.text import render
from core.results.history import Page
from core.text import Words

GAMES_A_PAGE = 5


def games(words: Words, links: Links, page: Page, before: str, private: bool) -> Post:
    """`before` is what this page was asked for with, and is empty for the latest games."""
    rows = []
    for number, game in enumerate(page.games, 1):
        row = []
        if game.secret:
            label = f"📜 {number}. {words(f'recap-{game.game}')}"
            row.append(recap_button(label, words, links, game.secret, private))
        if game.publishable:
            row.append(
                button(f"📣 {number}. {words('ledger-publish')}", Op.PUBLISH, key=game.id, mark=before)
            )
        rows.append(row)
    latest = button(f"‹ {words('history-latest')}", Op.HISTORY) if before else None
    older = button(f"{words('history-older')} ›", Op.HISTORY, key=page.next) if page.next else None
    text = render(
        "results/history.html",
        words=words,
        games=page.games,
        own=private,
        renderers=RENDERERS,
        day=partial(format_date, format="long", locale=words.language),
    )
    return Post(text, [*rows, *flow([latest, older], most=2)])

"""Builds the list of a person's unfinished games."""

from collections.abc import Collection, Sequence

from bot.games import RENDERERS
from bot.render.posts import Post, flow
from bot.render.taps import Op, button
from bot.render.text import render
from core.rooms.views.screen import Screen
from core.text import Words

MOST_GAMES_LISTED = 10


def own_games(words: Words, screens: Sequence[Screen], waiting: Collection[str]) -> Post:
    """`waiting` holds the codes of the games that wait for this person."""
    listed = screens[:MOST_GAMES_LISTED]
    text = render(
        "own_games.html",
        words=words,
        screens=listed,
        waiting=waiting,
        renderers=RENDERERS,
        unlisted=len(screens) - len(listed),
    )
    buttons = (
        button(
            words("bot-games-open", number=number),
            Op.SHOW,
            "success" if screen.code in waiting else None,
            room=screen.code,
        )
        for number, screen in enumerate(listed, 1)
    )
    return Post(text, flow(buttons))

"""Renders what a group with several tables needs: a table's name on its messages, and the ranking."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.context import RenderContext
from bot.render.posts import Post
from bot.render.text import LONGEST_CAPTION, fits, render
from core.results.recaps import Finisher
from core.text import Words


def with_table_name(context: RenderContext, post: Post, last: bool = False) -> Post:
    """Puts the table's name on the first or the last line. `Renderer.render` has left room for it."""
    if not context.table_name:
        return post
    name = render("table_name.html", name=context.table_name)
    text = f"{post.text}\n{name}" if last else f"{name}\n{post.text}"
    return replace(post, text=text, picture=post.picture if fits(text, LONGEST_CAPTION) else None)


def evening_ranking(words: Words, tables: Sequence[tuple[str, Sequence[Finisher]]]) -> Post:
    """Ranks the players of tables, which are given with their colours.

    Places come before points, since tables of different sizes play different numbers of rounds.
    """

    def merit(player: Finisher) -> tuple[int, int]:
        return player.place, -(player.score or 0)

    players = sorted(
        ((colour, each) for colour, seats in tables for each in seats), key=lambda p: merit(p[1])
    )
    merits = [merit(player) for _, player in players]
    rows = [(merits.index(merit(player)) + 1, colour, player) for colour, player in players]
    return Post(render("evening.html", words=words, rows=rows))

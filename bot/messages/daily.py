"""Builds the messages with the daily deal's results: a player's own, and a group's ranking."""

from collections.abc import Sequence

from bot.render.links import Links
from bot.render.posts import Button, Post
from bot.render.taps import Op, button
from bot.render.text import render
from core.results import daily
from core.results.daily import DailyResult, Ranked
from core.rooms.model.names import clean_name
from core.text import Words

RANKED_IN_A_GROUP = 20
RANKED_IN_PRIVATE = 3


def own_result(words: Words, links: Links, result: DailyResult) -> Post:
    text = render(
        "results/daily.html",
        words=words,
        title=daily.title(result.day, words),
        lines=daily.lines_of(result, words),
        groups=[(clean_name(each.title), each.ranking) for each in result.groups],
        most=RANKED_IN_PRIVATE,
    )
    if (shared := daily.text_to_share(result, words)) is None:
        return Post(text)
    return Post(text, [[Button(text=f"📤 {words('daily-share')}", url=links.share_daily(shared))]])


def group_ranking(words: Words, day: str, ranking: Sequence[Ranked]) -> Post:
    title, most = daily.title(day, words), RANKED_IN_A_GROUP
    text = render("results/daily_group.html", words=words, title=title, ranking=ranking, most=most)
    play = button(f"▶️ {words('daily-play')}", Op.DAILY, "success")
    return Post(text, [[play], [button(f"🔄 {words('daily-refresh')}", Op.DAILY_RANKING)]])

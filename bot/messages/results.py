"""Builds the messages about stored results: recaps, statistics, and the question before erasing them."""

from collections.abc import Sequence

from aiogram.types import WebAppInfo

from bot.games import RENDERERS
from bot.messages.general import line
from bot.render.links import Links
from bot.render.posts import Button, Post, flow
from bot.render.taps import Op, button
from bot.render.text import game_template, render
from core.accounts.people import Person
from core.games import GAMES
from core.results.recaps import Recap
from core.results.statistics import Standing
from core.text import Words

BARS = "▁▂▃▄▅▆▇█"
MOST_LISTED, MOST_DETAILED = 10, 6
"""How many players of each game a group's statistics show, so that they fit in one message."""


def published(words: Words, links: Links, secret: str, recap: Recap) -> Post:
    """Builds a recap's summary for a group. It links to the rounds, since a group cannot share pages."""
    url = links.page(f"recap/{secret}", words) or links.start("recap", secret)
    return Post(
        _recap_text(words, recap, 0), [[Button(text=f"📜 {words(f'recap-{recap.game}-open')}", url=url)]]
    )


def recap_page(words: Words, secret: str, recap: Recap, page: int) -> Post:
    """Builds a page of a recap for a private chat. Page 0 is the summary, and each round has a page."""
    last = len(recap.story.rounds)
    page = min(max(page, 0), last)

    def turn(label: str, to: int) -> Button:
        return button(label, Op.RECAP_PAGE, "primary" if to == page else None, key=secret, number=to)

    numbers = (turn(f"· {to} ·" if to == page else str(to), to) for to in range(1, last + 1))
    onward = (
        turn(f"{words('ledger-next' if page else f'recap-{recap.game}-open')} ›", page + 1)
        if page < last
        else None
    )
    back = turn(words("ledger-overview"), 0) if page else None
    return Post(_recap_text(words, recap, page), [*flow(numbers, most=5), *flow([back, onward], most=2)])


def own_statistics(words: Words, links: Links, standings: Sequence[Standing]) -> Post:
    url = links.page("stats", words) if standings else None
    rows = [[Button(text=f"📊 {words('ledger-stats-own')}", web_app=WebAppInfo(url=url))]] if url else []
    return Post(_standings_text(words, standings, own=True), rows)


def group_statistics(words: Words, links: Links, standings: Sequence[Standing], scope: str) -> Post:
    url = links.page(f"stats/{scope}", words) if standings else None
    rows = [[Button(text=f"📊 {words('ledger-stats-page')}", url=url)]] if url else []
    return Post(_standings_text(words, standings, own=False), rows)


def forget_question(person: Person) -> Post:
    words = person.words
    text = f"{words('ledger-forget-question')}\n\n{words('ledger-forget-telegram')}"
    no = button(words("ledger-forget-no"), Op.FORGET, key=str(person.id))
    yes = button(words("ledger-forget-yes"), Op.FORGET, "danger", key=str(person.id), number=1)
    return line(text, no, yes)


def forget_in_private(words: Words, links: Links) -> Post:
    onward = Button(text=f"✉️ {words('ledger-forget')}…", url=links.start("forget", "me"))
    return line(words("ledger-forget-in-private"), onward)


def sparklines(steps: Sequence[Sequence[int]]) -> list[str]:
    """Draws a line of bars for each player, all to one scale. A step holds a value for every player."""
    least, most = min(map(min, steps)), max(map(max, steps))
    return [
        "".join(BARS[(value - least) * len(BARS) // (most - least + 1)] for value in values)
        for values in zip(*steps, strict=True)
    ]


def _recap_text(words: Words, recap: Recap, page: int) -> str:
    return render(
        game_template(recap.game, "recap.html"),
        words=words,
        recap=recap,
        page=page,
        renderer=RENDERERS[recap.game],
        reader=recap.reader(words, page or None),
        sparklines=sparklines,
    )


def _standings_text(words: Words, standings: Sequence[Standing], own: bool) -> str:
    tables = {game: [each for each in standings if each.game == game] for game in GAMES}
    return render(
        "stats.html",
        words=words,
        tables=tables,
        renderers=RENDERERS,
        own=own,
        listed=MOST_LISTED,
        detailed=MOST_DETAILED,
    )

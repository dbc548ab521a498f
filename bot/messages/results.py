"""Builds the messages about stored results: recaps, statistics, and the question before erasing them."""

from collections.abc import Sequence
from typing import Any

from aiogram.types import WebAppInfo

from bot.games import RENDERERS
from bot.messages.general import line
from bot.render.links import Links
from bot.render.posts import Button, Post, flow
from bot.render.results import recap_button, with_achievements
from bot.render.taps import Op, button
from bot.render.text import game_template, render
from core.accounts.people import Person
from core.games import GAMES
from core.results.achievements import Collected
from core.results.recaps import Recap
from core.results.seasons import Seasons, month_name
from core.results.statistics import Standing
from core.rooms.model.room import Room
from core.storage.database import Database
from core.storage.results.seasons import claim_champions, month_of
from core.text import Words, isolated

BARS = "▁▂▃▄▅▆▇█"
MOST_LISTED, MOST_DETAILED = 10, 6
"""How many players of each game a group's statistics show, so that they fit in one message."""
MOST_SEASONS = 6
MOST_EXPLAINED = 24
"""A record with more achievements than this shows only their titles."""


def published(words: Words, links: Links, secret: str, recap: Recap) -> Post:
    """Builds a recap's summary for a group. It links to the rounds, since a group cannot share pages."""
    label = f"📜 {words(f'recap-{recap.game}-open')}"
    return Post(_recap_text(words, recap, 0), [[recap_button(label, words, links, secret, private=False)]])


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


def own_statistics(
    words: Words, links: Links, standings: Sequence[Standing], collection: Sequence[Collected] = ()
) -> Post:
    url = links.page("stats", words) if standings else None
    rows = [[Button(text=f"📊 {words('ledger-stats-own')}", web_app=WebAppInfo(url=url))]] if url else []
    return Post(_standings_text(words, standings, collection=collection), rows)


def group_statistics(
    words: Words, links: Links, standings: Sequence[Standing], scope: str, seasons: Seasons | None = None
) -> Post:
    url = links.page(f"stats/{scope}", words) if standings else None
    rows = [[Button(text=f"📊 {words('ledger-stats-page')}", url=url)]] if url else []
    return Post(_standings_text(words, standings, own=False, seasons=seasons), rows)


async def opening_lines(database: Database, room: Room[Any], words: Words, now: float) -> list[str]:
    """Announces the last season's champions, if this is the first game that the group has begun since."""
    if not (room.scope and room.running and room.round == 1):
        return []
    champions = await claim_champions(database, room.scope, month_of(now), f"{room.code}.{room.match}")
    if champions is None:
        return []
    crowned = words(
        "season-crowned",
        month=month_name(champions.month, words),
        names=words.listed(map(isolated, champions.names)),
        count=len(champions.names),
        points=champions.points,
    )
    return [f"👑 {crowned}"]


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
    text = render(
        game_template(recap.game, "recap.html"),
        words=words,
        recap=recap,
        page=page,
        renderer=RENDERERS[recap.game],
        reader=recap.reader(words, page or None),
        sparklines=sparklines,
    )
    return text if page else with_achievements(text, words, recap.achievements)


def _standings_text(
    words: Words,
    standings: Sequence[Standing],
    own: bool = True,
    seasons: Seasons | None = None,
    collection: Sequence[Collected] = (),
) -> str:
    tables = {game: [each for each in standings if each.game == game] for game in GAMES}
    return render(
        "stats.html",
        words=words,
        tables=tables,
        renderers=RENDERERS,
        own=own,
        listed=MOST_LISTED,
        detailed=MOST_DETAILED,
        crowned=MOST_SEASONS,
        explained=MOST_EXPLAINED,
        seasons=seasons,
        month_name=month_name,
        collection=collection,
    )

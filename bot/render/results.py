"""What a board or a panel shows beside the game: its recap, achievements, and a spectator's guesses."""

from collections.abc import Iterator, Sequence

from aiogram.types import WebAppInfo

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.links import Links
from bot.render.posts import Button, Rows
from bot.render.taps import Op, button
from bot.render.text import LONGEST_TEXT, fits, length, render
from core.engine import Guesser
from core.games import GAMES
from core.results.achievements import Achieved
from core.results.recaps import secret_in
from core.text import Words

BOARD_ACHIEVEMENT_LINES = 5


def publish_rows(controls: Controls) -> Rows:
    """Makes the buttons on a finished game's board that publish the recap and show one's own guesses."""
    context = controls.context
    screen, rows = context.screen, Rows()
    if GAMES[screen.game].recap_writer and not screen.published:
        rows.append([controls.act(_publish_label(context), "publish")])
    if screen.detectors:
        label = f"👀 {context.words('ledger-own-guesses')}"
        rows.append([controls.button(label, Op.OWN_GUESSES, number=screen.match)])
    return rows


def recap_rows(controls: Controls) -> Rows:
    """Makes a panel's buttons for the recap. A host who did not play can publish it, and then read it."""
    context = controls.context
    screen = context.screen
    publish = screen.form("publish")
    rows = [[controls.play(publish, label=_publish_label(context))]] if publish else []
    if (secret := secret_in(screen.outcome)) is None:
        return rows
    label = f"📜 {context.words(f'recap-{screen.game}')}"
    return [[recap_button(label, context.words, context.links, secret, private=True)], *rows]


def recap_button(label: str, words: Words, links: Links, secret: str, private: bool) -> Button:
    """Opens a recap as a page if there is a site, and otherwise in the private chat."""
    if not private:
        return Button(text=label, url=links.recap(secret, words))
    page = links.page(f"recap/{secret}", words)
    return Button(text=label, web_app=WebAppInfo(url=page)) if page else button(label, Op.RECAP, key=secret)


def with_results(panel: str, context: RenderContext) -> str:
    """Adds a spectator's score and a finished game's achievements above a panel's last line, its footer."""
    screen, words = context.screen, context.words
    score = own_guesses(screen.you.guessed if screen.you.seat is None else None, words)
    if not (score or screen.achievements):
        return panel
    text, _, footer = panel.rpartition("\n")
    if score:
        text = f"{text.rstrip()}\n{render('line.html', text=f'👀 {score}')}"
    text = with_achievements(
        text.rstrip(), words, screen.achievements, LONGEST_TEXT - length(f"\n\n{footer}")
    )
    return f"{text}\n\n{footer}"


def with_achievements(
    text: str,
    words: Words,
    achievements: Sequence[Achieved],
    longest: int = LONGEST_TEXT,
    most_lines: int | None = None,
) -> str:
    """Adds the longest list of them that has at most `most_lines` and keeps the text within `longest`."""
    lists = achievement_lists(words, achievements)
    joined = (f"{text}\n\n{each}" for each in lists if most_lines is None or each.count("\n") < most_lines)
    return next((each for each in joined if fits(each, longest)), text)


def achievement_lists(words: Words, achievements: Sequence[Achieved]) -> Iterator[str]:
    """Yields ever shorter lists: with explanations, without them, and without the last achievements."""
    total = len(achievements)
    for count, explained in (
        [(total, True), *((count, False) for count in range(total, 0, -1))] if total else ()
    ):
        yield render(
            "results/achieved.html",
            words=words,
            achievements=achievements[:count],
            explained=explained,
            more=total - count,
        )


def achievement_lines(words: Words, achievements: Sequence[Achieved]) -> int:
    """Returns how many lines `with_achievements` adds to a board."""
    return with_achievements("", words, achievements, most_lines=BOARD_ACHIEVEMENT_LINES).count("\n")


def own_guesses(score: Guesser | None, words: Words) -> str:
    """Words a spectator's score. It is empty until one of their guesses has been scored."""
    return (
        words("ledger-own-score", right=score.right, guesses=score.guesses) if score and score.guesses else ""
    )


def _publish_label(context: RenderContext) -> str:
    return f"📣 {context.words(f'recap-{context.screen.game}-publish')}"

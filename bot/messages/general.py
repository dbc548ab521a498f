"""Builds greetings, help, rules, and the short answers and questions that follow commands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from babel import Locale

from bot.games import DEFAULT_RENDERER, GAME_COMMANDS, RENDERERS
from bot.render.boards import join_button
from bot.render.links import Links
from bot.render.posts import Button, Post, Rows, flow
from bot.render.taps import Op, button
from bot.render.text import game_template, render
from core.text import LANGUAGES, Words, isolated

MOST_MENTIONS = 5
"""Telegram is reported to alert only the first five people whom a message mentions."""


class CommandMenu(NamedTuple):
    """The commands that each kind of chat is shown after those that open a table."""

    private: Sequence[str]
    group: Sequence[str]

    def described(self, words: Words, private: bool) -> dict[str, str]:
        """Returns the whole menu for a kind of chat: each command with its description."""
        return _described(words, self.private if private else self.group, private)


def line(text: str, *buttons: Button) -> Post:
    return Post(render("line.html", text=text), flow(buttons, most=2))


def no_table(words: Words, links: Links, private: bool) -> Post:
    command = links.command(DEFAULT_RENDERER.command, private)
    return Post(render("line.html", text=words("bot-no-table"), command=command))


def welcome(words: Words, links: Links) -> Post:
    return Post(_welcome_text(words, links, private=True), _start_rows(words, links))


def no_table_to_talk_to(words: Words, links: Links) -> Post:
    return Post(line(words("bot-nobody-hears")).text, _start_rows(words, links))


def group_welcome(words: Words, links: Links) -> Post:
    first = button(
        f"{DEFAULT_RENDERER.icon} {words('bot-open-game')}",
        Op.OPEN_TABLE,
        "success",
        key=DEFAULT_RENDERER.game,
    )
    others = _other_games(words, DEFAULT_RENDERER.game, Op.OPEN_TABLE)
    return Post(_welcome_text(words, links, private=False), [[first], *others])


def help_message(words: Words, links: Links, menu: CommandMenu, private: bool) -> Post:
    listed = menu.described(words, private)
    return Post(render("help.html", words=words, links=links, private=private, commands=listed))


def rules(words: Words, links: Links, game: str) -> Post:
    text = render(game_template(game, "rules.html"), "rules.html", words=words, renderer=RENDERERS[game])
    page = links.page(f"rules/{game}", words)
    in_full = [Button(text=f"📖 {words('bot-full-rules')}", url=page)] if page else []
    return Post(text, [in_full, *_other_games(words, game, Op.RULES)])


def language_question(words: Words) -> Post:
    named = {code: str(Locale(code).display_name).capitalize() for code in LANGUAGES}
    choices = (button(name, Op.LANGUAGE, key=code) for code, name in named.items())
    return line(words("bot-which-language"), *choices)


def hand_is_private(words: Words, code: str) -> Post:
    return line(words("bot-hand-is-private"), button(f"🃏 {words('bot-peek')}", Op.PEEK, room=code))


def go_to_dm(words: Words, links: Links, code: str, name: str, seated: bool) -> Post:
    """Answers /join from someone who got no seat, or whom the bot cannot write to."""
    text = words("bot-seat-in-dm" if seated else "bot-no-seat-yet", name=isolated(name))
    return line(text, Button(text=f"✉️ {words('bot-open-dm')}", url=links.start("join", code)))


def finish_in_private(words: Words, links: Links, code: str, name: str) -> Post:
    """Answers terms that hold a secret, from someone whom the bot cannot write to."""
    text = words("bot-terms-in-private", name=isolated(name))
    return line(text, Button(text=f"✉️ {words('bot-open-dm')}", url=links.start("show", code)))


def refusal_for(name: str, reason: str) -> Post:
    """Names whom a refusal is for, since several people in a group may be typing at once."""
    return line(f"🤷 {isolated(name)} · {reason}")


def stop_question(words: Words, code: str, match: int, running: bool, table: str) -> Post:
    """`table` names the table if the group has several, and is otherwise empty."""
    stop = button(words("room-verb-stop"), Op.STOP, "danger", room=code, key=str(match))
    keep = button(words("bot-keep-playing"), Op.DISMISS)
    return line(" · ".join(filter(None, (table, words("bot-sure-stop", running=int(running))))), stop, keep)


def notification_toggled(words: Words, answer: str) -> Post:
    return line(answer, button(f"🔔 {words('bot-call-me')}", Op.NOTIFY))


def mentions(
    words: Words, links: Links, code: str, text: str, people: Sequence[tuple[int, str]]
) -> Iterator[Post]:
    """Tells people of an open lobby by mentioning them, which alerts them even in a muted group."""
    for start in range(0, len(people), MOST_MENTIONS):
        named = [(chat, isolated(name)) for chat, name in people[start : start + MOST_MENTIONS]]
        yield Post(render("mentions.html", text=text, people=named), [[join_button(words, links, code)]])


def invitation(words: Words, links: Links, game: str, code: str) -> Post:
    text = words("bot-invitation", game=words(f"game-{game}"), code=code)
    return line(f"{RENDERERS[game].icon} {text}", join_button(words, links, code))


def _described(words: Words, commands: Iterable[str], private: bool) -> dict[str, str]:
    games = {
        name: words("bot-command-game", game=words(f"game-{game}")) for name, game in GAME_COMMANDS.items()
    }
    return games | {name: words(f"bot-command-{name}", private=int(private)) for name in commands}


def _welcome_text(words: Words, links: Links, private: bool) -> str:
    listed = _described(words, ("rules", "language"), private)
    return render(
        "welcome.html", words=words, links=links, renderer=DEFAULT_RENDERER, private=private, commands=listed
    )


def _start_rows(words: Words, links: Links) -> Rows:
    return [
        [button(f"▶️ {words('bot-play-now')}", Op.PLAY_NOW, "success", key=DEFAULT_RENDERER.game)],
        [button(f"📅 {words('daily')}", Op.DAILY)],
        [button(f"💌 {words('bot-invite')}", Op.OPEN_TABLE, key=DEFAULT_RENDERER.game)],
        [Button(text=f"👥 {words('bot-add-to-group')}", url=links.add_to_group)],
        *_other_games(words, DEFAULT_RENDERER.game, Op.PLAY_NOW),
    ]


def _other_games(words: Words, but: str, op: Op) -> Rows:
    others = (renderer for renderer in RENDERERS.values() if renderer.game != but)
    return [
        [button(f"{renderer.icon} {words(f'game-{renderer.game}')}", op, key=renderer.game)]
        for renderer in others
    ]

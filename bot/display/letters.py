"""Messages that belong to no table: greetings, help, rules, questions."""

from collections.abc import Iterable

from babel import Locale

from bot.display.links import Links
from bot.display.look import Look
from bot.display.posts import Button, Post, flow, render
from bot.display.taps import Op, Tap
from bot.games import FIRST, LOOKS
from core.text import LANGUAGES, Words, isolated

IN_PRIVATE = ("hand", "join", "stats", "rules", "language", "forget", "help")
IN_A_GROUP = ("join", "go", "board", "leave", "stop", "notify", "stats", "rules", "language", "help")


def commands(words: Words, private: bool) -> dict[str, str]:
    """Each with what it does, as in Telegram's menu."""
    games = {
        look.command: words("bot-command-game", game=words(f"game-{name}")) for name, look in LOOKS.items()
    }
    rest = IN_PRIVATE if private else IN_A_GROUP
    return games | {name: words(f"bot-command-{name}", private=int(private)) for name in rest}


def button(label: str, op: Op, key: str = "", room: str = "", style: str | None = None) -> Button:
    return Button(text=label, callback_data=Tap(op=op, room=room, key=key).pack(), style=style)


def line(text: str, *buttons: Button) -> Post:
    return Post(render("line.html", text=text), flow(buttons, most=2))


def no_table(words: Words, links: Links, private: bool) -> Post:
    return Post(
        render("line.html", text=words("bot-no-table"), command=links.command(FIRST.command, private))
    )


def welcome(words: Words, links: Links, private: bool) -> Post:
    shown = (*(look.command for look in LOOKS.values()), "rules", "language")
    listed = {name: about for name, about in commands(words, private).items() if name in shown}
    text = render("welcome.html", words=words, links=links, look=FIRST, private=private, commands=listed)
    invite = button(f"💌 {words('bot-invite')}", Op.OPEN_TABLE, FIRST.game)
    others = [
        [button(f"{look.icon} {words(f'game-{game}')}", Op.PLAY_NOW if private else Op.OPEN_TABLE, game)]
        for game, look in LOOKS.items()
        if look is not FIRST
    ]
    if not private:
        first = button(f"{FIRST.icon} {words('bot-open-game')}", Op.OPEN_TABLE, FIRST.game)
        return Post(text, [[first], *others])
    solo = button(f"▶️ {words('bot-play-now')}", Op.PLAY_NOW, FIRST.game, style="success")
    add = Button(text=f"👥 {words('bot-add-to-group')}", url=links.add_to_group)
    return Post(text, [[solo], [invite], [add], *others])


def guide(words: Words, links: Links, private: bool) -> Post:
    return Post(
        render("help.html", words=words, links=links, private=private, commands=commands(words, private))
    )


def rules(words: Words, links: Links, look: Look) -> Post:
    text = render(f"{look.folder}/rules.html", "rules.html", words=words, look=look)
    return Post(
        text,
        [[Button(text=words("bot-full-rules"), url=f"{links.site}/rules/{look.game}")]] if links.site else [],
    )


def languages(words: Words) -> Post:
    named = {code: str(Locale(code).display_name).capitalize() for code in LANGUAGES}
    return line(
        words("bot-which-language"), *(button(name, Op.LANGUAGE, code) for code, name in named.items())
    )


def call(words: Words, links: Links, code: str, people: Iterable[tuple[int | None, str]]) -> Post:
    """Mentions get through even where the group is muted."""
    text = render("call.html", words=words, people=[(chat, isolated(name)) for chat, name in people])
    return Post(text, [[Button(text=words("bot-join"), url=links.start("join", code))]])


def invitation(words: Words, links: Links, game: str, code: str) -> Post:
    text = words("bot-invitation", game=words(f"game-{game}"), code=code)
    return line(f"{LOOKS[game].icon} {text}", Button(text=words("bot-join"), url=links.start("join", code)))

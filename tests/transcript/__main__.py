"""Plays a seeded game of Sheriff in the stand-in for Telegram, and writes each chat as text and as HTML.

    python -m tests.transcript FOLDER --language ru --picture 40-70

It prints the game's figures. The same seed deals the same cards.
"""

import asyncio
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

from tests.transcript.entries import as_text, entries
from tests.transcript.figures import Figures
from tests.transcript.game import NAMES, Setup, play
from tests.transcript.pages import as_html, as_it_stood, save_picture
from tests.transcript.shared_chat import SharedChatFigures


def stretch(text):
    first, last = map(int, text.split("-"))
    return first, last


def read_arguments(words):
    parser = ArgumentParser(
        "python -m tests.transcript", description=__doc__, formatter_class=RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path, help="where to write group.txt, group.html, dm1.txt and so on")
    add("--seed", default=Setup.seed)
    add("--language", choices=list(NAMES), default=Setup.language)
    add(
        "--players",
        type=int,
        choices=range(3, 19),
        default=Setup.players,
        help="over 6 play at several tables",
    )
    add("--rounds", type=int, help="stop after this many rounds")
    add("--quiet", action="store_true", help="set the group's narration to quiet")
    add("--alone", action="store_true", help="play in the DM against computers")
    add("--picture", type=stretch, metavar="FIRST-LAST", help="save these entries as a PNG, with Chromium")
    add("--chat", help="the chat in the picture, such as dm2; by default the first")
    add("--unmarked", action="store_true", help="leave the entries' numbers and marks out of the picture")
    return parser.parse_args(words)


def main(words=None):
    given = read_arguments(words)
    game = play(Setup(given.seed, given.language, given.players, given.quiet, given.alone, given.rounds))
    chats = {"group": game.group} if game.group else {}
    chats |= {f"dm{seat + 1}": phone.person.dm for seat, phone in enumerate(game.phones)}
    given.folder.mkdir(parents=True, exist_ok=True)
    for name, chat in chats.items():
        found = entries(game, chat)
        (given.folder / f"{name}.txt").write_text(as_text(found), encoding="utf-8")
        new = [entry for entry in found if entry.kind in ("new", "typed")]
        (given.folder / f"{name}-new.txt").write_text(as_text(new), encoding="utf-8")
        (given.folder / f"{name}.html").write_text(as_html(chat.title, found), encoding="utf-8")
        if given.picture and name == (given.chat or next(iter(chats))):
            html = as_html(chat.title, as_it_stood(found, *given.picture), marked=not given.unmarked)
            asyncio.run(save_picture(html, given.folder / f"{name}.png"))
    print((Figures if len(game.tables) == 1 else SharedChatFigures)(game).report())


if __name__ == "__main__":
    main()

"""Talk stays on a board for as long as its round, lobby or ending lasts."""

import pytest
from msgspec.structs import replace

from bot.games import RENDERERS
from bot.render.boards import board
from bot.render.context import RenderContext
from bot.render.links import Links
from core.rooms.model.change import Change
from core.rooms.model.options import read_options
from core.rooms.model.room import Room
from core.rooms.rules import chat, match, membership, seating
from core.rooms.views.screens import Screens
from core.text import words_in

LINKS = Links("nottingham_bot", None, has_main_app=False)


def after(room, action, *arguments):
    change = Change(room, 1e9)
    action(change, *arguments)
    return change.room


def text_of(room):
    words = words_in("en")
    context = RenderContext(Screens(room, 1e9).of(None, words), words, LINKS)
    return board(RENDERERS[room.game_name], context).text


@pytest.mark.parametrize("game", ["sheriff", "gnomes"])
def test_talk_leaves_the_board_with_its_round(game):
    room = Room(code="K7QMXP", game_name=game, seed="talk", options={})
    room = replace(room, options=read_options(room.game, {}))
    for person, name in enumerate(("Ann", "Bob", "Cy"), 1):
        room = after(room, membership.join, person, name, True)

    room = after(room, chat.say, 1, "in the lobby")
    assert "in the lobby" in text_of(room)
    room = after(after(room, match.start), chat.say, 1, "in round one")
    assert "in the lobby" not in text_of(room)
    while room.round == 1:
        assert "in round one" in text_of(room)
        room = after(room, match.time_out)
    assert "in round one" not in text_of(room)

    room = after(after(room, match.stop), chat.say, 1, "afterwards")
    room = after(room, seating.reopen)
    assert "afterwards" not in text_of(room)
    assert len(Screens(room, 1e9).of(None, words_in("en")).chat) == 3

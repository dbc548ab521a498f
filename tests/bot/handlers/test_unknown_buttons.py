"""Buttons that are garbled, or that another version of the bot has sent."""

import pytest

from bot.render.taps import Op, Tap, read_tap
from tests.bot.dm_player import panel_of

UNKNOWN = ("garbled", "n:z:K7QMXP::0::0", "n:p:K7QMXP::0::0:more", "n:i::chess:0::0")


@pytest.mark.parametrize("in_group", [False, True], ids=["panel", "board"])
async def test_an_unknown_button_brings_the_current_message_and_changes_no_table(evening, in_group):
    ann, _ = await evening.lobby(2)
    chat, before = evening.group if in_group else ann.dm, await evening.room()
    for data in UNKNOWN:
        tapped = chat.last
        answer = await ann.forge(data, tapped)
        await evening.quiet()
        assert "no longer on offer" in answer.text
        assert chat.last is not tapped
        assert "2 of 18" in chat.last.text
    assert await evening.room() == before

    await evening.press(ann, chat.last.button("Start"))
    assert (await evening.room()).status == "playing"


async def test_an_unknown_button_where_there_is_no_table_is_only_answered(evening):
    ann, _ = await evening.gather(2)
    await evening.send(ann, "/start")
    for chat in (ann.dm, evening.group):
        last = chat.last
        assert "no longer on offer" in (await ann.forge("garbled", last)).text
        await evening.quiet()
        assert chat.last is last


def test_the_buttons_of_the_released_version_keep_their_meaning():
    released = {
        "p": Op.PLAY,
        "o": Op.OPEN,
        "t": Op.TICK,
        "u": Op.UNTICK,
        "s": Op.SET,
        "r": Op.SCROLL,
        "d": Op.SUBMIT,
        "g": Op.PAGE,
        "a": Op.ACT,
        "h": Op.PEEK,
        "m": Op.SETTINGS,
        "b": Op.GUESS,
        "e": Op.RECAP,
        "v": Op.RECAP_PAGE,
        "f": Op.FORGET,
        "x": Op.STOP,
        "k": Op.DISMISS,
        "l": Op.LANGUAGE,
        "i": Op.RULES,
        "c": Op.NOTIFY,
        "1": Op.PLAY_NOW,
        "2": Op.OPEN_TABLE,
    }
    for letter, op in released.items():
        expected = Tap(op=op, room="K7QMXP", key="1.4.pack.0", field=2, mark="9f", number=3)
        assert read_tap(f"n:{letter}:K7QMXP:1.4.pack.0:2:9f:3") == expected


async def test_a_button_that_opens_a_form_which_has_no_editor_leaves_the_panel_working(evening):
    ann, _ = await evening.lobby(2)
    on_panel = Tap.unpack(panel_of(ann).button("Start").data).model_copy(update={"op": Op.OPEN})
    on_board = Tap.unpack(evening.group.button("Start").data).model_copy(update={"mark": "0"})
    for count, (tap, chat) in enumerate([(on_panel, ann.dm), (on_board, evening.group)], 3):
        await ann.forge(tap.pack(), chat.last)
        await evening.as_host("add_computer")
        assert f"{count} of 18" in panel_of(ann).text

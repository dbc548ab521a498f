"""Words that are typed into a deed's editor in the private chat outlast the turn."""

import pytest

from bot.render.taps import Op, read_tap
from core.games.gnomes.model.events import Narrated
from core.rooms.rules import match
from tests.bot.dm_player import panel_of
from tests.core.games.gnomes.table import cafe, order

LINE = "I ask the <b> boar nicely"


@pytest.fixture
async def ann(evening, meeting):
    """She is at the editor of a forage, in its field for words."""
    await meeting.open()
    await meeting.rig(cafe=cafe(), order=order("sweet salty"))
    await evening.press(meeting.players[0], "Other finds")
    await evening.press(meeting.players[0], "How do you go about it?")
    return meeting.players[0]


async def told(evening):
    return [
        (each.question.topic, each.line)
        for each in (await evening.state()).story
        if isinstance(each, Narrated)
    ]


async def test_a_line_that_is_not_submitted_in_time_becomes_the_deeds_answer(evening, meeting, ann):
    await evening.send(ann, LINE)
    assert await told(evening) == []
    await meeting.change(match.time_out)
    assert await told(evening) == [("forage", LINE)]


async def test_a_line_that_arrives_just_too_late_is_the_answer_and_the_next_is_talk(evening, meeting, ann):
    await meeting.change(match.time_out)
    await evening.send(ann, LINE)
    await evening.send(ann, "Who is getting pizza?")
    assert await told(evening) == [("forage", LINE)]


async def test_a_line_for_a_deed_that_was_not_done_goes_to_the_chat(evening, meeting, ann):
    await evening.send(ann, LINE)
    await evening.press(ann, "Skip the turn", meeting.group)
    assert await told(evening) == []
    assert f"💬 Ann: {LINE}" in meeting.board.text


async def test_a_line_that_is_submitted_is_told_once(evening, meeting, ann):
    await evening.send(ann, LINE)
    await evening.press(
        ann, next(each for each in panel_of(ann).buttons if each.data and read_tap(each.data).op is Op.SUBMIT)
    )
    assert await told(evening) == [("forage", LINE)]
    assert "💬" not in meeting.board.text

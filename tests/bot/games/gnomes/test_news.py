"""What a group and its players are told of deeds and rolls."""

import pytest
from msgspec.structs import replace

from bot.games.gnomes.news import paragraphs
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import Forage, Roll
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.state import Evil
from tests.transcript.meeting import play


async def open_a_short_roll(meeting):
    """Ann rolls no success, and has no four for her nickname, so only Bob and Cy can mend it."""
    moment = (await meeting.view()).moment + 1
    await meeting.rig(phase="roll", moment=moment, roll=Roll(0, Forage(None, None), (1, 2), 0))


def new_in(chat, since):
    return [message for what, message in chat.log[since:] if not what]


async def test_each_deed_is_a_message_that_names_the_gnome_whoever_plays_it(evening, meeting):
    await meeting.open(1)
    gnomes = (await meeting.view()).gnomes
    await meeting.rig(gnomes=tuple(replace(each, nickname=Name(0, "<Mole>")) for each in gnomes))
    while (await meeting.view()).round == 1:
        await meeting.step()

    deeds = [each.text for each in meeting.notices if "“<Mole>” (" in each.text]
    for role, text in zip(("Forager", "Tinkerer", "Brewer"), deeds, strict=False):
        assert f"{role} “<Mole>” (" in text
    assert len(deeds) >= len(gnomes)
    assert all(text.count("“<Mole>” (") == 1 for text in deeds)


async def test_a_roll_that_allies_could_mend_mentions_them_in_one_new_message(evening, meeting):
    await meeting.open()
    _, bob, cy = meeting.players
    before = len(meeting.group.log)
    await open_a_short_roll(meeting)
    await evening.press(bob, "Stay out", meeting.group)

    (call,) = new_in(meeting.group, before)
    assert set(call.alerted) == {bob.id, cy.id}
    assert "Bob, Cy, a die of yours could save this roll." in call.text


@pytest.mark.parametrize("options", [{"seconds": 43200}, {"narration": "quiet"}])
async def test_allies_are_called_in_private_in_a_slow_game_and_in_a_quiet_group(meeting, options):
    await meeting.open(options=options)
    allies = {each.dm: len(each.dm.log) for each in meeting.players[1:]}
    before = len(meeting.group.log)
    await open_a_short_roll(meeting)

    for dm, since in allies.items():
        (call,) = new_in(dm, since)
        assert "Will you help?" in call.text
        assert not call.silent
    assert bool(new_in(meeting.group, before)) == ("narration" not in options)


@pytest.mark.parametrize("narration", ["lively", "quiet"])
async def test_words_that_are_taken_back_leave_the_message_that_quoted_them(evening, meeting, narration):
    await meeting.open(options={"narration": narration})
    ann, *others = meeting.players
    await evening.press(ann, "Skip the turn", meeting.group)
    await evening.press(ann, "✍️")
    await evening.send(ann, "Counting moles")
    for player in others:
        await evening.press(player, "Skip the turn", meeting.group)
    (quoting,) = (each for each in meeting.notices if "Counting moles" in each.text)

    await evening.restart()
    await evening.press(ann, "Take my words back", meeting.group)
    assert not any("Counting moles" in each.text for each in meeting.group.messages)
    assert "Bob" in meeting.group.by_id[quoting.id].text


async def test_a_crowded_board_keeps_to_16_lines_and_shows_the_latest_talk(evening, meeting):
    await meeting.open()
    await meeting.rig(evils=(Evil("earth_elephant"),))
    await evening.press(meeting.players[0], "Find:", meeting.group)
    for line in ("one", "two", "three"):
        await meeting.reply(meeting.players[1], line)

    assert len(meeting.board.text.splitlines()) <= 16
    assert "Bob: three" in meeting.board.text


@pytest.mark.long
@pytest.mark.parametrize("people", [1, 3])
def test_at_a_human_pace_the_group_stays_within_its_budget_and_the_board_keeps_up(people):
    meeting = play("ru", people)
    assert len(meeting.messages) >= len(meeting.deeds)
    assert not meeting.telegram.floods
    assert meeting.tallest_board <= 16
    assert max(seconds for phase, seconds in meeting.waits if phase == "roll") < 10


def test_a_late_answer_does_not_come_between_a_roll_and_its_result():
    rolled, settled = e.Rolled(0, Forage(None, None), (5, 6)), e.RollSettled(0, "forage", (5, 6), 2, 0)
    late, own = e.Narrated(1, "About the last deed"), e.Narrated(0, "About this one")
    assert list(paragraphs([rolled, late, settled, own])) == [[late], [rolled, settled, own]]


async def test_the_lobby_of_three_fits_in_15_lines_and_a_turn_is_not_named_after_one_plan(evening, meeting):
    await meeting.open(start=False)
    assert "Ann (runs the game), Bob, Cy\n" in meeting.board.text
    assert len(meeting.board.text.splitlines()) <= 15

    await evening.press(meeting.players[0], "▶️", meeting.group)
    assert meeting.players[0].dm.last.text.startswith("Your move · Dungeons")

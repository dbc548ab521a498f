from random import Random

import pytest

from bot.render.taps import Op, Tap
from core.games.gnomes.model.attempts import Forage, Roll
from core.games.gnomes.model.events import Narrated
from core.games.gnomes.model.state import Evil
from core.games.gnomes.model.story import in_reading_order
from core.games.gnomes.model.tables import LINE_LENGTH
from core.text import LANGUAGES
from tests.bot.dm_player import panel_of
from tests.core.games.gnomes.table import cafe, cup, order


async def test_the_board_shows_the_plans_with_their_risks_and_a_hint_is_no_move(evening, meeting):
    await meeting.open()
    await meeting.rig(cafe=cafe(), order=order("sweet salty"), evils=(Evil("earth_elephant"),))

    assert set(meeting.board.labels[:2]) == {"🎒 Find: languid cave, nuts", "💨 Let off steam: dice 2 → 5"}
    for part in ("The order still needs: sweet.", "11% it goes well, 89% it falls short, 0% an evil wakes"):
        assert part in meeting.board.text
    version = (await evening.room()).version
    assert "languid cave" in (await evening.press(meeting.players[0], "Hint", meeting.group)).text
    assert (await evening.room()).version == version


async def test_the_rollers_buttons_keep_their_places_once_one_is_spent(evening, meeting):
    await meeting.open()
    await meeting.rig(phase="roll", roll=Roll(0, Forage(None, None), (4, 1), 0))
    before = meeting.board.labels
    await evening.press(meeting.players[0], meeting.board.buttons[1])
    assert (len(meeting.board.labels), meeting.board.labels[1]) == (len(before), "Nickname")


async def test_a_turn_is_only_for_its_own_gnome_but_anyone_may_sell(evening, meeting):
    await meeting.open()
    _, bob, _ = meeting.players
    await meeting.rig(order=order("hot salty"), cup=cup("hot salty"))

    assert "another player" in (await evening.press(bob, "Skip the turn", meeting.group)).text
    await evening.press(bob, "Sell the cup", meeting.group)
    assert "Bob carries the cup out" in meeting.board.text


async def test_a_recipe_of_ones_own_is_built_in_the_dm_which_says_what_it_lacks(evening, meeting):
    await meeting.open()
    *_, cy = meeting.players
    await meeting.rig(cafe=cafe("barbarica cave"), order=order("sweet salty"))
    for player in meeting.players[:2]:
        await evening.press(player, "Skip the turn", meeting.group)

    await evening.press(cy, "Own recipe", meeting.group)
    await evening.press(cy, "Barbarica")
    assert "In the cup: hot, sour, salty. The order still needs: sweet." in panel_of(cy).text
    for label in ("Other sources", "Languid cave", "Brew the order"):
        await evening.press(cy, label)
    assert (await meeting.view()).roll.attempt.recipe.sources == ("barbarica", "cave")


async def test_only_a_reply_to_the_question_is_story_and_it_can_be_taken_back(evening, meeting):
    await meeting.open()
    ann, bob, _ = meeting.players
    await evening.press(ann, "Skip the turn", meeting.group)
    question = meeting.notices[-1]
    await evening.press(bob, "Skip the turn", meeting.group)
    await meeting.reply(ann, "Who is getting pizza?")
    await meeting.reply(bob, "Not my question", question)
    await evening.send(ann, "Just talk")
    await meeting.reply(ann, "Guarding the <b> & boot", question)

    async def story():
        told = in_reading_order((await evening.room()).state.story)
        return [(each.seat, each.line or each.answer) for each in told if isinstance(each, Narrated)]

    assert "💬 Ann: Who is getting pizza?" in meeting.board.text
    await evening.press(bob, "2️⃣", meeting.group)
    assert await story() == [(0, "Guarding the <b> & boot"), (1, 1)]
    await evening.press(ann, "Take my words back")
    await meeting.reply(ann, "3", question)
    assert await story() == [(0, 2), (1, 1)]


async def test_a_role_and_a_nickname_are_chosen_in_the_lobby(evening, meeting):
    await meeting.open(start=False)
    ann, *_ = meeting.players
    await evening.press(ann, "Brewer", meeting.group)
    await evening.press(ann, "Nickname", meeting.group)
    await evening.send(ann, "<Mole>")
    assert "Brewer “<Mole>”: Ann" in meeting.board.text

    await evening.press(ann, "▶️", meeting.group)
    room = await evening.room()
    assert (room.seats[2].name, room.state.gnome("brewer").nickname.typed) == ("Ann", "<Mole>")


async def test_a_player_in_a_group_is_called_to_the_dm_for_a_turn_and_not_for_every_roll(meeting):
    await meeting.open()
    await meeting.reach("roll")
    view = await meeting.view()
    ally = meeting.players[view.awaited[-1]]

    assert view.awaited[-1] != view.roll.seat
    assert "Will you help?" in panel_of(ally).text
    assert "Your move" not in panel_of(ally).text


async def test_a_roll_is_on_the_board_at_once_though_talk_has_spent_its_budget(evening, meeting):
    await meeting.open()
    await meeting.rig(cafe=cafe(), order=order("sweet salty"))
    # A board's next edit is now an hour away, and a chat's own limit is no hindrance.
    evening.set_timing(board_gap=3600 / evening.timing.budget_second)
    await evening.restart()
    await evening.quiet()
    for line in ("one", "two", "three"):
        await meeting.reply(meeting.players[1], line)
    meeting.players[1].reply(meeting.board, "four")
    await meeting.players[0].dm.shows("four")
    assert "four" not in meeting.board.text

    await meeting.players[0].press(next(each for each in meeting.board.buttons if "Find:" in each.label))
    await meeting.group.shows("can still mend it")


async def test_the_rules_in_chat_are_the_cafes_while_its_table_is_open(evening, meeting):
    await meeting.open()
    await evening.send(meeting.players[0], "/rules", meeting.group)
    assert "Two successes are best" in meeting.group.last.text


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_rush_of_random_moves_is_drawn_in_every_phase_and_its_story_keeps_its_markup(
    evening, meeting, language
):
    await meeting.open(5, {"scenario": "rush"}, language=language)
    rng = Random(3)
    while (view := await meeting.view()).phase != "over":
        player = meeting.players[rng.choice(view.awaited)]
        moves = [b for b in panel_of(player).buttons if b.data and Tap.unpack(b.data).op is Op.PLAY]
        assert not (await evening.press(player, rng.choice(moves))).text
        if rng.random() < 0.1:
            await meeting.reply(player, "ж" * LINE_LENGTH, meeting.notices[-1] if meeting.notices else None)

    assert "<b>" in meeting.board.html

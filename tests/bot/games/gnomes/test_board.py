from random import Random

import pytest

from bot.render.taps import Op, Tap
from core.games.gnomes.model.state import Evil
from core.games.gnomes.model.tables import LINE_LENGTH
from core.text import LANGUAGES
from tests.bot.dm_player import panel_of
from tests.core.games.gnomes.table import cafe, cup, order


async def test_the_board_shows_the_suggested_action_with_the_odds_of_each_result(meeting):
    await meeting.open()
    await meeting.rig(cafe=cafe(), order=order("sweet salty"), evils=(Evil("earth_elephant"),))

    assert meeting.board.labels[0] == "🎒 Find: languid cave, nuts"
    assert "⚔️ Fight the Earth Elephant" in meeting.board.labels
    for part in ("The order still needs: sweet.", "2 · 11% · the source, the ingredient and 6 materials"):
        assert part in meeting.board.text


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


async def test_a_reply_tells_the_last_deed_and_never_names_a_coffee(meeting):
    await meeting.open()
    await meeting.reach("break")
    ann, *_ = meeting.players
    await meeting.reply(ann, "It was mostly luck")
    await meeting.reply(ann, "Tea, anyone?")

    assert "🗣 Ann: “It was mostly luck”" in meeting.board.text
    assert "💬 Ann: Tea, anyone?" in meeting.board.text
    assert not (await meeting.view()).menu[0].name.typed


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

    await meeting.players[0].press(meeting.board.buttons[0])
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
            await meeting.reply(player, "ж" * LINE_LENGTH)

    assert "<b>" in meeting.board.html

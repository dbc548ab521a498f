"""When a player is called to move, and reminded."""

import pytest

from bot.games.sheriff.narration.verdicts import ICONS
from tests.bot.dm_player import panel_of


async def test_whoever_is_awaited_is_called_again_when_a_pause_ends(evening):
    ann, *_ = await evening.game(3)
    await evening.reach("packing")
    merchant = next(player for player in (await evening.cast())[1] if player is not ann)
    for label in ("Menu", "Pause"):
        await evening.press(ann, label)
    merchant.dm.counts.reset()
    await evening.press(ann, "Resume")
    assert merchant.dm.counts.messages == 1


async def test_the_board_names_the_last_to_seal_and_only_they_are_nudged_once(evening):
    players = await evening.game(5)
    await evening.reach("packing")
    _, (*quick, slow) = await evening.cast()
    for merchant in quick:
        await evening.press(merchant, "💡")
    assert f"Still packing: {slow.name}." in evening.group.last.text
    for chat in (evening.group, *(player.dm for player in players)):
        chat.counts.reset()

    await evening.pass_time((await evening.room()).deadline - evening.clock() - 14)
    await evening.pass_time(2)
    assert [player for player in players if player.dm.counts.messages] == [slow]
    assert (slow.dm.counts.messages, evening.group.counts.messages, evening.group.counts.edits) == (1, 0, 0)
    assert "The table is waiting for you" in panel_of(slow).text


async def test_a_slow_game_brings_one_reminder_a_turn(evening):
    await evening.game(3, {"seconds": 8 * 3600})
    sheriff, _ = await evening.cast()
    await evening.pass_time(3 * 3600)
    assert "⏰" not in sheriff.dm.text

    await evening.pass_time(3600)
    assert "⏰" in sheriff.dm.text
    await evening.pass_time(3600)
    assert sum("⏰" in message.text and not message.edits for message in sheriff.dm.history) == 1


async def test_a_reminder_needs_no_move_to_set_it_off(evening):
    evening.set_timing(untimed_reminder_seconds=0.3, active_player_seconds=0)
    await evening.game(3, {"seconds": 0})
    sheriff, _ = await evening.cast()
    await sheriff.dm.shows("⏰")


@pytest.mark.parametrize("seconds", [300, 3600])
async def test_only_a_slow_games_turn_says_what_happened_since_the_players_last_move(evening, seconds):
    await evening.game(3, {"seconds": seconds})
    await evening.play_until("inspection")
    _, (merchant, _) = await evening.cast()
    await evening.play_until("market")
    await evening.restart()
    await evening.play_until("packing")

    # The first merchant is the next sheriff, whose call to open the market follows the gate.
    calls = [each.text for each in merchant.dm.history if not each.edits and "Round 2" in each.text]
    since = calls[0].partition("Since your last move\n")[2]
    assert bool(since) == (seconds == 3600)
    assert "sealed" not in since


async def test_a_slow_games_sheriff_is_not_told_again_of_their_own_last_verdict(evening):
    await evening.game(3, {"seconds": 3600})
    await evening.reach("inspection")
    sheriff, (merchant, _) = await evening.cast()
    await evening.play_until("packing")

    def told_a_verdict(player):
        return any(
            icon in message.text.partition("Since your last move\n")[2]
            for message in player.dm.history
            for icon in ICONS.values()
        )

    assert (told_a_verdict(merchant), told_a_verdict(sheriff)) == (True, False)

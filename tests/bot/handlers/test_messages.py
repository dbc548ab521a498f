"""Typed messages that come late, twice, or in reply to something that has gone."""

import pytest

from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on
from tests.bot.games.gnomes.meeting import Meeting

LATE = "reached me late"


async def lines(evening):
    room = await evening.room()
    history = await evening.rooms.history(room, None, 0)
    return [event.text for _, event in history.events if event.type == "said"]


@pytest.mark.parametrize("in_group", [True, False])
async def test_old_commands_change_nothing_and_their_sender_is_told_once(evening, in_group):
    ann, _ = await evening.lobby(2)
    place, before = evening.group if in_group else ann.dm, await evening.room()
    await evening.close()
    for command in ("go", "go", "leave", "stop", "gnomes", "new", "start join_ABCDEF", "rules"):
        ann.command(command, place)
    evening.clock.lose(7 * 3600)
    await evening.serve()
    await evening.quiet()

    room = await evening.room()
    assert (room.status, room.members) == ("lobby", before.members)
    assert len(await evening.rooms.of(room.host)) == 1
    assert place.text.count(LATE) == 1
    assert "bag" in place.last.text
    await evening.send(ann, "/go", place)
    assert (await evening.room()).status == "playing"


async def test_a_command_that_waited_through_a_short_restart_is_carried_out(evening):
    ann, _ = await evening.lobby(2)
    await evening.close()
    ann.command("go", evening.group)
    evening.clock.lose(30)
    await evening.serve()
    await evening.quiet()
    assert (await evening.room()).status == "playing"


async def test_a_server_whose_clock_runs_ahead_of_telegrams_still_takes_commands(evening, telegram):
    telegram.updates.date = lambda: evening.clock() - 3600
    await evening.game(3)
    assert LATE not in evening.group.text


async def test_an_old_number_names_no_price_and_an_old_code_joins_no_table(evening, telegram):
    await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, _) = await evening.cast()
    await evening.press(sheriff, f"Ask {merchant.name} to pay")
    await evening.close()
    sheriff.send("7")
    (zed := telegram.person("Zed")).send(evening.code)
    evening.clock.lose(3600)
    await evening.serve()
    await evening.quiet()
    assert await lines(evening) == ["7"]
    assert len((await evening.room()).members) == 3
    assert LATE in zed.dm.text


@pytest.mark.parametrize(("seconds_apart", "kept"), [(120, 35), (0, 30)])
async def test_lines_delivered_together_are_a_flood_only_if_they_were_typed_together(
    evening, seconds_apart, kept
):
    await evening.serve(rate_limits=True)
    ann, *_ = await evening.lobby(1)
    await evening.close()
    for number in range(35):
        ann.send(f"line {number}")
        evening.clock.lose(seconds_apart)
    await evening.serve()
    await evening.quiet()
    assert await lines(evening) == [f"line {number}" for number in range(kept)]


async def test_equal_lines_both_count_and_those_delivered_again_after_a_crash_do_not(evening, telegram):
    ann, *_ = await evening.lobby(1)
    updates = []
    for text in ("ha", "ha", "ho"):
        await evening.send(ann, text)
        updates.append(telegram.updates.last)
    await evening.close()
    for update in updates:
        telegram.updates.push("message", update.payload)
    await evening.serve()
    await evening.quiet()
    assert await lines(evening) == ["ha", "ha", "ho"]


async def test_a_tale_delivered_again_is_not_also_said_as_chat(evening, telegram):
    meeting = await Meeting(evening).open()
    await meeting.reach("turn")
    player = await meeting.step()
    await meeting.reach("turn")
    await meeting.reply(player, "It was dark", meeting.notices[-1])
    told = await evening.room()
    assert not told.chat
    telegram.updates.push("message", telegram.updates.last.payload)
    await evening.quiet()
    assert await evening.room() == told


async def test_a_reply_to_a_board_that_was_just_replaced_is_said(evening):
    evening.set_timing(replaced_board_seconds=500)
    ann, bob = await evening.lobby(2)
    old = evening.group.last
    ann.command("go", evening.group)
    await evening.group.shows("Round 1")
    await ann.press("Menu")
    bob.reply(old, "wait for me")
    await evening.group.shows("Bob: wait for me")
    await evening.close()
    assert old.deleted


async def test_a_reply_to_a_panel_that_was_just_replaced_goes_to_its_own_table(evening):
    ann, *_ = await evening.lobby(1)
    first = panel_of(ann)
    await evening.send(ann, "/gnomes")
    assert code_on(panel_of(ann)) != evening.code
    for text in ("one", "two"):
        ann.reply(first, text)
    ann.command("gnomes")
    ann.reply(first, "three")
    await evening.quiet()
    assert await lines(evening) == ["one", "two", "three"]


async def test_join_during_a_game_is_answered_in_the_group_and_leads_to_the_dm(evening, telegram):
    await evening.game(3)
    (zed := telegram.person("Zed")).join(evening.group)
    await evening.send(zed, "/join", evening.group)
    assert "you are watching for now" in evening.group.last.text
    await evening.press(zed, "Open the private chat", evening.group)
    assert "You are watching" in panel_of(zed).text


async def test_join_from_a_seated_player_with_a_shut_dm_is_answered_in_the_group(evening):
    _, bob, _ = await evening.game(3)
    bob.block()
    await evening.quiet()
    await evening.send(bob, "/join", evening.group)
    assert "you have a seat" in evening.group.last.text

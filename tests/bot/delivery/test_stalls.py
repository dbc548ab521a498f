"""Floods, restarts, timers and people who walk away."""

import asyncio
import math

import pytest

from bot.delivery import plan
from tests.bot.dm_player import panel_of, play_to_the_end
from tests.bot.evening import NAMES, code_on
from tests.support.waiting import until


async def test_a_rush_of_joins_in_a_flood_wait_fills_the_seats_and_costs_one_edit(evening, telegram):
    ann, *others = await evening.gather(9, names=(*NAMES, "Gus", "Hal", "Ivy"))
    await evening.send(ann, "/start")
    await evening.send(ann, "/new", evening.group)
    lobby = evening.group.last
    evening.code = code_on(lobby)
    evening.group.counts.reset()

    telegram.faults.flood_wait(30, evening.group)
    for person in others:
        await person.press("Join", lobby)
    for person in others:
        await person.dm.shows("6 of 6")
    await evening.group.until(lambda: evening.group.counts.floods)
    assert "1 of 6" in lobby.text
    telegram.skip(30)
    await evening.pass_time(0)

    assert sum(bool(person.dm.find("All 6 seats are taken")) for person in others) == 3
    assert (evening.group.counts.floods, evening.group.counts.edits) == (1, 1)
    assert "6 of 6" in lobby.text
    assert "Watching: 3" in lobby.text


async def test_a_rematch_that_outruns_the_board_does_not_cost_the_group_its_result(evening, telegram):
    players = await evening.game(3)
    with telegram.faults.slow(evening.group):
        await asyncio.gather(*map(play_to_the_end, players))
        await players[0].press("Rematch")
    await evening.quiet()

    *stories, result, board = evening.group.messages[1:]
    assert (len(stories), "Final score" in result.text, "Round 1 of 3" in board.text) == (3, True, True)


async def test_whoever_is_awaited_is_called_again_when_a_pause_ends(evening):
    ann, *_ = await evening.game(3)
    await evening.reach("packing")
    merchant = next(player for player in (await evening.cast())[1] if player is not ann)
    for label in ("Menu", "Pause"):
        await evening.press(ann, label)
    merchant.dm.counts.reset()
    await evening.press(ann, "Resume")
    assert merchant.dm.counts.messages == 1


async def test_a_throttled_group_delays_no_panel_and_no_other_group(evening, telegram):
    ann, *_ = await evening.game(3)
    with telegram.faults.slow(evening.group) as held:
        ann.command("stop", evening.group)
        evening.players[1].command("stop", evening.group)
        await telegram.until(lambda: held.struck)
        delivery = telegram.group("Office", ann)
        ann.command("new", delivery)
        await delivery.shows("1. Ann · host")
        sheriff, (merchant, _) = await evening.cast()
        await sheriff.press(f"{merchant.name} starts")
        await merchant.dm.shows("Your turn at the market")


@pytest.mark.parametrize("phase", ["market", "packing", "declaring", "inspection", "debt"])
async def test_a_server_that_returns_after_ten_minutes_has_the_same_game_and_time(evening, phase):
    players = await evening.game(3)
    sheriff, (merchant, other) = await evening.cast()
    if phase != "market":
        await evening.reach("packing")
        await evening.rig(merchant, hand=["silk"], stall=["apples", "cheese", "chickens"], coins=1)
        await evening.reach("inspection" if phase == "debt" else phase)
    if phase in ("inspection", "debt"):
        await evening.press(other, "7🪙")
    if phase == "debt":
        await evening.press(sheriff, f"🔍 {merchant.name}")
    state, panels = await evening.state(), [panel_of(player) for player in players]
    labels, board = [panel.labels for panel in panels], evening.group.last

    await evening.close()
    evening.clock.lose(600)
    await evening.serve()
    deadline = (await evening.room()).deadline
    await evening.group.until(lambda: f'unix="{int(deadline)}"' in board.html)
    await evening.quiet()

    assert (state.phase, await evening.state()) == (phase, state)
    assert deadline - evening.clock() > 45
    assert [panel_of(player) for player in players] == panels
    assert [panel.labels for panel in panels] == labels
    await evening.step()


@pytest.mark.on_both_databases
async def test_a_proof_and_a_half_ticked_bag_outlive_a_restart(evening, telegram):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (liar, _) = await evening.cast()
    await evening.rig(liar, hand=["apples", "mead"])
    await evening.press(liar, "Mead")
    await evening.close()
    await evening.serve()
    await evening.press(liar, "Seal 1🍯")
    await evening.reach("inspection")
    for label in ("Other offer", "Promised", "Silk", "Offer 1 silk"):
        await evening.press(liar, label)

    outage = telegram.faults.network_failure("sendMessage", times=math.inf)
    await sheriff.press("🤝")
    await telegram.until(lambda: outage.struck)
    await evening.close()
    outage.end()
    await evening.serve()

    await sheriff.dm.shows("promised you 1 silk, but the bag held 1 mead")
    await evening.quiet()
    assert sheriff.dm.text.count("A false promise") == 1
    assert sheriff.dm.last is panel_of(sheriff)


@pytest.mark.parametrize("fault", ["network_failure", "server_error"])
async def test_a_proof_whose_sending_fails_is_sent_again(evening, telegram, fault):
    sheriff, liar, _ = await evening.promise_falsely()
    failure = getattr(telegram.faults, fault)("sendMessage", chat=liar.dm)
    await evening.press(sheriff, "🤝")
    assert (failure.struck, liar.dm.text.count("🤫")) == (1, 1)


@pytest.mark.parametrize("again", ["rematch", "reopen"])
async def test_a_proof_outlives_the_next_game_and_a_restart_and_goes_to_nobody_else(evening, again):
    sheriff, liar, third = await evening.promise_falsely()
    liar.block()
    third.block()
    await evening.press(sheriff, "🤝")
    await evening.as_host("stop")
    await evening.as_host(again)
    await evening.close()
    await evening.serve()

    await evening.send(liar, "/hand")
    await evening.send(third, "/hand")
    assert "🤫" not in third.dm.text
    assert liar.dm.text.count("Promised: 1 silk. In the bag: 1 mead.") == 1
    assert liar.dm.last is panel_of(liar)
    assert sheriff.dm.text.count("🤫") == 1


async def test_a_restart_with_nothing_lacking_sends_nothing(evening, telegram):
    await evening.game(3, {"seconds": 0})
    await evening.reach("packing")
    await evening.close()
    before = telegram.calls["sendMessage"], telegram.calls["editMessageText"]

    await evening.serve()
    await evening.pass_time(0)
    assert (telegram.calls["sendMessage"], telegram.calls["editMessageText"]) == before


@pytest.mark.parametrize(("days", "loaded"), [(1, True), (4, False)])
async def test_a_restart_leaves_a_long_forgotten_table_alone_until_it_is_touched(evening, days, loaded):
    ann, *_ = await evening.game(3)
    await evening.as_host("pause")
    await evening.close()
    evening.clock.skip(days * 24 * 3600)
    await evening.serve()
    await evening.send(evening.telegram.person("Zed"), "/help")
    await until(lambda: (evening.code in evening.rooms.live) == loaded)

    await evening.press(ann, "Resume")
    assert "paused" not in evening.group.last.text


async def test_a_table_that_everyone_left_pauses_and_a_group_admin_can_stop_it(evening, telegram):
    await evening.game(3)
    (admin := telegram.person("Admin")).join(evening.group)
    (bystander := telegram.person("Zed")).join(evening.group)
    evening.group.promote(admin)
    while (room := await evening.room()).status == "playing":
        await evening.pass_time(max(room.wake_at - evening.clock(), 0) + 0.01)
    assert room.state.round <= 2
    assert "Paused until someone comes back" in evening.group.last.text

    await evening.send(bystander, "/stop", evening.group)
    assert "Only the host or a group admin" in evening.group.last.text
    await evening.send(admin, "/stop", evening.group)
    assert "Only the host" in (await evening.press(bystander, "Stop the game", evening.group)).text
    await evening.press(admin, "Stop the game", evening.group)
    assert "stopped, with no score" in evening.group.last.text


async def test_a_table_that_has_expired_leaves_the_group_free_for_a_new_one(evening):
    ann, *_ = await evening.lobby(3)
    await evening.configure("royal", True)
    old, old_panel = evening.group.last, panel_of(ann)
    await evening.expire(days=3)

    assert (await evening.press(ann, "Start", old)).text
    assert "no table with that code" in (await evening.press(ann, "Start", old_panel)).text
    await evening.send(ann, "/new", evening.group)
    assert code_on(evening.group.last) != evening.code


async def test_what_the_timer_packed_is_told_to_its_owner_alone(evening):
    await evening.game(3)
    await evening.reach("packing")
    _, (late, prompt) = await evening.cast()
    await evening.rig(late, hand=["chickens", "chickens", "silk"])
    await evening.press(prompt, "💡")
    await evening.run_out()

    assert "your bag was packed for you: 2 chickens" in panel_of(late).text
    for chat in (evening.group, *(player.dm for player in evening.players if player is not late)):
        assert not any("Time ran out" in message.text for message in chat.history)


async def test_the_group_is_told_when_bags_pass_because_time_ran_out(evening):
    await evening.game(3)
    await evening.reach("inspection")
    await evening.run_out()

    assert evening.group.messages[-2].text.count("Time is up") == 2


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
    await evening.pass_time(5 * 3600)
    assert "⏰" not in sheriff.dm.text

    await evening.pass_time(3600)
    assert "⏰" in sheriff.dm.text
    await evening.pass_time(3600)
    assert sum("⏰" in message.text and not message.edits for message in sheriff.dm.history) == 1


async def test_a_reminder_needs_no_move_to_set_it_off(evening, monkeypatch):
    monkeypatch.setattr(plan, "UNTIMED_REMINDER_SECONDS", 0.3)
    monkeypatch.setattr(plan, "AT_WORK_SECONDS", 0)
    await evening.game(3, {"seconds": 0})
    sheriff, _ = await evening.cast()
    await sheriff.dm.shows("⏰")


async def test_after_two_missed_turns_a_stand_in_plays_and_one_tap_takes_the_seat_back(evening):
    await evening.game(3)
    sheriff, (absent, other) = await evening.cast()
    await evening.press(sheriff, f"{absent.name} starts")
    await evening.run_out()
    await evening.press(other, "Keep my hand")
    await evening.press(other, "💡")
    await evening.run_out()

    assert f"{absent.name} 🤖 stand-in" in evening.group.last.text
    assert "A stand-in is playing for you" in panel_of(absent).text
    assert "another player" in (await evening.press(other, "I’m back", evening.group)).text
    await evening.press(absent, "I’m back")
    assert "stand-in" not in evening.group.last.text


async def test_a_spectator_takes_an_abandoned_seat_with_the_hosts_consent(evening, telegram):
    ann, bob, _ = await evening.game(3)
    for label in ("Menu", "Leave", "Leave"):
        await evening.press(bob, label)
    (zed := telegram.person("Zed")).join(evening.group)
    await evening.press(zed, "My moves", evening.group)
    assert "Your hand" not in panel_of(zed).text

    await evening.press(zed, "Take a seat")
    assert "Zed asks for a seat" in panel_of(ann).text
    for answer in ("Back", "Give the seat away"):
        await evening.press(ann, "Seat Zed · Take the seat from Bob (away)")
        assert "Give their seat to Zed" in panel_of(ann).text
        assert "takes over" not in evening.group.last.text
        await evening.press(ann, answer)
    assert "Zed takes over from Bob" in evening.group.last.text
    assert "next round" in panel_of(zed).text
    assert "You are watching" not in panel_of(zed).text

    while (await evening.state()).round == 1:
        assert "Your hand" not in zed.dm.text
        await evening.run_out()
        for player in (ann, evening.players[2]):
            if back := panel_of(player).button("I’m back"):
                await evening.press(player, back)
    assert "Your hand" in panel_of(zed).text
    await evening.press(bob, "Return to the table")
    assert "the host gave your seat to another player" in panel_of(bob).text
    assert "Your hand" not in bob.dm.text
    assert "no seat" in (await bob.press("My hand", evening.group)).text

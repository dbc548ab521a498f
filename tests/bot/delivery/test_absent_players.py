"""What the chats show when timers run out and people walk away."""

from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on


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
    old = evening.group.last, panel_of(ann)
    on_board, on_panel = (message.button("Start") for message in old)
    await evening.expire(days=3)
    await evening.quiet()

    assert [("table has closed" in message.text, message.buttons) for message in old] == [(True, [])] * 2
    assert (await evening.press(ann, on_board)).text
    assert "no table with that code" in (await evening.press(ann, on_panel)).text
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

    told = evening.group.messages[-2].text
    assert (told[0], "Bob" in told, "Cy" in told) == ("⌛", True, True)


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
    await evening.press(ann, "Seat requests: 1")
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

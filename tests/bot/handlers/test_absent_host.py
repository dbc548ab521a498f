from tests.bot.dm_player import panel_of


async def test_a_nudge_is_a_new_message_to_the_host_and_silence_lets_a_player_start(evening):
    ann, bob, _ = await evening.lobby(3)
    await evening.press(bob, "Nudge the host")
    await evening.press(ann, "I’m here")
    before = panel_of(ann)
    await evening.press(bob, "Nudge the host")
    assert panel_of(ann) is not before
    assert panel_of(ann).text.startswith("🔔")
    assert "Are you there?" in panel_of(ann).text

    await evening.run_out()
    await evening.press(bob, "▶️", evening.group)
    assert "Ann 🤖 stand-in" in evening.group.last.text


async def test_with_no_timer_the_menu_nudges_the_host_and_silence_brings_a_stand_in(evening):
    ann, bob, _ = await evening.game(3, {"seconds": 0})
    before = panel_of(ann)
    assert not any("Nudge" in label for label in panel_of(bob).labels)
    await evening.press(bob, "Menu")
    await evening.press(bob, "Nudge the host")
    assert panel_of(ann) is not before
    assert "Are you there?" in panel_of(ann).text

    await evening.run_out()
    assert "Ann 🤖 stand-in" in evening.group.last.text
    assert ann.dm.button("I’m back")

"""What a chat is sent after a restart or a failed call."""

import math

import pytest

from tests.bot.dm_player import panel_of
from tests.support.waiting import until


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
        await evening.press(sheriff, f"🔍 Inspect {merchant.name}")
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
    await evening.restart()
    await evening.press(liar, "Seal 1🍯")
    await evening.reach("inspection")
    for label in ("Offer more", "Promised", "Silk", "Offer 1 silk"):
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
    await evening.restart()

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

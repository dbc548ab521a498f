"""When narrated messages reach a group, and that each verdict is told once."""

import threading

import pytest

from core.rooms.model.events import Erased
from tests.bot.dm_player import move_button


async def at_the_gate(evening, count=4, options=None):
    """Returns the sheriff. Every bag is honest, so no fine holds up the next verdict."""
    await evening.game(count, options)
    await evening.reach("packing")
    sheriff, merchants = await evening.cast()
    for merchant in merchants:
        await evening.rig(merchant, hand=["apples"])
    await evening.reach("inspection")
    return sheriff


async def settle(evening, verb):
    """Has the sheriff settle the next bag, without waiting for the group to hear of it."""
    room = await evening.room()
    judge = await evening.people.get(room.seats[room.state.officers[0]].person)
    form = evening.rooms.screen(room, judge.id, judge.words).form(verb)
    await evening.rooms.play(room.code, judge.id, form.key, {})


def verdicts(group):
    return [
        sum(line.startswith("😇") for line in m.text.split("\n")) for m in group.messages if "😇" in m.text
    ]


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_gates_buttons_are_under_the_latest_verdict_only_even_after_a_restart(evening, pictures):
    await at_the_gate(evening)
    group, told = evening.group, []
    if not pictures:
        group.forbidden.add("photos")
    for _ in range(2):
        await settle(evening, "inspect")
        await evening.quiet()
        told.append(group.last)
        assert (bool(group.last.photo), bool(group.last.button("🔍"))) == (pictures, True)
        await evening.restart()
        await evening.quiet()
    assert told[0].buttons == []

    await settle(evening, "inspect")
    await evening.quiet()
    assert verdicts(group) == [1, 1, 1]
    assert (told[1].buttons, "Round 2" in group.last.text) == ([], True)


@pytest.mark.parametrize("restart", [False, True])
async def test_verdicts_that_fell_behind_are_told_together_once_across_the_rounds_end(
    evening, telegram, restart
):
    await at_the_gate(evening)
    await settle(evening, "inspect")
    await evening.quiet()
    telegram.faults.flood_wait(30, evening.group)
    await settle(evening, "inspect")
    await evening.group.until(lambda: evening.group.counts.floods)
    await settle(evening, "inspect")
    if restart:
        await evening.close()
    telegram.skip(31)
    if restart:
        await evening.serve()
    await evening.pass_time(0)

    assert verdicts(evening.group) == [1, 2]
    assert "Round 2" in evening.group.last.text


@pytest.mark.parametrize("forgotten", [False, True])
async def test_untold_verdicts_outlive_a_rematch_and_a_restart_unless_someone_is_forgotten(
    evening, telegram, forgotten
):
    await at_the_gate(evening, 3)
    telegram.faults.flood_wait(30, evening.group)
    await settle(evening, "inspect")
    await evening.group.until(lambda: evening.group.counts.floods)
    room = await evening.rooms.stop(evening.code)
    await evening.rooms.command(room.code, room.host, "rematch")
    if forgotten:
        await evening.rooms.change(room.code, lambda change: change.tell(Erased()))
    await evening.close()
    telegram.skip(31)
    for _ in range(2):
        await evening.restart()
        await evening.pass_time(0)

    assert sum(each.text.startswith("😇") for each in evening.group.messages) == (0 if forgotten else 1)
    assert "Round 1" in evening.group.last.text


async def test_a_game_that_is_stopped_still_tells_the_verdicts_that_quiet_held_back(evening):
    await at_the_gate(evening, 3, {"narration": "quiet"})
    evening.group.counts.reset()
    await settle(evening, "inspect")
    await evening.restart()
    await evening.quiet()
    assert evening.group.counts.messages == 0

    await evening.as_host("stop")
    *_, told, stopped = evening.group.messages
    assert (told.text[0], told.buttons, "stopped" in stopped.text) == ("😇", [], True)


@pytest.mark.parametrize(("gap", "messages"), [(5, 1), (25, 2)])
async def test_passes_share_a_message_if_they_come_close_together(evening, gap, messages):
    await at_the_gate(evening)
    evening.group.counts.reset()
    for _ in range(2):
        await settle(evening, "pass")
        await evening.quiet()
        await evening.pass_time(gap)
    assert evening.group.counts.messages == messages
    assert evening.group.last.button("🔍")


async def test_a_slow_picture_does_not_hold_up_the_text(evening):
    done = threading.Event()
    evening.draw = lambda svg: done.wait(30) and b""
    evening.set_timing(picture_seconds=0.01)
    sheriff = await at_the_gate(evening, 3)
    await evening.press(sheriff, move_button(sheriff, "inspect"))
    done.set()

    assert (verdicts(evening.group), evening.group.last.photo) == ([1], None)


async def test_the_gate_makes_a_sound_and_the_rest_of_a_round_is_silent(evening):
    sheriff = await at_the_gate(evening, 3)
    assert evening.group.last.alerted == [sheriff.id]
    await evening.send(sheriff, "/board", evening.group)
    for verb in ("inspect", "pass"):
        await settle(evening, verb)
        await evening.quiet()

    _welcome, _lobby, *posted = (message for message in evening.group.history if not message.edits)
    assert [message.silent for message in posted] == [True, False, True, True, True, True]

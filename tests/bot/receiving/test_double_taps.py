"""The second half of a double tap lands on whatever the first has put under the finger."""

import pytest

from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE
from tests.bot.games.gnomes.meeting import Meeting

DELIBERATE = 1
either_gap = pytest.mark.parametrize("gap", [0.25, DELIBERATE])


async def second_tap(evening, player, button, gap):
    """Gives whether the tap changed the room. It is answered either way."""
    version = (await evening.room()).version
    answer = await player.tap(button, after=gap).answered()
    await evening.quiet()
    assert not answer.text
    return (await evening.room()).version > version


async def inspection(evening, **rigged):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (merchant, other) = await evening.cast()
    await evening.rig(merchant, **rigged)
    await evening.reach("inspection")
    return sheriff, merchant, other


@either_gap
async def test_the_second_card_of_a_debt(evening, gap):
    sheriff, merchant, _ = await inspection(evening, hand=["silk"], stall=["apples"] * 3 + ["bread"], coins=0)
    await evening.press(sheriff, f"🔍 Inspect {merchant.name}")
    await evening.press(merchant, "🍎")
    assert await second_tap(evening, merchant, panel_of(merchant).button("🍎"), gap) == (gap == DELIBERATE)


@either_gap
async def test_withdrawing_a_bribe_just_agreed_to(evening, gap):
    sheriff, merchant, _ = await inspection(evening)
    await evening.press(sheriff, f"Ask {merchant.name} to pay")
    await evening.send(sheriff, "7")
    await evening.press(merchant, "Agree to 7")
    await second_tap(evening, merchant, panel_of(merchant).button("Withdraw"), gap)
    assert len((await evening.state()).offers) == (gap != DELIBERATE)


@either_gap
async def test_giving_up_the_next_rounds_exchange(evening, gap):
    sheriff, merchant, other = await inspection(evening)
    for bag in (merchant, other):
        await evening.press(sheriff, f"✅ Pass {bag.name}")
    keep = panel_of(sheriff).button("Keep my hand")
    assert await second_tap(evening, sheriff, keep, gap) == (gap == DELIBERATE)


@either_gap
async def test_passing_through_a_question(evening, gap):
    _, bob = await evening.lobby(2)
    for label in ("Menu", "Leave"):
        await evening.press(bob, label)
    assert await second_tap(evening, bob, panel_of(bob).button("Leave"), gap) == (gap == DELIBERATE)


@either_gap
async def test_starting_the_game_from_turning_someone_down(evening, gap):
    ann, bob = await evening.lobby(2)
    await evening.configure("approve_seats", True)
    for label in ("Menu", "watch", "Take a seat"):
        await evening.press(bob, label)
    for label in ("Seat requests", "Turn down"):
        await evening.press(ann, label)
    await second_tap(evening, ann, panel_of(ann).button("Start"), gap)
    assert (await evening.room()).status == ("playing" if gap == DELIBERATE else "lobby")


@either_gap
async def test_a_rematch_before_the_score_is_seen(evening, gap):
    ann, *_ = await evening.game(3)
    await evening.press(ann, "Menu")
    await evening.press(ann, "Back")
    # The tap clock stands still, so the game ends at the moment of that tap.
    await evening.hurry_to_the_end()
    await second_tap(evening, ann, panel_of(ann).button("Rematch"), gap)
    assert (await evening.room()).status == ("playing" if gap == DELIBERATE else "over")


@either_gap
async def test_a_button_of_the_gnomes_board(evening, gap):
    meeting = await Meeting(evening).open()
    await meeting.reach("turn")
    player = await meeting.step()
    roll_answer = panel_of(player).buttons[0]
    on_the_board = next(button for button in meeting.board.buttons if roll_answer.label in button.label)
    assert await second_tap(evening, player, on_the_board, gap) == (gap == DELIBERATE)


@pytest.mark.parametrize("settings", [{}, {"public_url": SITE, "webhook": True}], ids=["polling", "webhook"])
@pytest.mark.parametrize(("gap", "computers"), [(0.12, 1), (DELIBERATE, 2)])
async def test_taps_are_timed_as_they_arrive_however_late_they_are_handled(
    evening, telegram, settings, gap, computers
):
    await evening.serve(**settings)
    ann, *_ = await evening.lobby(1)
    add = evening.group.button("Add a computer")
    async with evening.rooms.live[evening.code]._lock:
        for _ in range(2):
            ann.tap(add, after=gap if _ else DELIBERATE)
            await telegram.acknowledged()
        telegram.updates.tap_clock.skip(5)
    await evening.quiet()
    assert len((await evening.room()).seats) == 1 + computers


async def test_a_triple_tap_is_one_move_and_holds_up_nobody_else(evening):
    ann, bob = await evening.lobby(2)
    await evening.press(ann, "Add a computer", evening.group)
    for _ in range(2):
        assert not await second_tap(evening, ann, evening.group.button("Add a computer"), 0.25)
    assert "up to the host" in (await bob.tap(evening.group.button("Start"), after=0).answered()).text


async def test_different_cards_can_be_ticked_quickly_and_a_double_tap_unticks_none(evening):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples"] * 4 + ["silk", "mead"])
    for at in (0, 1, 1, 4, 4):
        await second_tap(evening, merchant, panel_of(merchant).buttons[at], 0.15 if at else DELIBERATE)
    await evening.press(merchant, "Seal")
    assert (await evening.merchant(merchant)).bag.cards == ("apples", "apples", "mead")


async def test_two_buttons_of_an_unchanged_message_both_count_when_they_arrive_together(evening):
    sheriff, merchant, other = await inspection(evening)
    panel = panel_of(sheriff)
    for bag in (merchant, other):
        sheriff.tap(panel.button(f"✅ Pass {bag.name}"))
    await evening.quiet()
    assert (await evening.state()).round == 2

"""Flood waits and slow chats."""

import asyncio

from tests.bot.dm_player import play_to_the_end
from tests.bot.evening import NAMES, code_on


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
        await person.dm.shows("9 of 18")
    await evening.group.until(lambda: evening.group.counts.floods)
    assert "1 of 18" in lobby.text
    telegram.skip(30)
    await evening.pass_time(0)

    assert (evening.group.counts.floods, evening.group.counts.edits) == (1, 1)
    assert "9 of 18" in lobby.text


async def test_a_rematch_that_outruns_the_board_does_not_cost_the_group_its_result(evening, telegram):
    players = await evening.game(3)
    with telegram.faults.slow(evening.group):
        await asyncio.gather(*map(play_to_the_end, players))
        await players[0].press("Rematch")
    await evening.quiet()

    *stories, result, board = evening.group.messages[1:]
    assert (len(stories), "Final score" in result.text, "Round 1 of 3" in board.text) == (1, True, True)


async def test_a_throttled_group_delays_no_panel_and_no_other_group(evening, telegram):
    ann, *_ = await evening.game(3)
    with telegram.faults.slow(evening.group) as held:
        ann.command("stop", evening.group)
        evening.players[1].command("stop", evening.group)
        await telegram.until(lambda: held.struck)
        office = telegram.group("Office", ann)
        ann.command("new", office)
        await office.shows("1. Ann · runs the game")
        sheriff, (merchant, _) = await evening.cast()
        await sheriff.press(f"{merchant.name} starts")
        await merchant.dm.shows("Your turn at the market")

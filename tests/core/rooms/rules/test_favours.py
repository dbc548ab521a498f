"""What becomes of a Sheriff favour when a room replaces one of its two players."""

import pytest

from core.games.sheriff.model.events import FavourVoided
from tests.support.seats import give_seat, reach_round


async def promise_a_favour(table):
    """Returns the names of the next sheriff, who owes it, and of the present one. Neither is the host."""
    await table.start(seats=5, seconds=0)
    while True:
        await table.reach("offer_pass")
        screen = await table.screen()
        debtor, creditor = (screen.seats[(screen.view.sheriff + step) % 5].name for step in (1, 0))
        if "Ann" not in (debtor, creditor):
            await table.do(debtor, "offer_pass", favour=1)
            await table.do(creditor, "accept")
            return debtor, creditor
        await reach_round(table, screen.view.round + 1)


async def voided(table):
    return [event.reason for event in await table.events() if isinstance(event, FavourVoided)]


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_favour_is_void_only_if_a_stand_in_settles_the_bag(table, comes_back):
    debtor, _ = await promise_a_favour(table)
    seat = (await table.screen(debtor)).you.seat
    await table.do(debtor, "leave")
    if comes_back:
        await table.join(debtor)
    while (view := (await table.screen()).view).favours:
        for name in await table.who_may("stand"):
            await table.do(name, "stand")
        await table.step()
    assert await voided(table) == ([] if comes_back else ["stand_in"])
    assert (view.records[seat].favours_kept, view.records[seat].favours_broken) == (comes_back, 0)


@pytest.mark.parametrize("who", [0, 1])
async def test_removing_either_player_voids_a_favour(table, who):
    name = (await promise_a_favour(table))[who]
    await table.do("Ann", "remove", member=[await table.number(name)])
    assert (await voided(table), (await table.screen()).view.favours) == (["seat_changed"], ())


async def test_a_newcomer_does_not_inherit_a_favour(table):
    debtor, _ = await promise_a_favour(table)
    screen = await table.screen(debtor)
    await table.do(debtor, "leave")
    await give_seat(table, "Flo", screen.you.seat)
    await reach_round(table, screen.view.round + 1)
    assert (await voided(table), (await table.screen()).view.favours) == (["seat_changed"], ())

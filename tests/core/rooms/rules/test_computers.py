from dataclasses import replace

import pytest

from core.games import GAMES
from core.games.sheriff import SHERIFF


async def test_a_computer_is_shown_its_own_seats_view_and_nothing_else(table, monkeypatch):
    states, shown = [], set()

    def public_view(state):
        states.append(state)
        return SHERIFF.public_view(state)

    def advise(view, mind, chance):
        (seat,) = (seat for seat, holder in enumerate(seats) if holder.character == mind.character)
        shown.add((seat, view.phase, view == SHERIFF.view(states[-1], seat)))
        return SHERIFF.advise(view, mind, chance)

    await table.start(seats=1, laps=1)
    seats = (await table.room()).seats
    monkeypatch.setitem(GAMES, "sheriff", replace(SHERIFF, public_view=public_view, advise=advise))
    await table.finish()
    phases = ("market", "packing", "declaring", "inspection")
    assert {(seat, phase, True) for seat in (1, 2) for phase in phases} <= shown
    assert all(its_own for _, _, its_own in shown)


@pytest.mark.parametrize(("seconds", "is_long"), [(300, False), (24 * 3600, True)])
async def test_a_computer_sheriff_waits_long_for_offers_only_in_a_slow_game(table, seconds, is_long):
    await table.start(1, seconds=seconds, laps=1)
    while not (
        (await table.screen("Ann")).form("offer_pass") and (await table.screen()).view.phase == "inspection"
    ):
        await table.step()
    for _ in range(30):
        table.clock.skip(3)
        await table.rooms.wake(table.code)
    assert bool((await table.screen("Ann")).form("offer_pass")) == is_long

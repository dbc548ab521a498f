from dataclasses import replace

import pytest

from core.games import GAMES
from core.rooms.rules import match
from tests.support.refusals import refused
from tests.support.waiting import until

pytestmark = pytest.mark.on_both_databases


async def left(table):
    return (await table.room()).deadline - table.clock()


async def test_a_timer_fires_by_itself(table):
    await table.start(seconds=1)
    await until(lambda: table.who_may("exchange"))
    assert not await table.who_may("open_market")


async def test_the_inspection_has_one_pool_that_an_offer_does_not_restart(table, clock):
    await table.start(seats=4, seconds=100)
    merchant = (await table.reach("offer_pass"))[0]
    clock.skip(50)
    await table.do(merchant, "offer_pass", coins=3)
    assert await left(table) == pytest.approx(250, abs=5)


async def test_a_pause_keeps_the_time_that_was_left(table, clock, rooms):
    await table.start()
    [sheriff] = await table.who_may("open_market")
    form = (await table.screen(sheriff)).form("open_market")
    clock.skip(20)
    await table.do("Ann", "pause")
    clock.skip(1000)
    await rooms.wake(table.code)
    with refused("paused"):
        await table.play(sheriff, form.key, form.suggestions[0])
    await table.do("Ann", "resume")
    assert await left(table) == pytest.approx(40, abs=5)
    await table.play(sheriff, form.key, form.suggestions[0])


async def test_a_shorter_timer_starts_afresh_and_does_not_run_out_at_once(table, clock):
    await table.start(seconds=300)
    clock.skip(200)
    await table.do("Ann", "configure", {"option": "seconds"}, value=30)
    assert await left(table) == pytest.approx(30, abs=5)


async def test_after_two_missed_turns_a_stand_in_plays_until_one_tap_takes_the_seat_back(table):
    await table.start()
    [absent] = await table.reach("exchange")
    seat = (await table.screen(absent)).you.seat
    await table.run_out()
    [other] = set(await table.reach("pack")) - {absent}
    assert not (await table.screen()).seats[seat].stand_in
    await table.do(other, "pack", cards=(await table.screen(other)).view.own.hand[:1])
    await table.run_out()
    assert [each.stand_in for each in (await table.screen()).seats] == [each == seat for each in range(3)]
    await table.do(absent, "take_back")
    assert not (await table.screen()).seats[seat].computer


async def test_when_everyone_walks_away_the_table_pauses_after_one_round(table, clock, rooms):
    await table.start(seats=5)
    while (await table.room()).status == "playing":
        clock.skip(10)
        await rooms.wake(table.code)
    screen = await table.screen()
    assert (screen.status, screen.deadline) == ("paused", None)
    assert screen.view.round <= 2
    await table.do("Cy", "take_back")
    assert (await table.room()).status == "playing"


async def test_computers_play_a_whole_game_for_a_host_who_only_watches(table):
    await table.open(seats=1, pace="instant", seconds=0, laps=1)
    await table.do("Ann", "stand_up")
    await table.do("Ann", "start")

    async def outcome():
        return (await table.screen()).outcome

    assert len((await until(outcome)).scores) == 3


@pytest.mark.parametrize(("seconds", "wait"), [(0, 30), (60, 30), (15, 15)])
async def test_a_computer_sheriff_waits_for_a_persons_offer_but_not_until_time_runs_out(
    table, clock, rooms, seconds, wait
):
    await table.start(seats=1, seconds=seconds)
    await table.reach("offer_pass")
    began = clock()
    while "offer_pass" in await table.verbs("Ann"):
        clock.skip(1)
        await rooms.wake(table.code)
    assert wait - 5 < clock() - began < wait + 10


async def test_a_computer_that_fails_does_not_keep_the_timer_from_running_out(table, monkeypatch):
    monkeypatch.setitem(GAMES, "sheriff", replace(GAMES["sheriff"], advise=lambda *_: 1 / 0))
    await table.start(seats=1)
    await table.run_out()
    assert (await table.room()).clock.began == pytest.approx(table.clock(), abs=5)


async def test_a_host_who_has_walked_away_by_the_end_leaves_the_rematch_to_a_player(table, rooms):
    await table.start(laps=1)
    await rooms.change(table.code, lambda change: match.stand_in(change, 0))

    def play_out(change):
        while change.room.running:
            match.take_back(change, 2)
            match.time_out(change)

    await rooms.change(table.code, play_out)
    assert await table.who_may("rematch") == ["Cy"]


async def test_a_stopped_game_scores_nothing(table, rooms):
    await table.start()
    await rooms.stop(table.code)
    screen = await table.screen()
    assert (screen.status, screen.outcome, screen.deadline) == ("over", None, None)

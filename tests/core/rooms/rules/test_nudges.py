import pytest

from core.rooms.rules import nudges
from core.rooms.runtime.service import Rooms
from tests.support.waiting import until

ONLY_THE_HOSTS = {"remove", "mute", "make_host", "configure", "stop", "pause", "new_stream", "publish"}


async def nudge_in_vain(table):
    await table.do("Bo", "nudge_host")
    await table.run_out()


@pytest.mark.parametrize(
    ("before", "way_on"), [((), "start"), (("start", "pause"), "resume"), (("start", "stop"), "rematch")]
)
async def test_the_players_go_on_without_a_host_who_does_not_answer(table, before, way_on):
    await table.open(seconds=0)
    await table.join("Di", play=False)
    for verb in before:
        await table.do("Ann", verb)
    assert await table.who_may("nudge_host") == ["Bo", "Cy"]
    await nudge_in_vain(table)
    assert await table.who_may(way_on) == ["Ann", "Bo", "Cy"]
    await table.do("Cy", way_on)
    assert [seat.stand_in for seat in (await table.screen()).seats] == [True, False, False]


async def test_nothing_changes_before_the_hosts_time_is_up(table, clock, rooms):
    await table.open()
    await table.do("Bo", "nudge_host")
    clock.skip(nudges.SECONDS_TO_ANSWER - 30)
    await rooms.wake(table.code)
    assert (await table.who_may("start"), await table.who_may("nudge_host")) == (["Ann"], [])


@pytest.mark.parametrize("verb", ["answer_nudge", "add_computer"])
async def test_any_move_of_the_hosts_answers_a_nudge(table, clock, rooms, verb):
    await table.open()
    await table.do("Bo", "nudge_host")
    await table.do("Ann", verb)
    clock.skip(2 * nudges.SECONDS_TO_ANSWER)
    await rooms.wake(table.code)
    assert (await table.who_may("start"), (await table.screen()).deadline) == (["Ann"], None)


async def test_the_room_stays_an_absent_hosts_and_one_tap_ends_the_absence(table):
    await table.open()
    await table.do("Ann", "new_stream")
    await nudge_in_vain(table)
    assert not ONLY_THE_HOSTS & await table.verbs("Bo")
    assert (await table.screen("Bo")).stream is None
    await table.do("Ann", "answer_nudge")
    assert await table.who_may("start") == ["Ann"]


async def test_a_new_host_does_not_inherit_an_absence(table):
    await table.open()
    await nudge_in_vain(table)
    await table.rooms.command(table.code, table.ids["Ann"], "leave")
    assert await table.who_may("start") == ["Bo"]


async def test_muting_stops_someone_who_keeps_nudging(table):
    await table.open()
    await table.do("Ann", "mute", member=[await table.number("Bo")])
    assert await table.who_may("nudge_host") == ["Cy"]


async def test_a_nudge_runs_out_by_itself_even_after_a_restart(table, rooms, database, clock):
    await table.open()
    await table.do("Bo", "nudge_host")
    await rooms.close()
    clock.skip(2 * nudges.SECONDS_TO_ANSWER)
    table.rooms = Rooms(database, clock, wall_clock=clock.wall)

    async def may_start():
        return "start" in await table.verbs("Bo")

    await until(may_start)
    await table.rooms.close()


async def test_with_no_timer_a_stand_in_takes_a_silent_hosts_seat_until_they_are_back(table):
    await table.start(seconds=0)
    await nudge_in_vain(table)
    screen = await table.screen()
    assert ([seat.stand_in for seat in screen.seats], screen.deadline) == ([True, False, False], None)
    assert await table.who_may("nudge_host") == []
    await table.do("Ann", "take_back")
    assert await table.who_may("nudge_host") == ["Bo", "Cy"]


async def test_a_host_who_answers_in_play_keeps_the_seat_and_no_move_is_forced(table, clock, rooms):
    await table.start(seconds=0)
    before = await table.room()
    await table.do("Bo", "nudge_host")
    await table.do("Ann", "answer_nudge")
    clock.skip(2 * nudges.SECONDS_TO_ANSWER)
    await rooms.wake(table.code)
    after = await table.room()
    assert (after.seats, after.state) == (before.seats, before.state)


async def test_a_game_with_a_timer_offers_no_nudge(table):
    await table.start(seconds=60)
    assert await table.who_may("nudge_host") == []

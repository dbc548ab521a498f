"""Time in which nobody could move is given back, and no more."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlmodel import select

from core.engine.errors import Refusal
from core.rooms.rules import guessing, lost_time, nudges
from core.rooms.rules.lost_time import SECONDS_TO_RECONNECT
from core.rooms.runtime import maintenance
from core.rooms.runtime.service import Rooms
from core.storage.expiry import DAY
from core.storage.tables import ChangeRow, PersonRow, RoomRow, UptimeRow
from tests.support.waiting import until

HOUR = 3600
on_both_databases = pytest.mark.on_both_databases


async def left(table):
    """Returns the seconds left on the timer, after the room has done whatever is due."""
    await table.rooms.wake(table.code)
    return (await table.room()).deadline - table.clock()


def about(seconds):
    return pytest.approx(seconds, abs=4)


@on_both_databases
@pytest.mark.parametrize("game", ["sheriff", "gnomes"])
@pytest.mark.parametrize("lost", [60, 365 * DAY, -HOUR])
async def test_a_turn_keeps_its_time_through_a_suspension_or_a_change_of_the_clock(table, clock, game, lost):
    await table.start(game=game)
    before, time = (await table.room()).state, await left(table)
    clock.skip(20)
    clock.lose(lost)
    assert await left(table) == about(time - 20)
    assert (await table.room()).state == before
    await table.run_out()
    assert (await table.room()).state != before


@on_both_databases
async def test_restarts_do_not_begin_a_long_turn_anew(table, clock, restart):
    await table.start(seconds=24 * HOUR)
    for hours_left in (14, 4):
        clock.skip(10 * HOUR)
        await restart(after=600)
        assert (await table.room()).deadline - clock() == about(hours_left * HOUR)


async def test_a_turn_that_was_nearly_over_leaves_time_to_reconnect(table, clock):
    await table.start()
    clock.skip(57)
    clock.lose(600)
    assert await left(table) == pytest.approx(SECONDS_TO_RECONNECT, abs=2)


async def test_a_turn_that_begins_right_after_the_clock_is_set_back_has_its_whole_time(table, clock):
    await table.start()
    clock.lose(-HOUR)
    await table.step()
    assert await left(table) == about(60)


async def test_a_pause_is_not_given_back_twice(table, clock):
    await table.start()
    clock.skip(20)
    await table.do("Ann", "pause")
    clock.lose(HOUR)
    await table.do("Ann", "resume")
    assert await left(table) == about(40)


async def test_a_nudged_host_keeps_their_time_to_answer(table, clock):
    await table.open()
    await table.do("Bo", "nudge_host")
    clock.skip(20)
    clock.lose(HOUR)
    assert await left(table) == about(nudges.SECONDS_TO_ANSWER - 20)


async def test_a_short_timer_runs_out_by_itself_after_the_clock_is_set_back(table, clock):
    await table.start(seconds=1)
    clock.lose(-HOUR)
    await until(lambda: table.who_may("exchange"))


async def test_a_table_is_told_its_new_deadline_without_anyone_moving(table, rooms, clock):
    await table.start(seconds=24 * HOUR)
    heard = []
    with rooms.watching(table.code, heard.append):
        clock.lose(HOUR)
        await until(lambda: heard)
    assert heard[0].room.deadline - clock() == about(24 * HOUR)


async def test_a_stall_wakes_no_table_and_is_given_back_when_the_timer_fires(table, rooms, clock):
    await table.start()
    before = await table.room()
    clock.lose(5)
    await rooms.uptime.refresh()
    await asyncio.sleep(0.1)
    assert (await table.room()).version == before.version
    clock.skip(57)
    assert await left(table) == about(SECONDS_TO_RECONNECT)
    assert (await table.room()).state == before.state


async def test_a_move_after_a_stall_is_one_version_so_that_a_busy_server_gets_no_more_work(table, clock):
    await table.start()
    before = await table.room()
    clock.lose(30)
    await table.do("Bo", "say", text="hello")
    after = await table.room()
    assert after.version == before.version + 1
    assert after.deadline - before.deadline == about(30)


async def test_time_is_given_back_even_if_the_first_move_after_it_is_refused(table, clock):
    await table.start()
    clock.lose(HOUR)
    with pytest.raises(Refusal):
        await table.rooms.command(table.code, table.ids["Bo"], "start")
    assert await left(table) == about(60)


@pytest.mark.parametrize("joined", [False, True])
async def test_a_guess_that_gives_time_back_is_told_to_the_whole_table(table, rooms, clock, joined):
    await table.start()
    if joined:
        await table.join("Zed", play=False)
    await table.reach("inspect")
    guesser, room = await table.person("Zed"), await table.room()
    slot, *_ = guessing.open_questions(room, room.game.public_view(room.state))
    heard = []
    with rooms.watching(table.code, heard.append):
        clock.lose(30)
        if joined:
            await table.do("Zed", "guess", guess=["lying"])
        else:
            await rooms.guess(table.code, guesser, slot, "lying")
    assert [change.private for change in heard] == [False]


async def test_no_default_is_played_for_the_time_that_another_program_locked_the_database(
    table, rooms, clock, database
):
    await table.start()
    clock.skip(20)
    with closing(sqlite3.connect(database.file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        clock.lose(3)
        waking = asyncio.create_task(rooms.wake(table.code))
        await asyncio.sleep(0.1)
        clock.lose(100)
    await waking
    assert await table.who_may("open_market")
    assert await left(table) == about(40)


async def test_time_lost_outside_the_server_is_given_back_up_to_a_whole_turn(table, rooms, clock):
    await table.start()
    clock.skip(50)
    await rooms.change(table.code, lambda change: lost_time.give_back(change, 20))
    assert await left(table) == about(30)
    await rooms.change(table.code, lambda change: lost_time.give_back(change, 1000))
    assert await left(table) == about(60)


async def test_the_uptime_clock_stands_still_during_downtime(rooms, clock):
    began = rooms.uptime.seconds()
    clock.skip(30)
    clock.lose(HOUR)
    assert rooms.uptime.seconds() - began == about(30)
    await rooms.uptime.refresh()
    assert rooms.uptime.seconds() - began == about(30)


@on_both_databases
async def test_two_servers_count_one_outage_once(table, database, clock):
    await table.start()
    other = Rooms(database, clock, wall_clock=clock.wall)
    await other.get(table.code)
    clock.skip(40)
    clock.lose(15)
    await other.wake(table.code)
    assert await left(table) == about(20)
    await other.close()


async def test_the_heartbeat_is_written_while_a_timer_is_near(table, database, clock):
    async def last_beat():
        return await database.read(lambda session: session.exec(select(UptimeRow.beat_at)).one())

    async def has_beaten():
        return await last_beat() > first

    await table.start()
    first = await last_beat()
    clock.lose(1)
    await until(has_beaten)


@pytest.fixture
def kept(table, database):
    async def kept():
        await maintenance.expire(table.rooms)
        columns = (RoomRow.code, PersonRow.name, ChangeRow.version)
        return await database.read(lambda session: [set(session.exec(select(each))) for each in columns])

    return kept


@on_both_databases
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_clock_set_a_year_ahead_deletes_nothing_and_is_logged(
    table, people, clock, kept, restart, caplog, restarted
):
    await table.open()
    await table.do("Bo", "say", text="hello")
    await people.issue_token((await people.guest("Lone", "en")).id)
    before = await kept()
    if restarted:
        await restart(after=365 * DAY)
    else:
        clock.lose(365 * DAY)
    assert await kept() == before
    assert [record.message[:22] for record in caplog.records] == ["The clock is 365 days,"]


@pytest.mark.parametrize(
    ("before", "after"), [((), (365,)), ((), (365, -365)), ((-365,), (365,)), ((365,), ()), ((), (10, 10))]
)
async def test_a_room_expires_on_time_whatever_long_gaps_came_before_and_after_its_last_move(
    table, rooms, clock, kept, before, after
):
    async def lose(gaps):
        for days in gaps:
            clock.lose(days * DAY)
            await rooms.uptime.refresh()

    await lose(before)
    await table.start(seconds=0)
    await lose(after)
    clock.skip(27 * DAY)
    assert (await kept())[0] == {table.code}
    clock.skip(4 * DAY)
    assert (await kept())[0] == set()

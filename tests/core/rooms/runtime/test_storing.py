import asyncio
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError
from sqlmodel import Session, select, update

from core.rooms.runtime import maintenance
from core.rooms.runtime.service import Rooms
from core.storage.tables import ChangeRow, RoomRow, TokenRow
from tests.support.refusals import refused
from tests.support.table import Table
from tests.support.waiting import until

pytestmark = pytest.mark.on_both_databases


def fail(*_arguments):
    raise OperationalError("", None, OSError("database or disk is full"))


@contextmanager
def on_storing_changes(database, hook):
    """Calls the hook with the parameters of each statement that adds to a room's history."""

    def before(_connection, _cursor, statement, parameters, *_):
        if statement.replace('"', "").startswith(f"INSERT INTO {ChangeRow.__tablename__} "):
            hook(parameters)

    event.listen(database.engine, "before_cursor_execute", before)
    try:
        yield
    finally:
        event.remove(database.engine, "before_cursor_execute", before)


@pytest.fixture
def full_disk(database):
    return partial(on_storing_changes, database, fail)


async def test_a_move_is_in_the_database_before_anyone_hears_of_it(table, rooms, database):
    await table.open()
    heard = []

    def watcher(change):
        with database.engine.connect() as connection:
            heard.append((change.room.version, connection.scalar(select(RoomRow.version))))

    with rooms.watching(table.code, watcher):
        await table.do("Ann", "start")
    assert heard == [(4, 4)]


async def test_a_move_that_cannot_be_stored_is_not_played_and_can_be_tried_again(table, rooms, full_disk):
    await table.open()
    before, heard = await table.room(), []
    with full_disk(), rooms.watching(None, heard.append), refused("not_saved"):
        await table.do("Ann", "start")
    assert (await table.room(), heard) == (before, [])
    await table.do("Ann", "start")


async def test_the_time_in_which_a_rooms_moves_could_not_be_stored_is_given_back(table, rooms, full_disk):
    await table.start()
    table.clock.skip(20)
    with full_disk():
        with refused("not_saved"):
            await table.step()
        table.clock.skip(3600)
        await rooms.wake(table.code)
        await maintenance.unload(rooms)
    await rooms.wake(table.code)
    assert await table.who_may("open_market")
    assert (await table.room()).deadline - table.clock() == pytest.approx(40, abs=5)


async def test_a_game_resumes_by_itself_after_a_start_on_a_full_disk(table, restart, full_disk):
    await table.start()
    with full_disk():
        await restart(after=600, retry_seconds=0.01)

    async def has_time():
        return (await table.room()).deadline > table.clock()

    await until(has_time, seconds=10)
    assert await table.who_may("open_market")


async def test_a_room_stays_in_memory_while_a_move_is_being_stored(table, rooms, clock):
    await table.open()
    clock.skip(3600)
    saying = asyncio.create_task(rooms.command(table.code, table.ids["Bo"], "say", text="back"))
    await asyncio.sleep(0)
    await maintenance.unload(rooms)
    await saying
    assert table.code in rooms.live


async def test_a_server_that_only_read_a_room_fires_the_timer_of_one_that_died(table, rooms, database, clock):
    await table.start()
    await rooms.close()
    clock.skip(65)
    table.rooms = Rooms(database, clock, wall_clock=clock.wall)
    await until(lambda: table.who_may("exchange"), seconds=10)
    await table.rooms.close()


async def test_a_failed_write_is_forgotten_once_another_server_has_moved_the_room_on(
    table, rooms, database, clock, full_disk
):
    await table.open()
    with full_disk(), refused("not_saved"):
        await table.do("Bo", "say", text="lost")
    room = await Rooms(database, clock, wall_clock=clock.wall).command(
        table.code, table.ids["Cy"], "say", text="kept"
    )
    await rooms.hear_of(table.code, room.version)
    assert not rooms.live[table.code].failing


async def test_history_that_cannot_be_read_is_refused_and_stops_no_other_room(table, rooms, database, clock):
    other = await Table(rooms, table.people, clock).open()
    await table.open()
    elsewhere = Rooms(database, clock, wall_clock=clock.wall)
    for each in (table, other):
        await elsewhere.command(each.code, each.ids["Bo"], "say", text="there")
    damage = update(ChangeRow).filter_by(room=other.code).values(events=b"{broken")
    await database.write(lambda session: session.exec(damage))
    await maintenance.poll(rooms)
    assert [line.text for line in (await table.screen()).chat] == ["there"]
    with refused("broken_room"):
        await other.events()


async def test_polling_does_not_keep_waking_a_room_that_cannot_be_read(table, restart, database, caplog):
    await table.start()
    await database.write(lambda session: session.exec(update(RoomRow).values(snapshot=b"{broken")))
    await restart(after=600)
    caplog.clear()
    await maintenance.poll(table.rooms)
    assert not caplog.records


async def test_a_token_in_use_still_signs_in_while_the_disk_is_full(table, people, database, monkeypatch):
    token = await people.issue_token((await table.person("Ann")).id)
    await database.write(lambda session: session.exec(update(TokenRow).values(used_at=0)))
    monkeypatch.setattr(Session, "merge", fail)
    assert (await people.bearer_of(token)).name == "Ann"


async def test_a_move_whose_caller_gave_up_is_found_and_announced_before_the_next(table, rooms):
    await table.open()
    heard = []
    with rooms.watching(table.code, lambda change: heard.extend(change.events)):
        saying = asyncio.create_task(rooms.command(table.code, table.ids["Bo"], "say", text="one"))
        await asyncio.sleep(0)
        saying.cancel()
        await rooms.journal.drain()
        await table.do("Cy", "say", text="two")
    assert [(version, told.event.text) for version, told in heard] == [(4, "one"), (5, "two")]


@pytest.mark.parametrize("verb", ["open_market", "exchange", "pack", "declare", "offer_pass"])
async def test_a_restart_resumes_each_phase_with_the_time_that_was_left(table, restart, verb):
    await table.start()
    name = (await table.reach(verb))[0]
    if verb == "offer_pass":
        await table.do(name, verb, coins=4)
    before = {name: await table.screen(name) for name in table.ids}
    await restart(after=600)
    await table.rooms.wake(table.code)
    for name, screen in before.items():
        after = await table.screen(name)
        assert (after.view, after.choices) == (screen.view, screen.choices)
        assert (after.deadline - after.now).total_seconds() > 50


async def test_after_a_restart_computers_play_on_with_no_timer_and_nobody_looking(table, restart):
    await table.open(seats=1, seconds=0)
    await table.do("Ann", "stand_up")
    await table.do("Ann", "start")
    await restart(after=600)
    heard = []
    with table.rooms.watching(None, heard.append):
        await until(lambda: heard, seconds=10)


@pytest.mark.parametrize(
    ("damage", "code"), [({"snapshot": b"{broken"}, "broken_room"), ({"format": 999}, "newer_room")]
)
async def test_a_room_that_cannot_be_read_takes_no_other_with_it(table, restart, database, damage, code):
    other = await Table(table.rooms, table.people, table.clock).start()
    await table.start()
    await database.write(
        lambda session: session.exec(update(RoomRow).filter_by(code=other.code).values(damage))
    )
    await restart()
    with refused(code):
        await table.rooms.get(other.code)
    await table.step()


async def test_an_idle_room_leaves_memory_and_comes_back_whole(table, rooms, clock):
    await table.start(seconds=0)
    before = await table.room()
    clock.skip(3600)
    with rooms.watching(table.code, print):
        await maintenance.unload(rooms)
        assert table.code in rooms.live
    await maintenance.unload(rooms)
    assert not rooms.live
    assert await table.room() == before


async def test_two_servers_writing_one_room_lose_no_move(table, rooms, database, clock):
    await table.open()
    other = Rooms(database, clock, wall_clock=clock.wall)
    await other.get(table.code)
    await table.do("Bo", "say", text="here")
    await other.command(table.code, table.ids["Cy"], "say", text="there")
    await table.do("Bo", "say", text="here again")
    assert [line.text for line in (await table.screen()).chat] == ["here", "there", "here again"]


async def test_an_entry_that_cannot_be_stored_fails_no_other_in_its_batch(table, rooms, database):
    other = await Table(rooms, table.people, table.clock).open()
    await table.open()

    def reject_the_other(parameters):
        if other.code in str(parameters):
            raise ValueError("a bad entry")

    with on_storing_changes(database, reject_the_other):
        starts = other.do("Ann", "start"), table.do("Ann", "start")
        answers = await asyncio.gather(*starts, return_exceptions=True)
    assert isinstance(answers[0], ValueError)
    assert [(await each.room()).status for each in (other, table)] == ["lobby", "playing"]

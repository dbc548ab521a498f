import asyncio
import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest
from sqlalchemy import event
from sqlmodel import delete, select

from bot.chats.groups import Groups
from bot.delivery.state import Sent, Subscription
from bot.delivery.subscriptions import Subscriptions
from core.accounts.forgetting import FORGOTTEN, forget
from core.engine.errors import NotSaved
from core.rooms.model.events import Said
from core.rooms.rules import chat
from core.rooms.runtime.service import Rooms
from core.storage import purging
from core.storage.sqlite.pragmas import request_vacuum
from core.storage.tables import ChangeRow, KeptTextRow, RoomRow
from tests.core.results.test_results import everything_in, type_into_every_move
from tests.support.table import Table

on_both_databases = pytest.mark.on_both_databases
GROUP = -5


async def visit(table, person, text, leave=True):
    await table.rooms.join(table.code, person)
    await table.rooms.command(table.code, person.id, "say", text=text)
    if leave:
        await table.rooms.command(table.code, person.id, "leave")


async def as_format_1(database):
    """That format has no event that says whose a name is."""

    def strip(session):
        for row in session.exec(select(ChangeRow)):
            events = [each for each in msgspec.json.decode(row.events) if each["event"]["type"] != "named"]
            row.events = msgspec.json.encode(events)

    await database.write(strip)


async def heard(table):
    """The chat in the history and in the snapshot, and how often a Sam sat down."""
    events = await table.events()
    sat = sum(each.type == "sat" and each.name == "Sam" for each in events)
    said = [each.text for each in events if isinstance(each, Said)]
    assert said == [line.text for line in (await table.screen()).chat]
    return said, sat


@on_both_databases
@pytest.mark.parametrize("gone", [0, 1])
async def test_namesakes_who_took_turns_keep_their_own_lines(table, database, rooms, people, gone):
    await table.open(seats=1)
    sams = [await people.guest("Sam", "en") for _ in range(2)]
    for turn in range(4):
        await visit(table, sams[turn % 2], f"line {turn}", leave=turn < 3)
    await forget(rooms, sams[gone].id)
    assert await heard(table) == ([f"line {1 - gone}", f"line {3 - gone}"], 2)


@pytest.mark.parametrize("gone", [0, 1])
@pytest.mark.parametrize("clue", ["one is present", "one signed in later"])
async def test_namesakes_in_format_1_are_told_apart(table, database, rooms, people, gone, clue):
    await table.open(seats=1)
    sams = [await people.guest("Sam", "en") for _ in range(2)]
    await visit(table, sams[0], "line 0")
    if clue == "one signed in later":
        sams[1] = await people.guest("Sam", "en")
    await visit(table, sams[1], "line 1", leave=clue == "one signed in later")
    await as_format_1(database)
    await forget(rooms, sams[gone].id)
    assert await heard(table) == ([f"line {1 - gone}"], 1)


@pytest.mark.parametrize("gone", [0, 1])
async def test_in_format_1_a_dealt_hand_tells_namesakes_apart(table, database, rooms, people, gone):
    await table.open(seats=2)
    sams = [await people.guest("Sam", "en") for _ in range(2)]
    await visit(table, sams[0], "line 0")
    await visit(table, sams[1], "line 1", leave=False)
    await table.do("Ann", "start")
    await table.reach("pack")
    await rooms.command(table.code, sams[1].id, "leave")
    await as_format_1(database)
    await forget(rooms, sams[gone].id)
    assert await heard(table) == ([f"line {1 - gone}"], 1)


async def test_what_may_be_theirs_in_format_1_is_erased(table, database, rooms, people):
    await table.open(seats=1)
    sams = [await people.guest("Sam", "en") for _ in range(2)]
    for sam in sams:
        await visit(table, sam, "hello")
    await as_format_1(database)
    await forget(rooms, sams[0].id)
    assert await heard(table) == ([], 0)


async def test_the_same_words_typed_by_someone_else_stay(table, database, rooms):
    await table.start(game="gnomes")
    for name in ("Ann", "Bo"):
        await table.play(name, (await table.screen(name)).form("rename").key, {"name": "Sparky"})
    await forget(rooms, table.ids.pop("Bo"))
    assert [gnome.nickname.typed for gnome in (await table.room()).state.gnomes] == ["Sparky", "", ""]
    assert [each.nickname.typed for each in await table.events() if each.type == "nicknamed"] == [
        "Sparky",
        "",
    ]


async def test_nobody_hears_the_name_while_it_is_being_erased(table, database, rooms):
    await table.start()
    changes = []
    with rooms.watching(table.code, changes.append):
        await forget(rooms, table.ids["Bo"])
    told = [told.event for change in changes for told in change.told if table.ids["Ann"] in told.audience]
    assert "Bo" not in str(told)
    assert told[-1].type == "erased"


def in_files(database, text):
    return sum(file.read_bytes().count(text.encode()) for file in database.file.parent.glob("test.db*"))


@pytest.mark.parametrize("seed", range(3))
async def test_the_name_is_gone_from_the_bytes_of_the_file_and_its_log(database, rooms, people, clock, seed):
    random, zebedee = Random(seed), await people.guest("Zebedee", "en")
    tables = [await Table(rooms, people, clock).open() for _ in range(4)]
    for table in tables:
        await rooms.join(table.code, zebedee)
    for _ in range(400):
        table = random.choice(tables)
        person, word = random.choice([(zebedee.id, "private "), (table.ids["Ann"], "public ")])
        text = word * random.randint(1, 30)
        await rooms.change(
            table.code, lambda change, person=person, text=text: chat.say(change, person, text)
        )
    assert in_files(database, "Zebedee")
    await forget(rooms, zebedee.id)
    assert (in_files(database, "Zebedee"), in_files(database, "private")) == (0, 0)
    assert in_files(database, "public")


async def test_a_log_that_another_program_was_reading_is_emptied_later(database, people, caplog):
    await people.guest("Ann", "en")
    log = database.file.with_name("test.db-wal")
    with closing(sqlite3.connect(database.file)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM person")
        await people.guest("Bo", "en")
        await purging.truncate_log(database, seconds=0)
        assert "Another program is reading" in caplog.text
        assert log.stat().st_size
    await purging.truncate_log(database)
    assert log.stat().st_size == 0


def leave_in_unused_space(database, text):
    """A row that moves to another page leaves such a copy."""
    with closing(sqlite3.connect(database.file)) as other:
        other.executescript(
            f"PRAGMA secure_delete=OFF; CREATE TABLE old AS SELECT '{text}' AS name; DROP TABLE old"
        )


@pytest.mark.parametrize("playing", [False, True])
async def test_a_large_file_is_vacuumed_once_nobody_is_playing_or_within_a_day(
    table, database, clock, playing
):
    async def ask_and_purge():
        await database.write_without_session(lambda connection: request_vacuum(connection, clock()))
        await purging.purge(database, clock(), largest=0)

    await table.start(seconds=0)
    leave_in_unused_space(database, "Zebedee")
    await ask_and_purge()
    assert in_files(database, "Zebedee")
    clock.skip(purging.LONGEST_WAIT_SECONDS + 1 if playing else purging.QUIET_SECONDS + 1)
    if playing:
        await table.step()
    await ask_and_purge()
    assert not in_files(database, "Zebedee")


@on_both_databases
@pytest.mark.parametrize("damage", ["snapshot", "format", "history"])
async def test_an_unreadable_room_does_not_stop_it(table, database, people, clock, damage):
    zebedee = await people.guest("Zebedee", "en")
    other = await Table(table.rooms, people, clock).open(seats=1)
    for each in (await table.open(seats=1), other):
        await visit(each, zebedee, "my address", leave=False)

    def spoil(session):
        room = session.get(RoomRow, table.code)
        if damage == "history":
            session.get(ChangeRow, (room.code, room.version)).events += b"}"
        elif damage == "snapshot":
            room.snapshot = room.snapshot[:-1]
        else:
            room.format += 100

    await database.write(spoil)
    restarted = Rooms(database, clock, wall_clock=clock.wall)
    await forget(restarted, zebedee.id)
    await restarted.close()
    everything = everything_in(database)
    assert ("Zebedee" in everything, "my address" in everything, "Ann" in everything) == (False, False, True)


async def test_a_long_history_is_rewritten_a_little_at_a_time_and_a_retry_finishes_it(table, database, rooms):
    await table.open()
    for _ in range(25):
        await table.do("Bo", "say", text="my address")
    rewritten = []

    @event.listens_for(database.engine, "before_cursor_execute")
    def fail_once(_connection, _cursor, statement, parameters, _context, many):
        if statement.startswith("UPDATE change"):
            rewritten.append(len(parameters) if many else 1)
            if len(rewritten) == 2:
                raise NotSaved("not_saved")

    with pytest.raises(NotSaved):
        await forget(rooms, table.ids["Bo"], rows_a_write=10)
    assert "my address" in everything_in(database)
    await forget(rooms, table.ids["Bo"], rows_a_write=10)
    assert "my address" not in everything_in(database)
    assert max(rewritten) == 10


async def groups_table(table, groups, subscriptions, names):
    """Opens a meeting as a group's /new does."""
    group = await groups.get(GROUP)
    await groups.update(group, title="Friends")
    options, carried = {"scenario": "rush", "seconds": 0}, groups.defaults(group, "gnomes").carried
    table.code = (await table.rooms.create(None, "gnomes", options, carried=carried, scope=group.scope)).code
    await subscriptions.open(
        Subscription(chat=GROUP, room=table.code, touched_at=table.clock(), sent=Sent(0))
    )
    for name in names:
        await table.join(name)


@on_both_databases
@pytest.mark.parametrize("first_room", ["is there", "has expired", "is in format 1"])
async def test_names_that_a_group_kept_go_from_it_and_from_its_later_rooms(
    table, database, rooms, clock, first_room
):
    subscriptions = Subscriptions(database)
    groups = Groups(database)
    await groups_table(table, groups, subscriptions, ("Ann", "Bo", "Cy"))
    await type_into_every_move(table, {"Ann": "Annish", "Bo": "private"})
    await groups.remember_defaults(GROUP, await table.room())
    if first_room == "has expired":
        await database.write(lambda session: session.delete(session.get(RoomRow, table.code)))
    elif first_room == "is in format 1":
        await as_format_1(database)
        await database.write(lambda session: session.exec(delete(KeptTextRow)))
    await groups_table(table, groups, subscriptions, ("Ann", "Cy", "Di"))
    await table.do("Ann", "start")
    assert "private" in str(await table.room())

    stale = await groups.get(GROUP)
    await forget(rooms, table.ids.pop("Bo"))
    await groups.update(stale, title="Old friends")
    groups.reload()
    assert "private" not in everything_in(database) + str(await table.room())
    assert "Annish" in str((await table.room()).state)
    kept = str(groups.defaults(await groups.get(GROUP), "gnomes"))
    assert ("Annish" in kept, "private" in kept) == (True, False)


async def test_a_server_that_stops_right_after_deleting_the_person_still_purges_the_file(
    database, rooms, people, clock
):
    def stop(_person):
        raise asyncio.CancelledError

    zebedee = await people.guest("Zebedee", "en")
    leave_in_unused_space(database, "Zebedee")
    with rooms.peers.listening(FORGOTTEN, stop), pytest.raises(asyncio.CancelledError):
        await forget(rooms, zebedee.id)
    await purging.purge(database, clock())
    assert not in_files(database, "Zebedee")

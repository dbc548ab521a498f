import asyncio
from itertools import combinations

import pytest

from core.accounts.forgetting import forget
from core.engine.errors import Conflict, Forbidden, NotSaved, Refusal
from core.games import GAMES
from core.rooms.model.options import HOUR
from core.rooms.model.room import COLOURS
from core.rooms.runtime.service import Rooms
from core.rooms.views.presenter import Presenter
from core.storage import journal
from core.text import words_in

FRIENDS = ["Ann", *(f"Friend {letter}" for letter in "ABCDEFGHIJKLMNOPQRS")]


async def gather(table, count, game="sheriff", colours=COLOURS, **options):
    host = await table.person("Ann")
    room = await table.rooms.create(host, game, {"seconds": 0} | options, scope="group", colours=colours)
    table.code = room.code
    for name in FRIENDS[1:count]:
        await table.join(name)


async def tables_of(table, rooms=None):
    rooms = rooms or table.rooms
    first = await rooms.get(table.code)
    return [await rooms.get(code) for code in first.evening.tables] if first.evening else [first]


def names(room):
    return {seat.name for seat in room.seats}


async def end_all(table):
    for room in await tables_of(table):
        await table.rooms.stop(room.code)


@pytest.mark.parametrize(
    ("game", "count", "sizes"),
    [
        ("sheriff", 6, [6]),
        ("sheriff", 7, [4, 3]),
        ("sheriff", 12, [6, 6]),
        ("gnomes", 13, [5, 4, 4]),
        ("sheriff", 18, [6, 6, 6]),
    ],
)
async def test_start_divides_the_players_among_the_fewest_and_most_even_tables(table, game, count, sizes):
    await gather(table, count, game)
    await table.do("Ann", "start")
    tables = await tables_of(table)
    assert [len(room.seats) for room in tables] == sizes
    assert sorted(name for room in tables for name in names(room)) == sorted(FRIENDS[:count])
    assert [room.colour for room in tables] == list(COLOURS[: len(sizes)])
    assert tables[0].host == table.ids["Ann"]
    for room in tables:
        assert (room.status, room.scope, room.seconds) == ("playing", "group", 0)
        assert room.seat_of(room.host) is not None
        assert {seat.person for seat in room.seats} == room.members.keys()
        assert len({seat.character for seat in room.seats}) == len(room.seats)
    assert len({room.seed for room in tables}) == len(tables)


@pytest.mark.parametrize(("colours", "most"), [(COLOURS, 18), (COLOURS[1:], 12), (COLOURS[:1], 6)])
async def test_a_lobby_takes_six_for_each_table_that_it_may_use(table, colours, most):
    await gather(table, most, colours=colours)
    with pytest.raises(Conflict) as refusal:
        await table.join("Late")
    assert (refusal.value.code, refusal.value.details) == ("table_full", {"most": most})


async def test_computers_make_way_for_people_and_never_cause_a_second_table(table):
    await gather(table, 4)
    while "add_computer" in await table.verbs("Ann"):
        await table.do("Ann", "add_computer")
    await table.join("Late")
    assert [seat.computer for seat in (await table.screen()).seats] == [False] * 4 + [True, False]


async def test_a_double_tap_divides_once_and_those_sent_away_are_told_where(table):
    await gather(table, 7)
    key = (await table.screen("Ann")).form("start").key
    results = await asyncio.gather(*(table.play("Ann", key, {}) for _ in range(2)), return_exceptions=True)
    assert sorted(isinstance(result, Refusal) for result in results) == [False, True]
    _, second = await tables_of(table)
    for name in names(second):
        assert [listing.code for listing in await table.rooms.of(table.ids[name])] == [second.code]
        assert (await table.screen(name)).you.moved == second.code
        assert (await table.rooms.own_table(table.code, table.ids[name])).code == second.code
        with pytest.raises(Forbidden, match="moved"):
            await table.rooms.joined(table.code, table.ids[name])
    assert (await table.rooms.own_table(second.code, table.ids["Ann"])).code == table.code


async def test_a_failed_write_divides_nobody_and_a_restart_finds_the_whole_division(
    table, database, monkeypatch
):
    await gather(table, 13)
    store = journal._store_members_links_and_result

    def fail_at_another_table(session, entry):
        if entry.code != table.code:
            raise NotSaved("not_saved")
        store(session, entry)

    with monkeypatch.context() as patch:
        patch.setattr(journal, "_store_members_links_and_result", fail_at_another_table)
        with pytest.raises(NotSaved):
            await table.do("Ann", "start")
    [lobby] = await tables_of(table, Rooms(database, table.clock, wall_clock=table.clock.wall))
    assert (lobby.status, len(lobby.seats)) == ("lobby", 13)

    await table.do("Ann", "start")
    restarted = Rooms(database, table.clock, wall_clock=table.clock.wall)
    assert [len(room.seats) for room in await tables_of(table, restarted)] == [5, 4, 4]
    assert {len(await restarted.of(person)) for person in table.ids.values()} == {1}
    await restarted.close()


async def test_a_rematch_waits_for_every_table_and_then_mixes_them(table):
    await gather(table, 18)
    await table.do("Ann", "start")
    before = await tables_of(table)
    await table.rooms.stop(table.code)
    with pytest.raises(Conflict, match="tables_playing"):
        await table.do("Ann", "rematch")
    await end_all(table)

    presses = [table.rooms.command(room.code, room.host, "rematch") for room in before]
    results = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(not isinstance(result, Refusal) for result in results) == 1
    after = await tables_of(table)
    assert {room.code for room in after} == {room.code for room in before}
    assert [len(names(old) & names(new)) for old in before for new in after] == [2] * 9
    assert all(room.status == "playing" and room.seat_of(room.host) is not None for room in after)
    assert not any(one.members.keys() & other.members.keys() for one, other in combinations(after, 2))


async def test_a_rematch_uses_fewer_tables_once_people_have_left(table):
    await gather(table, 7)
    await table.do("Ann", "start")
    await end_all(table)
    _, second = await tables_of(table)
    await table.rooms.command(second.code, second.host, "leave")
    await table.do("Ann", "rematch")
    [room] = await tables_of(table)
    assert len(names(room)) == 6
    assert not (await table.rooms.get(second.code)).members


async def test_a_table_that_reopens_plays_on_by_itself(table):
    await gather(table, 7)
    await table.do("Ann", "start")
    first, second = await tables_of(table)
    await table.rooms.stop(table.code)
    await table.do("Ann", "reopen")
    await table.do("Ann", "start")
    assert [names(room) for room in await tables_of(table)] == [names(first)]
    assert (await table.rooms.get(second.code)).version == second.version


async def test_a_rematch_sends_nobody_to_a_table_that_removed_them(table):
    await gather(table, 12)
    await table.do("Ann", "start")
    _, second = await tables_of(table)
    unwanted = list(names(second))[:5]
    for name in unwanted:
        await table.join(name, play=False)
        await table.do("Ann", "remove", member=[await table.number(name)])
    await end_all(table)
    await table.do("Ann", "rematch")
    first, second = await tables_of(table)
    assert set(unwanted) <= names(second)
    assert (len(first.seats), len(second.seats)) == (6, 6)


async def test_someone_removed_from_the_lobby_is_kept_out_of_every_table(table):
    await gather(table, 8)
    await table.do("Ann", "remove", member=[await table.number(FRIENDS[1])])
    await table.do("Ann", "start")
    for room in await tables_of(table):
        with pytest.raises(Forbidden):
            await table.rooms.join(room.code, await table.person(FRIENDS[1]), play=False)


@pytest.mark.parametrize("count", [16, 17, 18])
async def test_an_absent_host_keeps_the_first_table_when_someone_else_starts(table, count):
    await gather(table, count)
    await table.do(FRIENDS[1], "nudge_host")
    await table.run_out()
    await table.do(FRIENDS[1], "start")
    assert names(await table.room()) >= {"Ann", FRIENDS[1]}


async def test_a_seventh_who_is_next_makes_the_rematch_two_tables(table):
    await gather(table, 6)
    await table.do("Ann", "start")
    await table.join("Late")
    await table.do("Late", "queue")
    assert [member.name for member in (await table.screen()).queue] == ["Late"]
    await end_all(table)
    await table.do("Ann", "rematch")
    tables = await tables_of(table)
    assert [len(room.seats) for room in tables] == [4, 3]
    assert "Late" in names(tables[0]) | names(tables[1])


async def test_a_late_rematch_gathers_the_whole_evening_in_one_lobby(table):
    await gather(table, 7)
    await table.do("Ann", "start")
    await end_all(table)
    table.clock.skip(HOUR + 1)
    await table.do("Ann", "rematch")
    screen = await table.screen()
    assert (screen.status, [seat.name for seat in screen.seats]) == ("lobby", ["Ann"])
    assert {member.name for member in screen.invited} == set(FRIENDS[1:7])


async def test_someone_forgotten_leaves_no_trace_at_the_table_that_sent_them_on(table, database):
    await gather(table, 7)
    await table.do("Ann", "start")
    _, second = await tables_of(table)
    await forget(table.rooms, second.host)
    assert second.host not in (await table.room()).moved
    assert not [event for event in await table.events() if second.members[second.host].name in repr(event)]


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_tells_of_its_tables_and_length(table, game):
    await gather(table, 11, game)
    lines = Presenter(await table.screen(), words_in("en")).outlook()
    assert "6\xa0+\xa05 players" in lines["tables"]
    assert "minutes" in lines["length"]
    assert ("deputies" in lines.get("note", "")) == (game == "sheriff")

    await table.do("Ann", "preset", preset=["post"])
    screen = await table.screen()
    assert screen.options["seconds"] == 24 * HOUR
    assert screen.options.get("together") is (True if game == "sheriff" else None)
    assert "days" in Presenter(screen, words_in("en")).outlook()["length"]
    await table.do("Ann", "preset", preset=["tonight"])
    assert ((await table.room()).seconds, (await table.room()).options.get("together", False)) == (60, False)

"""A pause, a lock and a mute outlast people leaving and coming back."""

import pytest

from core.games import GAMES
from core.rooms.rules import match, membership
from core.rooms.views.presenter import Presenter
from core.text import words_in
from tests.support.refusals import refused
from tests.support.seats import give_seat


async def pause_with_everyone_away(table, rooms, game, order):
    """Ann hosts and watches. Bo has left, and Cy has a stand-in."""
    await table.open(game=game)
    await table.do("Ann", "stand_up")
    await table.do("Ann", "start")
    if order == "pause first":
        await table.do("Ann", "pause")
    await table.do("Bo", "leave")
    await rooms.change(table.code, lambda change: match.stand_in(change, 1))
    if order == "away first":
        await table.do("Ann", "resume")
        await table.do("Ann", "pause")


@pytest.mark.parametrize("order", ["pause first", "away first"])
@pytest.mark.parametrize("way", ["join", "take_back", "approve"])
@pytest.mark.parametrize("game", GAMES)
async def test_nobodys_arrival_ends_a_hosts_pause(table, rooms, game, way, order):
    await pause_with_everyone_away(table, rooms, game, order)
    assert Presenter(await table.screen(), words_in("en")).prompt() == "The game is paused."
    match way:
        case "join":
            await table.join("Bo")
        case "take_back":
            await table.do("Cy", "take_back")
        case "approve":
            await give_seat(table, "Di", 2)
    assert (await table.room()).status == "paused"
    assert await table.who_may("resume") == ["Ann"]


async def test_a_hosts_pause_holds_in_a_room_that_was_stored_without_its_mark(table, rooms):
    await table.start(seats=1)
    await table.do("Ann", "pause")
    await rooms.change(table.code, lambda change: change.set(host_paused=False))
    await table.do("Ann", "leave")
    await table.join("Ann")
    assert (await table.room()).status == "paused"


async def test_after_a_hosts_pause_a_deserted_table_still_goes_on_when_someone_is_back(table):
    await table.start(seats=1)
    for verb in ("pause", "resume", "leave"):
        await table.do("Ann", verb)
    assert (await table.screen()).deserted
    await table.join("Ann")
    assert (await table.room()).status == "playing"


@pytest.mark.parametrize("started", [False, True])
async def test_a_locked_room_that_everyone_has_left_admits_only_its_former_people(table, started):
    await table.open(seats=2)
    await table.join("Cy", play=False)
    await table.do("Ann", "configure", {"option": "locked"}, value=[True])
    if started:
        await table.do("Ann", "start")
    for name in ("Cy", "Bo", "Ann"):
        await table.do(name, "leave")
    with refused("locked"):
        await table.join("Di")
    for name in ("Cy", "Ann", "Bo"):
        await table.join(name)
    assert len((await table.room()).members) == 3


async def test_a_new_lock_keeps_out_whoever_left_before_it(table):
    await table.open(seats=1)
    await table.join("Bo")
    await table.do("Ann", "configure", {"option": "locked"}, value=[True])
    await table.do("Bo", "leave")
    for locked in (False, True):
        await table.do("Ann", "configure", {"option": "locked"}, value=[locked])
    with refused("locked"):
        await table.join("Bo")


async def test_the_last_to_leave_a_locked_room_that_was_stored_without_its_list_can_return(table, rooms):
    await table.open(seats=1, locked=True)
    await table.do("Ann", "leave")
    await rooms.change(table.code, lambda change: change.set(readmitted=()))
    await table.join("Ann")
    assert (await table.screen("Ann")).you.host


async def test_a_locked_room_made_with_no_host_admits_its_first_person(table, rooms):
    table.code = (await rooms.create(None, "sheriff", {"locked": True})).code
    await table.join("Ann")
    with refused("locked"):
        await table.join("Bo")


@pytest.mark.parametrize("started", [False, True])
async def test_a_mute_outlasts_leaving_and_so_does_its_end(table, started):
    await (table.start() if started else table.open())
    for verb, may_speak in (("mute", False), ("unmute", True)):
        await table.do("Ann", verb, member=[await table.number("Bo")])
        await table.do("Bo", "leave")
        await table.join("Bo")
        assert ("say" in await table.verbs("Bo")) == may_speak


async def test_only_the_latest_of_those_who_left_are_remembered(table, rooms):
    await table.open(seats=1)
    visitors = range(1000, 1010 + membership.ABSENT_KEPT)

    def come_and_go(change):
        for person in visitors:
            membership.join(change, person, "Guest", play=False)
            change.set_member(person, muted=True)
        match.configure(change, "locked", True)
        for person in visitors:
            membership.leave(change, person)

    room = await rooms.change(table.code, come_and_go)
    assert room.muted_absent == room.readmitted == tuple(visitors[10:])

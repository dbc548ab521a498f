"""What the room keeps from whom. Each game's own secrets are tested with that game."""

from dataclasses import replace
from random import Random

import msgspec
import pytest
from msgspec.structs import asdict

from core.games import GAMES
from core.games.sheriff import SHERIFF
from core.rooms.model.events import ROOM_EVENTS
from tests.support.lively import finish_at_random
from tests.support.refusals import refused


@pytest.mark.parametrize("host_plays", [True, False])
async def test_each_history_holds_just_what_the_game_told_that_seat(table, monkeypatch, host_plays):
    told = []

    def noting(function):
        def note(*arguments):
            step = function(*arguments)
            told.extend(step.events)
            return step

        return note

    monkeypatch.setitem(
        GAMES, "sheriff", replace(SHERIFF, start=noting(SHERIFF.start), play=noting(SHERIFF.play))
    )
    await table.open(seats=4, laps=1)
    await table.do("Bo" if host_plays else "Ann", "stand_up")
    await table.do("Ann", "start")
    await finish_at_random(table, Random(0))
    for name in (*table.ids, None):
        seat = (await table.screen(name)).you.seat
        heard = [event for event in await table.events(name) if not isinstance(event, ROOM_EVENTS)]
        assert heard == [each.event for each in told if seat in each.audience]
        assert len(heard) < len(told)


async def test_what_each_viewer_gets_beyond_the_publics_screen(table, rooms):
    table.code = (await rooms.create(None, "sheriff", {"laps": 1}, scope="friends")).code
    for name in ("Ann", "Bo", "Cy", "Di", "Ed"):
        await table.join(name, play=name not in ("Ann", "Ed"))
    await table.do("Ann", "new_stream")
    await table.do("Ann", "start")
    await table.finish()
    await table.do("Di", "leave")
    room, public = await table.room(), await table.screen()

    async def extra(name):
        screen = asdict(await table.screen(name))
        return {key for key, value in asdict(public).items() if screen[key] != value} - {"now"}

    assert await extra("Di") == set()
    assert await extra("Ed") == {"you", "menu"}
    assert await extra("Bo") == {"you", "menu", "view", "outcome"}
    assert await extra("Ann") == {"you", "menu", "members", "stream"}
    assert public.members == ()
    shown = msgspec.json.encode(public).decode()
    assert [each for each in (room.seed, room.stream, room.scope, room.recap_secret) if each in shown] == []


async def test_a_secret_link_cannot_be_worked_out_without_the_seed(table):
    room = await (await table.open()).room()
    assert room.secret("stream") != msgspec.structs.replace(room, seed="another").secret("stream")
    assert room.secret("stream") != room.secret("recap")


@pytest.mark.on_both_databases
@pytest.mark.parametrize("verb", ["new_stream", "end_stream"])
async def test_a_revoked_obs_link_leads_nowhere(table, rooms, verb):
    await table.open(seats=1)
    await table.do("Ann", "new_stream")
    link = (await table.screen("Ann")).stream
    await table.do("Ann", verb)
    with refused("no_stream"):
        await rooms.streamed(link)


async def test_whoever_takes_over_a_seat_does_not_inherit_its_preselected_move(table):
    await table.start(seats=4)
    await table.reach("exchange")
    leaver = next(name for name in await table.who_may("preselect") if name != "Ann")
    seat = (await table.screen(leaver)).you.seat
    await table.do(leaver, "preselect")
    await table.do(leaver, "leave")
    await table.join("Ed")
    await table.do("Ed", "sit")
    await table.do("Ann", "approve", seat=[seat])
    assert (await table.room()).preselections == {}

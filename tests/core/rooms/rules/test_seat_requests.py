import pytest

from core.rooms.model.events import SeatRefused
from core.rooms.model.options import HOUR


async def seated(table):
    return [seat.name for seat in (await table.screen()).seats if not seat.computer]


async def test_a_request_can_be_withdrawn_and_made_again(table):
    await table.open(1, approve_seats=True)
    await table.join("Bo")
    await table.do("Bo", "cancel_request")
    assert "approve" not in await table.verbs("Ann")
    await table.do("Bo", "sit")
    assert "approve" in await table.verbs("Ann")


async def test_a_refusal_is_told_to_that_person_alone_and_outlasts_leaving(table):
    await table.open(1, approve_seats=True)
    await table.join("Bo")
    await table.do("Ann", "decline")
    assert SeatRefused() in await table.events("Bo")
    assert SeatRefused() not in [*await table.events("Ann"), *await table.events()]
    await table.do("Bo", "leave")
    await table.join("Bo")
    assert (await table.screen("Bo")).you.declined
    assert not {"sit", "queue"} & await table.verbs("Bo")
    assert "approve" not in await table.verbs("Ann")

    await table.do("Ann", "reconsider", member=[await table.number("Bo")])
    assert "sit" in await table.verbs("Bo")


async def test_a_refusal_in_a_game_lasts_until_that_game_ends(table):
    await table.start(1)
    await table.join("Bo")
    await table.do("Bo", "sit")
    await table.do("Ann", "decline")
    assert "sit" not in await table.verbs("Bo")
    await table.do("Ann", "stop")
    assert "sit" in await table.verbs("Bo")


@pytest.mark.parametrize("verb", ["sit", "queue"])
async def test_a_request_made_after_the_game_is_granted_before_the_rematch(table, verb):
    await table.start(1, approve_seats=True)
    await table.do("Ann", "stop")
    for name in ("Bo", "Cy"):
        await table.join(name)
        await table.do(name, verb)
    await table.do("Ann", "approve", {"member": await table.number("Cy")})
    await table.do("Ann", "rematch")
    assert await seated(table) == ["Ann", "Cy"]


async def test_whoever_is_next_takes_a_computers_seat_at_a_full_table(table):
    await table.open(5)
    await table.do("Ann", "add_computer")
    await table.do("Ann", "start")
    for name in ("Late", "Later"):
        await table.join(name)
    await table.do("Late", "queue")
    assert "queue" not in await table.verbs("Later")
    await table.do("Ann", "stop")
    await table.do("Ann", "rematch")
    assert await seated(table) == ["Ann", "Bo", "Cy", "Di", "Ed", "Late"]
    assert len((await table.screen()).seats) == 6


@pytest.mark.parametrize(("waited", "status", "players"), [(HOUR - 60, "playing", 3), (HOUR + 1, "lobby", 1)])
@pytest.mark.parametrize("game", ["sheriff", "gnomes"])
async def test_a_rematch_after_an_hour_asks_who_is_in(table, game, waited, status, players):
    await table.start(3, game=game, approve_seats=False)
    await table.do("Ann", "stop")
    await table.do("Ann", "configure", {"option": "approve_seats"}, value=[True])
    table.clock.skip(waited)
    await table.do("Ann", "rematch")
    assert ((await table.room()).status, len(await seated(table))) == (status, players)
    if status == "lobby":
        assert (await table.room()).deadline is None
        await table.do("Bo", "sit")
        assert await seated(table) == ["Ann", "Bo"]
        assert [member.name for member in (await table.screen()).invited] == ["Cy"]


async def test_someone_who_plays_alone_is_not_asked(table):
    await table.start(1)
    await table.do("Ann", "stop")
    table.clock.skip(24 * HOUR)
    await table.do("Ann", "rematch")
    assert (await table.room()).status == "playing"

"""A lobby can hold several tables' players, but a call holds only one table's."""

from tests.core.rooms.rules.test_several_tables import FRIENDS, gather
from tests.webapp.calls.sockets import CallSocket, caller


async def test_a_seventh_player_is_told_that_the_call_is_full_until_someone_hangs_up(client, table):
    await gather(table, 7)
    *six, seventh = FRIENDS[:7]
    pages = [await caller(client, table, name) for name in six]
    late = await CallSocket.of(client, table, seventh)
    refusal = await late.call()
    assert (refusal["error"], "6 players" in refusal["message"]) == ("call_full", True)

    assert (await pages[1].call(mic=True))["id"]
    assert (await caller(client, table, six[2])).id
    await pages[0].socket.send_json({"kind": "hang_up"})
    await pages[0].catch_up()
    assert (await late.call())["id"]


async def test_a_host_without_a_seat_takes_no_players_place(client, table):
    await gather(table, 7)
    await table.do("Ann", "stand_up")
    assert all([(await caller(client, table, name)).id for name in FRIENDS[:7]])

import pytest

from tests.support.api import Player, seated


async def lines_heard_by(player):
    events = (await player.ok("GET", f"/api/rooms/{player.code}/events"))["events"]
    return [(each["seat"], each["line"]) for each in events if each["type"] == "narrated"]


@pytest.mark.on_both_databases
async def test_a_line_that_is_taken_back_is_gone_from_the_events_and_no_other_is(serve):
    http = await serve()
    ann, bo, cy = await seated(http, game="gnomes", seconds=0)
    await ann.do("start")
    await ann.do("pass", line="My address is 1 Mill Lane")
    await bo.do("pass", line="My address is 1 Mill Lane")
    await ann.do("retract")
    await ann.do("narrate", line="Never mind")
    latecomer = await Player.guest(http, "Di")
    await latecomer.join(ann.code)
    assert await lines_heard_by(latecomer) == [(0, "…"), (1, "My address is 1 Mill Lane"), (0, "Never mind")]

    await ann.do("retract")
    await bo.do("retract")
    assert await lines_heard_by(cy) == [(0, "…"), (1, "…"), (0, "…")]

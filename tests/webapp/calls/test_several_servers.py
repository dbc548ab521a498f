import pytest
from aiohttp.test_utils import TestClient, TestServer

from tests.support.settings import settings_for
from tests.support.table import Table
from tests.webapp.calls.sockets import caller
from webapp.calls.component import LONGEST_SIGNAL
from webapp.http.services import SERVICES
from webapp.main import make_app


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


async def test_callers_on_two_servers_meet_and_pass_signals_longer_than_a_notification(client, table, serve):
    await table.open(3)
    ann = await caller(client, table, "Ann")
    bo = await caller(await serve(), table, "Bo")
    await bo.sees(1, 2)
    await ann.sees(1, 2)
    bodies = ["x" * LONGEST_SIGNAL, "same", "same"]
    for body in bodies:
        await ann.signal(bo.id, body)
    assert [(await bo.next("signal"))["signal"]["body"] for _ in bodies] == bodies
    await bo.signal(ann.id, "back")
    assert (await ann.next("signal"))["signal"]["body"] == "back"

    await table.do("Ann", "mute", member=[2])
    while bo.roster["muted"] != [2]:
        await bo.frame()
    await bo.socket.close()
    await ann.sees(1)


@pytest.fixture
async def two_servers(database_url, clock):
    apps = (
        make_app(settings_for(database_url), clock, clock.wall, call_heartbeat_seconds=0.2) for _ in range(2)
    )
    async with TestClient(TestServer(next(apps))) as one, TestClient(TestServer(next(apps))) as two:
        yield one, two


async def test_the_callers_of_a_server_that_falls_silent_drop_out_and_return_with_it(
    two_servers, clock, monkeypatch
):
    one, two = two_servers
    table = await Table(one.app[SERVICES].rooms, one.app[SERVICES].people, clock).open(2)
    ann, _bo = await caller(one, table, "Ann"), await caller(two, table, "Bo")
    await ann.sees(1, 2)

    async def lost(topic, message):
        pass

    with monkeypatch.context() as outage:
        outage.setattr(two.app[SERVICES].peers, "publish", lost)
        await ann.sees(1)
    await ann.sees(1, 2)


async def test_a_link_made_on_one_server_opens_on_another(client, table, serve):
    await table.open(2)
    token = await table.people.issue_token(table.ids["Bo"])
    made = await client.post(
        f"/api/rooms/{table.code}/handover", headers={"Authorization": f"Bearer {token}"}
    )
    secret = (await made.json())["link"].partition("#")[2]
    used = await (await (await serve()).post("/api/handover", json={"secret": secret})).json()
    assert (await table.people.bearer_of(used["token"])).name == "Bo"

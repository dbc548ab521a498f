import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.faults.load import Load
from tests.support.api import key_of, seated
from tests.support.server import Server, free_port
from tests.support.waiting import until
from tests.telegram.standin import Telegram

pytestmark = pytest.mark.long


@pytest.fixture
async def servers(tmp_path, postgres):
    url = postgres.new_database()
    servers = [Server(tmp_path, DATABASE_URL=url, RATE_LIMITS="off") for _ in range(3)]
    async with AsyncExitStack() as running:
        await asyncio.gather(*map(running.enter_async_context, servers))
        yield servers
    assert [server.log.read_text() for server in servers if "Traceback" in server.log.read_text()] == []


async def spread_over(servers, http, **options):
    players = await seated(http, base=servers[0].url, **options)
    for player, server in zip(players, servers, strict=True):
        player.base = server.url
    return players


async def events_until(socket, kind):
    events = []
    async with asyncio.timeout(60):
        while not any(event["type"] == kind for event in events):
            events += (await socket.receive_json()).get("events", [])
    return events


async def test_three_servers_serve_the_same_rooms_while_each_is_killed_in_turn(servers, http):
    async with Load(http, [server.url for server in servers]) as load:
        for server in servers:
            await load.more_moves(100)
            await server.kill()
            await load.more_moves(100)
            await server.start()


async def test_a_crash_of_postgresql_loses_nothing(servers, http, postgres):
    async with Load(http, [server.url for server in servers]) as load:
        await load.more_moves(100)
        await asyncio.to_thread(postgres.crash)
        statuses = [(await http.get(f"{servers[0].url}/{check}")).status for check in ("healthz", "readyz")]
        await asyncio.to_thread(postgres.start)
        assert statuses == [200, 503]
        await load.more_moves(100)


async def test_one_move_sent_to_three_servers_at_once_is_played_once(servers, http):
    host, *_ = await spread_over(servers, http)
    key = key_of(await host.screen(), "start")
    twins = [type(host)(http, host.token, server.url) for server in servers]
    for twin in twins:
        await twin.join(host.code)
    answers = await asyncio.gather(*(twin.move(key, {}) for twin in twins))
    assert sorted(answer.get("error", "") for _, answer in answers) == [
        "",
        "already_played",
        "already_played",
    ]


async def test_each_timer_fires_once_even_after_the_server_that_set_it_is_killed(servers, http):
    players = await spread_over(servers, http, seconds=1)
    sockets = [await player.socket() for player in players[1:]]
    for socket in sockets:
        await socket.receive_json()
    await players[0].do("start")
    await servers[0].kill()
    heard = [await events_until(socket, "paused") for socket in sockets]

    versions = [sorted({event["version"] for event in events}) for events in heard]
    assert versions[0] == versions[1] == list(range(versions[0][0], versions[0][-1] + 1))
    assert [event["type"] for event in heard[0]].count("stood_in") == 3


async def test_a_server_that_joins_the_others_gives_no_time_back(servers, http):
    host, *_ = await spread_over(servers, http)
    deadline = (await host.do("start"))["deadline"]
    await servers[1].kill()
    await servers[1].start()
    assert (await host.screen())["deadline"] == deadline


async def test_one_server_talks_to_telegram_and_another_takes_over_when_it_is_killed(
    tmp_path, postgres, http
):
    async def leads(port):
        return "nottingham_leading 1.0" in await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()

    url, ports = postgres.new_database(), (free_port(), free_port())
    async with Telegram(speed=None) as telegram:
        bot = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
        first, second = (Server(tmp_path, DATABASE_URL=url, METRICS_PORT=port, **bot) for port in ports)
        ann = telegram.person("Ann")
        group = telegram.group("Friends", ann)
        async with first, second:
            ann.command("/new", group)
            await group.shows("Ann")
            assert [await leads(port) for port in ports] == [True, False]
            await first.kill()
            await until(lambda: leads(ports[1]), seconds=10)
            bo = telegram.person("Bo")
            bo.join(group)
            bo.command("/join", group)
            await group.shows("Bo")
    assert not telegram.violations

import asyncio
import gc
import socket
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession, web

from tests.support.api import seated
from tests.support.raw_http import PING, connect, first_answer, frame, handshake, hang_up, request, sign_in
from tests.support.settings import settings_for
from tests.support.waiting import until
from webapp.http.connections import CONNECTIONS, ConnectionLimits
from webapp.http.listening import listening, started
from webapp.live.hub import SOCKET_HUB
from webapp.main import make_app

NEVER = 3600
PINGS = frame(PING, b"x" * 125) * 100
LARGE = 8 * 1024 * 1024


@pytest.fixture
async def listen(database_url, clock):
    """Serves the app as the command does. No time limit applies but those that the test gives."""
    async with AsyncExitStack() as cleanup:

        async def listen(**limits):
            unlimited = dict.fromkeys(("idle_seconds", "stalled_seconds", "sign_in_seconds"), NEVER)
            app = make_app(
                settings_for(database_url), clock, clock.wall, ConnectionLimits(**unlimited | limits)
            )
            site = SimpleNamespace(
                app=app, connections=app[CONNECTIONS], working=asyncio.Event(), finish=asyncio.Event()
            )

            async def large(_request):
                return web.Response(body=bytes(LARGE))

            async def slow(_request):
                site.working.set()
                await site.finish.wait()
                return web.Response()

            async def open_one(sent=b"", reading=True):
                """Gives the client's end, once the server has the connection."""
                reader, writer = await connect(site.port, reading=reading)
                cleanup.callback(hang_up, writer)
                client = SimpleNamespace(reader=reader, writer=writer)
                address = writer.get_extra_info("sockname")
                client.is_open = lambda: any(
                    each.get_extra_info("peername") == address for each in site.connections.open
                )
                await until(client.is_open)
                writer.write(sent)
                return client

            async def players():
                http = await cleanup.enter_async_context(ClientSession(headers={"Connection": "close"}))
                return await seated(http, base=f"http://127.0.0.1:{site.port}")

            app.add_routes([web.get("/large", large), web.post("/slow", slow)])
            running = await cleanup.enter_async_context(AsyncExitStack())
            server = await running.enter_async_context(started(app, site.connections))
            site.port = await running.enter_async_context(listening(server, site.connections, "127.0.0.1", 0))
            site.open, site.players, site.stop = open_one, players, running.aclose
            return site

        yield listen


async def send_until_closed(client, more, pause=0.02):
    async with asyncio.timeout(30):
        while client.is_open():
            client.writer.write(more)
            await asyncio.sleep(pause)


def test_the_time_limits_end_within_a_minute():
    limits = ConnectionLimits()
    assert limits.idle_seconds + limits.sign_in_seconds < limits.stalled_seconds < 60


@pytest.mark.parametrize(
    ("limit", "first", "more"),
    [
        pytest.param("idle_seconds", b"", b"", id="silent"),
        pytest.param("idle_seconds", request(b"GET /healthz"), b"", id="silent after an answer"),
        pytest.param("idle_seconds", b"GET / HTTP/1.1\r\nHost: ", b"x", id="dripping headers"),
        pytest.param("stalled_seconds", request(b"POST /api/guests", length=9000), b"", id="no body"),
        pytest.param("stalled_seconds", request(b"POST /api/guests", length=9000), b" ", id="dripping body"),
        pytest.param("stalled_seconds", request(b"GET /large"), b"", id="unread answer"),
        pytest.param(
            "stalled_seconds", request(b"GET /large", b"Connection: close"), b"", id="unread last answer"
        ),
        pytest.param("stalled_seconds", handshake(), frame(PING, b""), id="socket that only pings"),
    ],
)
async def test_a_connection_that_gets_nowhere_is_closed(listen, limit, first, more):
    site = await listen(**{limit: 0.4}, largest_backlog=LARGE * 2)
    await send_until_closed(await site.open(first, reading=False), more)
    await until(lambda: not site.connections.anonymous)
    assert site.connections.buffered == 0


async def test_pings_do_not_put_off_signing_in(listen):
    client = await (await listen(sign_in_seconds=0.2)).open(handshake())
    refused = asyncio.create_task(client.reader.readuntil(b"bad_token"))
    async with asyncio.timeout(30):
        while not refused.done():
            client.writer.write(frame(PING, b""))
            await asyncio.sleep(0.02)
    await refused


async def test_a_signed_in_socket_and_a_slow_move_outlast_the_time_limits(listen):
    site = await listen()
    host, *_ = await site.players()
    site.connections.limits = ConnectionLimits(stalled_seconds=1)
    live = await host.socket()
    await live.receive_json()
    mover = await site.open(request(b"POST /slow"))
    await send_until_closed(await site.open(), b"")
    site.finish.set()
    assert b"200 OK" in await mover.reader.readline()
    await host.do("say", text="Still here")
    assert (await live.receive_json())["events"]


@pytest.mark.parametrize("signed_in", [False, True])
async def test_a_socket_that_pings_and_never_reads_is_dropped(listen, signed_in):
    site = await listen(largest_backlog=100_000)
    host, *_ = await site.players()
    client = await site.open(sign_in(host) if signed_in else handshake(), reading=False)
    if signed_in:
        await until(lambda: site.app[SOCKET_HUB].rooms)
    for transport in site.connections.open:
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    await send_until_closed(client, PINGS, pause=0.001)


async def test_a_signed_in_socket_that_stops_reading_is_dropped_in_time(listen):
    site = await listen(largest_backlog=LARGE * 2)
    host, *_ = await site.players()
    client = await site.open(sign_in(host), reading=False)
    [viewer] = (await until(lambda: site.app[SOCKET_HUB].rooms))[host.code].viewers
    site.connections.limits = ConnectionLimits(stalled_seconds=0.1, largest_backlog=LARGE * 2)
    await viewer.write(bytes(LARGE))
    await send_until_closed(client, b"")


@pytest.mark.parametrize("limit", ["most_open", "most_anonymous"])
async def test_the_longest_idle_connection_makes_room_and_never_a_socket_or_a_move(listen, limit):
    site = await listen(**{limit: 5})
    host, *_ = await site.players()
    live = await host.socket()
    await live.receive_json()
    mover = await site.open(request(b"POST /slow"))
    await site.working.wait()
    idle = [await site.open() for _ in range(10)]
    await until(lambda: not any(each.is_open() for each in idle[:6]))
    assert all(each.is_open() for each in [mover, *idle[7:]])
    site.finish.set()
    await host.do("say", text="Still here")
    assert (await live.receive_json())["events"]


async def test_an_answer_left_unread_cannot_keep_a_newcomer_out(listen):
    site = await listen(most_anonymous=1, largest_backlog=LARGE * 2)
    await site.open(request(b"GET /large"), reading=False)
    [transport] = site.connections.open
    await until(transport.get_write_buffer_size)
    transport.close()
    assert b" 200 " in await first_answer(site.port, request(b"GET /healthz"))


async def test_past_the_total_of_buffers_large_holders_are_dropped_and_players_are_served(listen):
    site = await listen(most_buffered=LARGE + 1000, largest_backlog=LARGE * 2)
    holders = [await site.open(request(b"GET /large"), reading=False) for _ in range(6)]
    await until(lambda: sum(each.is_open() for each in holders) <= 2)
    host, *_ = await site.players()
    await host.do("start")


async def test_endless_headers_are_cut_off_and_an_oversized_body_gets_its_answer(listen):
    site = await listen()
    headers = [b"X-%d: %s" % (number, b"x" * 4000) for number in range(20)]
    assert await first_answer(site.port, request(b"GET /", *headers)) == b""
    assert b" 200 " in await first_answer(site.port, request(b"GET /", *headers[:3]))
    client = await site.open(request(b"POST /api/guests", body=bytes(500_000)) + request(b"GET /healthz"))
    assert b" 413 " in await client.reader.readuntil(b"200 OK")


async def test_a_shutdown_closes_whatever_is_stalled_and_answers_the_move_under_way(listen):
    site = await listen(largest_backlog=LARGE * 2)
    halves = b"GET / HT", request(b"POST /api/guests", length=99), request(b"POST /nowhere", length=99)
    stalled = [
        await site.open(sent, reading=False) for sent in (b"", *halves, handshake(), request(b"GET /large"))
    ]
    mover = await site.open(request(b"POST /slow"))
    await site.working.wait()
    stopping = asyncio.create_task(site.stop())
    await until(lambda: not any(each.is_open() for each in stalled))
    site.finish.set()
    assert b"200 OK" in await mover.reader.readline()
    await stopping


@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(request(b"POST /nowhere", body=bytes(200_000)), id="unknown path"),
        pytest.param(request(b"POST /nowhere", length=200_000), id="unknown path, body never sent"),
        pytest.param(request(b"PUT /api/me", body=b"{}"), id="wrong method"),
        pytest.param(request(b"POST /api/guests", body=bytes(200_000)), id="oversized"),
        pytest.param(request(b"POST /api/guests", b"Expect: 100-continue", length=99), id="body never sent"),
        pytest.param(request(b"POST /api/guests", b"Expect: more", body=b"{}"), id="unknown expectation"),
        pytest.param(request(b"POST /api/guests", body=b"{"), id="not JSON"),
        pytest.param(request(b"POST /api/rooms", b"Authorization: Bearer no", body=b"{}"), id="bad token"),
        pytest.param(request(b"GET /static/a/b/c"), id="no such file"),
        pytest.param(request(b"GET /r/AAAAAA"), id="wrong code"),
        pytest.param(request(b"GET /api/rooms/AAAAAA/live"), id="no handshake"),
    ],
)
async def test_a_refused_request_is_freed_without_the_garbage_collector(listen, sent):
    def requests():
        return sum(type(each) is web.Request for each in gc.get_objects())

    site = await listen()
    # Frozen objects are not listed, so counting goes through only those that this test makes.
    gc.freeze()
    gc.disable()
    try:
        assert await first_answer(site.port, sent)
        await until(lambda: not site.connections.anonymous)
        await until(lambda: not requests(), seconds=8)
    finally:
        gc.enable()

"""The real command under floods of refused requests."""

import asyncio
import gzip
import resource
from contextlib import AsyncExitStack

import psutil
import pytest
from aiohttp import ClientSession, TCPConnector

from tests.support.api import seated
from tests.support.raw_http import TEXT, connect, first_answer, frame, handshake, hang_up, request
from tests.support.server import Server, free_port

MARK = b"STRANGER"
CHUNKED = b"POST /api/guests HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n"
REFUSED = [
    MARK + b" /\x00\r\n\r\n",
    request(b"GET /", MARK + b"\x00: x"),
    request(b"GET /", b"Cookie: " + MARK * 2000),
    request(b"GET http://[" + MARK + b"/"),
    request(b"GET http://here:" + MARK + b"/"),
    request(b"GET //" + MARK + b":x/\xff"),
    request(b"CONNECT " + MARK + b":x"),
    request(b"OPTIONS *"),
    request(b"GET /?name[]=%ff", b"Accept: application/openmetrics-text; version=" + MARK),
    request(b"DELETE /" + MARK),
    request(b"PUT /api/me", b"X: " + MARK),
    request(b"POST /api/guests", b"Expect: \xff" + MARK),
    request(b"POST /api/guests", b"Content-Encoding: gzip", body=gzip.compress(MARK * 100_000)),
    request(b"POST /api/guests", b"Content-Encoding: br", body=MARK),
    request(b"GET /api/me", b"Authorization: Bearer \xff" + MARK),
    CHUNKED + MARK + b"\r\n",
    handshake("/r/AAAAAA/live", b"Sec-WebSocket-Protocol: " + MARK),
    handshake(key=b"\xff" + MARK),
    handshake() + frame(3, MARK),
    handshake() + frame(TEXT, b"\xff" + MARK),
    handshake() + frame(TEXT, b'{"token": "%s"}' % MARK),
]


@pytest.mark.long
async def test_the_log_stays_short_and_never_quotes_a_stranger(tmp_path):
    metrics_port = free_port()
    async with Server(tmp_path, METRICS_PORT=metrics_port) as server:
        for port in (server.port, metrics_port) * 3:
            _, unanswered = await connect(port, request(b"GET http://xn--" + MARK + b"-/"))
            for sent in REFUSED:
                await first_answer(port, sent)
            hang_up(unanswered)
        server.process.terminate()
        assert await server.process.wait() == 0
    log = server.log.read_text()
    assert MARK.decode().lower() not in log.lower()
    assert len(log.splitlines()) < 80, log


@pytest.mark.long
@pytest.mark.parametrize(
    "sent",
    [request(b"POST /nowhere", body=bytes(200_000)), b"GET / HTTP/1.1\r\n" + bytes(200_000)],
    ids=["unknown path", "malformed"],
)
async def test_a_flood_takes_little_memory(tmp_path, sent):
    async with Server(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        idle = process.memory_info().rss
        for _ in range(20):
            await asyncio.gather(*(first_answer(server.port, sent) for _ in range(100)))
            assert process.memory_info().rss - idle < 100 * 2**20


@pytest.mark.long
async def test_300_browsers_watch_under_a_soft_limit_of_1024_descriptors(tmp_path):
    before = _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    async with AsyncExitStack() as cleanup:
        cleanup.callback(resource.setrlimit, resource.RLIMIT_NOFILE, before)
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
        server = await cleanup.enter_async_context(Server(tmp_path, RATE_LIMITS="off"))
        resource.setrlimit(resource.RLIMIT_NOFILE, (4096, hard))
        http = await cleanup.enter_async_context(
            ClientSession(connector=TCPConnector(limit=0, force_close=True))
        )
        host, *_ = await seated(http, base=server.url)
        sockets = []
        async with asyncio.timeout(60):
            for _ in range(300):
                for _ in range(6):
                    reader, writer = await connect(server.port, request(b"GET /healthz"))
                    cleanup.callback(hang_up, writer)
                    await reader.readuntil(b"\r\n\r\nok")
                sockets.append(await host.socket())
                await sockets[-1].receive_json()
            await host.do("start")
            assert {(await each.receive_json())["status"] for each in sockets} == {"playing"}
    assert server.log.read_text() == ""

"""Measures the server with many tables, crowds and several processes: python -m tests.bench.scale --help"""

import asyncio
import json
import resource
import time
from contextlib import AsyncExitStack
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from aiohttp import ClientSession, TCPConnector

from tests.bench.driver import ROUND, Result, drive, memory_of, stagger
from tests.bench.ours import Ours, ours
from tests.support.api import key_of
from tests.support.postgres import Postgres
from tests.support.server import Server

SECONDS_A_MOVE = 180 / ROUND

app = typer.Typer(add_completion=False)


def run(benchmark):
    async def with_a_client():
        async with ClientSession(connector=TCPConnector(limit=0)) as http:
            await benchmark(http)

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    asyncio.run(with_a_client())


def report(what, result):
    print(
        f"{what}: {result.moves_a_second:.0f} moves/s, {result.cpu_ms_a_move:.2f} ms of CPU a move, "
        f"p50 {result.delay_ms(50):.1f} ms, p99 {result.delay_ms(99):.1f} ms, "
        f"longest {1000 * max(result.delays):.0f} ms"
    )


async def tables_at(server, count, **each):
    tables = []
    while len(tables) < count:
        tables += await asyncio.gather(*(server.table(**each) for _ in range(min(25, count - len(tables)))))
    return tables


@app.command()
def tables(count: int = 2000, socket: str = "json", minutes: Annotated[int, typer.Option(max=10)] = 1):
    """Many tables, each playing a round in three minutes.

    Ten minutes end before the deck is reshuffled. The scripts cannot foresee a shuffle that follows a stall.
    """
    moves = round(60 * minutes / SECONDS_A_MOVE)

    async def benchmark(http):
        async with ours(http, socket) as server:
            empty = memory_of(server.pids[0])
            seated = await tables_at(server, count, moves=2 * ROUND + moves)
            await stagger(seated, server.pids)
            result = await drive(seated, server.pids, rate=count / SECONDS_A_MOVE, moves=slice(moves))
            report(f"{count} tables", result)
            print(f"{mean(delay > 0.1 for delay in result.delays):.2%} of the moves took over 100 ms")
            print(f"{(memory_of(server.pids[0]) - empty) / count / 1000:.0f} kB of memory a table")

    run(benchmark)


@app.command()
def spectators(count: int = 1000, socket: str = "page"):
    """One table's moves until every spectator has each, a quiet table's meanwhile, and a wave of guesses."""

    async def benchmark(http):
        async with ours(http, socket) as server:
            crowded, quiet = await server.table(count, moves=39), await server.table()
            results = await asyncio.gather(
                drive([crowded], server.pids, rate=10), drive([quiet], server.pids, rate=60)
            )
            for what, result in zip((f"{count} spectators", "A quiet table meanwhile"), results, strict=True):
                print(f"{what}: p50 {result.delay_ms(50):.1f} ms, p99 {result.delay_ms(99):.1f} ms")
            key = key_of(await crowded.players[-1].screen(), "guess")
            began = time.perf_counter()
            for each in crowded.sockets[-count:]:
                await each.send_json({"key": key, "values": {"guess": ["lying"]}})
            for each in crowded.sockets[-count:]:
                await crowded.next_frame(each)
            print(f"All guess at once: {time.perf_counter() - began:.2f} s")

    run(benchmark)


@app.command()
def soak(minutes: int = 20):
    """Twenty tables at a time come, play a game on the page's socket, and go."""

    async def benchmark(http):
        async with ours(http, "page") as server:
            began, moves = time.monotonic(), 0
            while (elapsed := (time.monotonic() - began) / 60) < minutes:
                print(
                    f"{elapsed:4.1f} min {moves:7} moves {memory_of(server.pids[0]) / 1e6:4.0f} MB",
                    flush=True,
                )
                seated = await tables_at(server, 20)
                moves += len((await drive(seated, server.pids, rate=100)).delays)
                await asyncio.gather(*(table.close() for table in seated))

    run(benchmark)


@app.command()
def nodes():
    """One server on PostgreSQL, and two, each with half of the tables."""

    async def benchmark(http):
        for count in (1, 2):
            url = postgres.new_database()
            async with AsyncExitStack() as stack:
                folder = stack.enter_context(TemporaryDirectory())
                servers = [Server(folder, DATABASE_URL=url, RATE_LIMITS="off") for _ in range(count)]
                side = Ours([await stack.enter_async_context(each) for each in servers], url, http, "json")
                report(f"{count} on PostgreSQL", await drive(await tables_at(side, 100, moves=75), side.pids))

    postgres = Postgres()
    postgres.start()
    try:
        run(benchmark)
    finally:
        postgres.remove()


@app.command()
def one_move():
    """One table on an idle server: a move by HTTP until its answer, and by socket until all six have it."""

    async def benchmark(http):
        async with ours(http) as server:
            table, delays = await server.table(), []
            await table.close()
            for seat, text in table.script:
                sent = time.perf_counter()
                await table.players[seat].move(**json.loads(text))
                delays.append(time.perf_counter() - sent)
            result = Result(delays)
            print(f"HTTP: p50 {result.delay_ms(50):.1f} ms, p99 {result.delay_ms(99):.1f} ms")
            for server.socket in ("json", "page"):
                await drive([await server.table()], server.pids)
                report(f"{server.socket} socket", await drive([await server.table()], server.pids))

    run(benchmark)


@app.command()
def start_up():
    """From the command to the front page, with no token."""

    async def benchmark(http):
        seconds = []
        with TemporaryDirectory() as folder:
            for _ in range(7):
                began = time.perf_counter()
                async with Server(folder) as server, http.get(server.url, raise_for_status=True) as page:
                    await page.read()
                    seconds.append(time.perf_counter() - began)
        print(f"First page: {seconds[0]:.2f} s with a new database, then {median(seconds[1:]):.2f} s")

    run(benchmark)


if __name__ == "__main__":
    app()

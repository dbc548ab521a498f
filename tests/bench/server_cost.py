"""What a move costs the server, beside boardgame.io: python -m tests.bench.server_cost"""

import asyncio
from collections import defaultdict
from functools import partial
from statistics import median

import typer
from aiohttp import ClientSession, TCPConnector

from tests.bench import boardgame_io
from tests.bench.driver import drive, memory_of, stagger
from tests.bench.ours import ours

SIDES = {
    "json": partial(ours, socket="json"),
    "peer-memory": boardgame_io.peer,
    "page": partial(ours, socket="page"),
    "peer-files": partial(boardgame_io.peer, files=True),
}
PACED = 500


async def measure(side, count):
    """Each table plays ten rounds: one or so to warm up, three flat out, two at a pace, the rest flat out."""
    async with ClientSession(connector=TCPConnector(limit=0)) as http, SIDES[side](http) as server:
        warm = [await server.table() for _ in range(10)]
        await drive(warm, server.pids)
        memory = memory_of(server.pids[0])
        tables = [await server.table() for _ in range(count)]
        opening = await stagger(tables, server.pids)
        results = {
            "saturated": await drive(tables, server.pids, moves=slice(75)),
            f"{PACED}/s": await drive(tables, server.pids, PACED, moves=slice(75, 125)),
            "saturated, late": await drive(tables, server.pids, moves=slice(125, -1)),
            "the last move": await drive(tables, server.pids, moves=slice(-1, None)),
        }
        memory = (memory_of(server.pids[0]) - memory) / count
        await asyncio.gather(*(table.close() for table in warm + tables))
        game = [*opening, *results.values()]
        return results, (sum(each.bytes for each in game) / sum(each.frames for each in game), memory)


def main(runs: int = 3, tables: int = 100, sides: str = ",".join(SIDES)):
    boardgame_io.install()
    measured, sizes = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for _ in range(runs):
        for side in sides.split(","):
            results, size = asyncio.run(measure(side, tables))
            sizes[side].append(size)
            for load, result in results.items():
                measured[load][side].append(result)

    print(
        "| load | server | CPU ms a move | × in memory | × file store | moves/s | p50 ms | p99 ms | bytes |"
    )
    for load, by_side in measured.items():
        cost = {side: median(each.cpu_ms_a_move for each in results) for side, results in by_side.items()}
        for side, results in by_side.items():
            figures = [
                f"{cost[side]:.3f}",
                *(
                    f"{cost[peer] / cost[side]:.2f}" if peer in cost else ""
                    for peer in ("peer-memory", "peer-files")
                ),
                f"{median(each.moves_a_second for each in results):.0f}",
                *(f"{median(each.delay_ms(percentile) for each in results):.1f}" for percentile in (50, 99)),
                f"{median(each.bytes_a_frame for each in results):.0f}",
            ]
            print(f"| {load} | {side} | {' | '.join(figures)} |")
    for side, each_run in sizes.items():
        frame, memory = map(median, zip(*each_run, strict=True))
        print(f"{side}, whole games: {frame:.0f} bytes a move and viewer, {memory / 1000:.0f} kB a table")


if __name__ == "__main__":
    typer.run(main)

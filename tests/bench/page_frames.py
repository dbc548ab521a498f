"""What a move costs the server for each viewer of the page: `python -m tests.bench.page_frames`.

Five players and a spectator follow each table on the page's socket and on the JSON one. The time is the
CPU's, from building a viewer's screen to writing their frame.
"""

import asyncio
import time
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory

from aiohttp.test_utils import TestClient, TestServer

from tests.support.clock import Clock
from tests.support.random_play import random_values
from tests.support.settings import settings_for
from tests.support.table import Table
from webapp.main import make_app
from webapp.services import SERVICES
from webapp.sockets import Viewer

GAMES = 6
SOCKETS = {"page": "/r/{}/live", "JSON": "/api/rooms/{}/live"}


async def next_move(table, rng):
    """Bags are arbitrary, and there are about two offers or prices for each."""
    screens = {name: await table.screen(name) for name in table.ids}
    offered = [(name, form) for name, screen in screens.items() for form in screen.choices if form.game]
    haggling = [move for move in offered if move[1].verb in ("offer_pass", "ask") and move[1].suggestions]
    if haggling and rng.random() < 0.65:
        name, form = rng.choice(haggling)
        return name, form.key, rng.choice(form.suggestions)
    deciding = [move for move in offered if move[1].verb in ("pass", "inspect", "accept")]
    name, form = rng.choice(deciding or offered)
    return name, form.key, random_values(form, rng)


async def play_a_game(client, clock, kind, seed):
    """Gives the frames and the bytes that its moves sent."""
    services = client.app[SERVICES]
    table, rng = Table(services.rooms, services.people, clock), Random(seed)
    await table.open(5, seconds=0)
    await table.do("Ann", "start")
    await table.join("Zed")
    sockets = [await client.ws_connect(SOCKETS[kind].format(table.code)) for _ in table.ids]
    for socket, person in zip(sockets, table.ids.values(), strict=True):
        await socket.send_json({"token": await services.people.issue_token(person)})
        await socket.receive()
    spent.clear()
    frames = size = 0
    while (await table.room()).running:
        await table.play(*await next_move(table, rng))
        for socket in sockets:
            frames, size = frames + 1, size + len((await socket.receive_str()).encode())
    await asyncio.gather(*(socket.close() for socket in sockets))
    return Counter(frames=frames, bytes=size, seconds=sum(spent))


spent = []
_show = Viewer.show


async def timed_show(*arguments):
    start = time.thread_time()
    await _show(*arguments)
    spent.append(time.thread_time() - start)


async def main():
    Viewer.show = timed_show
    totals = {kind: Counter() for kind in SOCKETS}
    with TemporaryDirectory() as folder:
        clock = Clock()
        app = make_app(settings_for(f"sqlite:///{folder}/bench.db", rate_limits=False), clock)
        async with TestClient(TestServer(app)) as client:
            await play_a_game(client, clock, "page", "to warm up")
            for game in range(GAMES):
                for kind, total in totals.items():
                    total.update(await play_a_game(client, clock, kind, game))
    for kind, total in totals.items():
        frames = total["frames"]
        cost = f"{total['seconds'] / frames * 1000:.3f} ms and {total['bytes'] / frames:.0f} bytes"
        print(f"{kind}: {cost} for each move and viewer, over {frames} frames")


if __name__ == "__main__":
    asyncio.run(main())

"""What a page uploads with a camera that shows only noise: `python -m tests.bench.call_upload [PLAYERS]`."""

import asyncio
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from aiohttp.test_utils import TestClient, TestServer

from tests.browser.calls.phones import fake_devices, flip, flowing, join, phone_of, traffic
from tests.browser.site import Site, chromium
from tests.support.clock import Clock
from tests.support.coturn import coturn
from tests.support.settings import settings_for
from tests.support.table import NAMES
from webapp.main import make_app

WINDOWS, SECONDS = 12, 5
HEADER_BYTES = 40 + 8 + 4
"""IPv6, UDP and TURN, which the browser does not count."""


async def bits_sent(page):
    links = await traffic(page)
    return time.monotonic(), sum(
        8 * (size + HEADER_BYTES * packets) for size, packets in (it["wire"] for it in links)
    )


async def measure(folder, players):
    film, noise, clock = folder / "noise.y4m", Random(0), Clock()
    frames = (b"FRAME\n" + noise.randbytes(160 * 120 * 3 // 2) for _ in range(15))
    film.write_bytes(b"YUV4MPEG2 W160 H120 F15:1 Ip A1:1 C420jpeg\n" + b"".join(frames))
    async with coturn(folder) as relay, chromium(*fake_devices(folder, film)) as browser:
        app = make_app(settings_for(f"sqlite:///{folder}/bench.db", **relay), clock)
        async with TestClient(TestServer(app)) as client:
            site = Site(browser, client, clock)
            table = await site.table().open(players)
            page, *_ = [await join(await phone_of(site, table, name), False) for name in NAMES[:players]]
            await flip(page, "camera", to=True)
            await flowing(page, players - 1, video=False)
            then, before = await bits_sent(page)
            for _ in range(WINDOWS):
                await asyncio.sleep(SECONDS)
                now, after = await bits_sent(page)
                print(f"{(after - before) / (now - then) / 1e6:.2f} Mbit/s")
                then, before = now, after


if __name__ == "__main__":
    with TemporaryDirectory() as data:
        asyncio.run(measure(Path(data), int(sys.argv[1]) if sys.argv[1:] else 4))

"""Records every screen of the tours once, and shows the recordings in any engine.

A recording is the page's HTML. It is put into a real page of the site, so that the engine's own styles and
scripts lay it out. `python -m tests.browser.engines.screens FOLDER` takes a picture of each in every engine.
"""

import asyncio
import sys
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp.test_utils import TestClient, TestServer

from tests.browser.engines.drivers import CHROMIUM_FLAGS, ENGINES, PATIENCE, script
from tests.browser.gnomes_tour import GnomesTour
from tests.browser.site import Site, chromium
from tests.browser.tour import Tour
from tests.support.clock import Clock
from tests.support.settings import settings_for
from tests.support.waiting import until
from webapp.main import make_app

PHONE = 360, 740
WIDE = 1280, 720
SHOW = script("show_screen.js")
RECORD = script("record_screen.js")


@asynccontextmanager
async def serving(browser):
    with TemporaryDirectory() as data:
        clock, seeds = Clock(), map(str, count())
        app = make_app(settings_for(f"sqlite:///{data}/engines.db"), clock, new_seed=lambda: next(seeds))
        async with TestClient(TestServer(app)) as client:
            yield Site(browser, client, clock)


@asynccontextmanager
async def recorded_screens():
    """Yields each screen by its name, while the site whose pages can show them is running."""
    screens, pages = {}, {}

    async def record(name, page):
        for part, frame in zip((name, f"{name}-framed"), page.frames, strict=False):
            await frame.wait_for_load_state()
            screen = await frame.evaluate(RECORD)
            # An OBS view would connect and redraw itself. A room's page has the same styles, and comes first.
            screens[part] = {**screen, "url": pages.setdefault(screen["styles"], frame.url)}

    async with serving(None) as site:
        async with chromium(*CHROMIUM_FLAGS) as site.browser:
            for tour in (Tour, GnomesTour):
                await tour(site, "ru", record).everything()
        yield dict(sorted(screens.items(), key=lambda item: item[1]["url"]))


async def show_each(driver, screens, size, words=True):
    """Shows each screen and yields its name and elements. Without `words`, each text is cut to a letter."""
    await driver.resize(*size)
    visited = None
    for name, screen in screens.items():
        if name.startswith("obs") and size != WIDE:
            continue
        if screen["url"] != visited:
            await driver.visit(visited := screen["url"])
            await until(lambda: driver.run("() => !document.querySelector('.loading')"), PATIENCE)
        yield name, await driver.run(SHOW, {**screen, "width": size[0], "height": size[1], "words": words})


async def shoot(folder):
    async with recorded_screens() as screens:
        for engine, launch in ENGINES.items():
            async with launch() as driver:
                for size in (PHONE, WIDE):
                    async for name, _ in show_each(driver, screens, size):
                        (folder / f"{name}-{size[0]}-{engine}.png").write_bytes(await driver.picture())


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(shoot(Path(sys.argv[1])))

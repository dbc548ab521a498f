"""Takes a picture of every screen: `python -m tests.browser.screenshots [FOLDER]`."""

import argparse
import asyncio
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp.test_utils import TestClient, TestServer

from core.text import LANGUAGES
from tests.browser.gnomes_tour import GnomesTour
from tests.browser.site import DESKTOP, PHONE, Site, chromium
from tests.browser.tour import Tour
from tests.support.clock import Clock
from tests.support.settings import settings_for
from webapp.main import make_app

THEMES = ("light", "dark")
SIZES = {"desktop": DESKTOP, "phone": PHONE}


async def shoot(folder, languages, themes):
    with TemporaryDirectory() as data:
        clock = Clock()
        app = make_app(settings_for(f"sqlite:///{data}/tour.db"), clock)
        async with TestClient(TestServer(app)) as client, chromium() as browser:
            site = Site(browser, client, clock)
            for language in languages:
                for tour in (Tour, GnomesTour):
                    await tour(site, language, _camera(folder, language, themes)).everything()
    if site.faults:
        raise SystemExit("\n".join(site.faults))


def _camera(folder, language, themes):
    async def look(name, page):
        if name.startswith("obs"):
            await page.screenshot(path=folder / f"{name}-{language}.png", animations="disabled")
            return
        for (size, viewport), theme in product(SIZES.items(), themes):
            await page.set_viewport_size(viewport)
            await page.emulate_media(color_scheme=theme)
            path = folder / f"{name}-{size}-{language}-{theme}.png"
            await page.screenshot(path=path, animations="disabled", full_page=name.endswith("rules"))

    return look


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "screenshots")
    parser.add_argument("--language", choices=LANGUAGES, action="append")
    parser.add_argument("--theme", choices=THEMES, action="append")
    asked = parser.parse_args()
    asyncio.run(shoot(asked.folder, asked.language or LANGUAGES, asked.theme or THEMES))
    print(f"Screenshots are in {asked.folder}")

"""Browser tests share one Chromium, since starting it takes as long as a test does.

Playwright's objects belong to one event loop, so these tests and their fixtures run in the session's.
Each test still gets its own server, database and browser profiles.

A page costs a second or more, so only the tests marked `smoke` are in the default run, and the rest are long.
"""

from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from aiohttp.test_utils import TestClient, TestServer

from tests.browser.site import Site, chromium
from tests.support.settings import settings_for
from tests.telegram.standin import Telegram
from webapp.main import make_app


def pytest_configure(config):
    config.addinivalue_line("markers", "smoke: a browser test of the default run. All the others are long")


def pytest_itemcollected(item):
    if not item.get_closest_marker("smoke"):
        item.add_marker(pytest.mark.long)
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium(shell=True) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def telegram():
    async with Telegram(speed=None) as telegram:
        yield telegram
    assert telegram.violations == []


@pytest_asyncio.fixture(loop_scope="session")
async def open_site(browser, database_url, clock, seeds):
    """Serves the app with these settings. The test fails if any of its pages had a fault."""
    sites = []
    async with AsyncExitStack() as servers:

        async def open_site(**settings):
            app = make_app(settings_for(database_url, **settings), clock, clock.wall, new_seed=seeds)
            server = TestServer(app)
            sites.append(Site(browser, await servers.enter_async_context(TestClient(server)), clock))
            return sites[-1]

        yield open_site
        faults = [fault for site in sites for fault in site.faults]
        for context in browser.contexts:
            await context.close()
    assert faults == []


@pytest_asyncio.fixture(loop_scope="session")
async def site(open_site):
    return await open_site()

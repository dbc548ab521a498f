import pytest

from tests.browser.site import Site, chromium
from tests.telegram.standin.fixtures import telegram  # noqa: F401


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def open_site(serve, browser, clock):
    """Serves the app with these settings. The test fails if any of its pages had a fault."""
    sites = []

    async def open_site(**settings):
        sites.append(Site(browser, await serve(**settings), clock))
        return sites[-1]

    yield open_site
    assert [fault for site in sites for fault in site.faults] == []


@pytest.fixture
async def site(open_site):
    return await open_site()

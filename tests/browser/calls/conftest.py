import pytest_asyncio

from tests.browser.calls.phones import fake_devices
from tests.browser.site import chromium


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(tmp_path_factory):
    async with chromium(*fake_devices(tmp_path_factory.mktemp("film"))) as browser:
        yield browser

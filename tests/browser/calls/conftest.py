import pytest

from tests.browser.calls.phones import fake_devices
from tests.browser.site import chromium


@pytest.fixture
async def browser(tmp_path):
    async with chromium(*fake_devices(tmp_path)) as browser:
        yield browser

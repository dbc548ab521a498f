import pytest
from aiohttp import ClientSession


@pytest.fixture
async def http():
    async with ClientSession() as http:
        yield http

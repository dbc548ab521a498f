"""The fixtures for the stand-in, to be imported into a conftest or a test module."""

import pytest

from .telegram import Telegram


@pytest.fixture
async def telegram():
    """Flood limits are off until a test sets `telegram.limits.speed`."""
    async with Telegram(speed=None) as telegram:
        yield telegram
    assert not telegram.violations, "The bot broke Telegram's contract:\n" + "\n".join(telegram.violations)


@pytest.fixture
async def api(telegram):
    """A bare aiogram client of the stand-in."""
    async with telegram.client() as bot:
        yield bot

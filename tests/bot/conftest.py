"""Fixtures for the tests that run the whole server with its bot."""

import logging

import pytest

from tests.bot import dm_player
from tests.bot.evening import Evening
from tests.telegram.standin import fixtures

telegram = fixtures.telegram
quick_bot = dm_player.quick_bot


@pytest.fixture
async def evening(telegram, database_url, clock, quick_bot, caplog):
    """The bot logs its own faults and carries on, so a test fails on any such record."""
    evening = Evening(telegram, database_url, clock)
    yield evening
    await evening.close()
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not faults, "\n".join(map(logging.Formatter().format, faults))

import gc
import logging
from functools import partial
from types import SimpleNamespace

import pytest

from bot.delivery.budgets import Budgets
from tests.bot import dm_player
from tests.bot.evening import Evening
from tests.telegram.standin import fixtures

telegram = fixtures.telegram
quick_bot = dm_player.quick_bot


@pytest.fixture(scope="module", autouse=True)
def frozen_imports():
    """Keeps the tests quick: otherwise every full collection walks all of aiogram's models."""
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(5000)
    yield
    gc.set_threshold(*thresholds)
    gc.unfreeze()


@pytest.fixture
async def evening(telegram, database_url, clock, quick_bot, caplog, monkeypatch):
    """The bot logs its own faults and carries on, so a test fails on any such record.

    `telegram.skip` ages the bot's budgets along with Telegram's limits.
    """
    monkeypatch.setattr(
        "core.rooms.runtime.service.secrets", SimpleNamespace(token_hex=lambda _size: "the same deals")
    )
    monkeypatch.setattr("bot.delivery.sender.Budgets", partial(Budgets, telegram.now))
    evening = Evening(telegram, database_url, clock)
    yield evening
    await evening.close()
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not faults, "\n".join(map(logging.Formatter().format, faults))

"""What a round costs in calls to Telegram."""

import asyncio
import gc
import weakref

from aiogram.methods import Response
from aiogram.types import WebhookInfo

from bot.api.client import make_client
from tests.bench.bot_tables import measure
from tests.bot.dm_player import QUICK_TIMING
from tests.telegram.standin import waiting
from tests.transcript.virtual_time import VirtualTimeLoop


def test_the_reference_round_costs_at_most_ninety_calls_that_flood_limits_count(monkeypatch):
    # The benchmark changes it, and this puts it back.
    monkeypatch.setattr(waiting, "RECHECK", waiting.RECHECK)
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        figures = runner.run(measure(tables=1))

    assert len(figures.lags["Tap to updated panel"]) == 47 < len(figures.calls) <= 90
    assert (figures.floods, figures.timeouts) == (0, 0)


async def test_the_model_of_a_response_outlives_a_collection(telegram):
    async with make_client(telegram.token, telegram.url, QUICK_TIMING).context() as client:
        await client.get_webhook_info()
    model = weakref.ref(Response[WebhookInfo])
    gc.collect()
    assert model() is not None

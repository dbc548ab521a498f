"""What a round costs in calls to Telegram."""

import asyncio

from tests.bench.bot_tables import measure
from tests.telegram.standin import waiting
from tests.transcript.virtual_time import VirtualTimeLoop


def test_the_reference_round_costs_at_most_ninety_calls_that_flood_limits_count(monkeypatch):
    # The benchmark changes it, and this puts it back.
    monkeypatch.setattr(waiting, "RECHECK", waiting.RECHECK)
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        figures = runner.run(measure(tables=1))

    assert len(figures.lags["Tap to updated panel"]) == 47 < len(figures.calls) <= 90
    assert (figures.floods, figures.timeouts) == (0, 0)

import pytest

from core.engine.errors import TooFast
from core.rooms.runtime.limits import RateLimit


def test_acts_are_counted_by_when_they_were_made_not_by_when_they_arrive():
    rate = RateLimit(2, 60, True, lambda: 10_000)
    for minute in range(10):
        rate.spend("Ann", at=minute * 60)
    rate.spend("Ann", at=541)
    with pytest.raises(TooFast):
        rate.spend("Ann", at=542)


@pytest.mark.parametrize("step", [60, -3600])
def test_a_count_lapses_when_its_time_is_up_or_the_clock_is_set_back(step):
    now = 10_000
    rate = RateLimit(1, 60, True, lambda: now)
    rate.spend("Ann")
    with pytest.raises(TooFast):
        rate.check("Ann")
    now += step
    rate.check("Ann")
    rate.spend("Ann")
    with pytest.raises(TooFast):
        rate.spend("Ann")

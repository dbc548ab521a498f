import pytest

from core.rooms.model.clock import reminder_time

HOUR = 3600


@pytest.mark.parametrize(
    ("seconds", "left", "after"),
    [
        (8 * HOUR, 8 * HOUR, 4 * HOUR),
        (8 * HOUR, 32 * HOUR, 8 * HOUR),
        (8 * HOUR, 6 * HOUR, 3 * HOUR),
        (24 * HOUR, 24 * HOUR, 12 * HOUR),
        (60, 60, 45),
        (60, 240, 180),
        (30, 30, 20),
    ],
)
def test_a_reminder_leaves_time_to_make_the_move(seconds, left, after):
    assert reminder_time(1000, 1000 + left, seconds) == 1000 + after

"""How lost time is counted, and how far a deadline moves for it."""

from types import SimpleNamespace

import pytest

from bot.outages.account import TimerAccount


def account(owed=0):
    minute = SimpleNamespace(span=1)
    room = SimpleNamespace(running=True, seconds=60, status="playing", clock=minute)
    return TimerAccount(room, counted_to=100, owed=owed)


def test_an_outage_that_is_noticed_late_counts_from_its_start_to_its_end():
    timer = account()
    for now, blocked_since in ((110, None), (112, 105), (120, None), (130, None)):
        timer.count(now, blocked_since, needs_telegram=True)
    assert timer.owed == 15


def test_time_in_which_nobody_needed_telegram_is_not_owed():
    timer = account()
    timer.count(110, None, needs_telegram=False)
    timer.count(112, 105, needs_telegram=True)
    assert timer.owed == 2


@pytest.mark.parametrize(
    ("left", "owed", "blocked", "in_doubt", "shift"),
    [
        (30, 0, False, False, 0),
        (0.5, 0, False, False, 0),
        (30, 5, True, True, 0),
        (3, 27, True, True, 37),
        (0.5, 0, False, True, 10),
        (30, 5, False, False, 5),
        (15, -10, False, False, -10),
        (5, -10, False, False, -4),
    ],
)
def test_how_far_a_deadline_moves(left, owed, blocked, in_doubt, shift):
    assert account(owed).shift(left, blocked, in_doubt) == shift

from core.engine import Timer
from core.rooms.model.clock import follow

POOL = Timer("inspection", (0,), span=3)


def debt(key):
    return Timer(key, (1,), freezes="inspection")


def test_the_same_timer_keeps_its_deadline_and_a_new_one_gets_its_own():
    clock = follow(None, POOL, now=0)
    assert follow(clock, POOL, now=50).deadline(60) == 180
    assert follow(clock, Timer("market", (1,)), now=50).deadline(60) == 110


def test_a_frozen_timer_goes_on_from_where_it_stopped_even_after_two_interruptions():
    clock = follow(None, POOL, now=0)
    clock = follow(clock, debt("first"), now=100)
    clock = follow(clock, debt("second"), now=130)
    assert clock.deadline(60) == 190
    assert follow(clock, POOL, now=150).deadline(60) == 150 + 80


def test_a_pause_during_an_interruption_costs_the_frozen_timer_nothing():
    clock = follow(follow(None, POOL, now=0), debt("first"), now=100).stop(110)
    assert clock.deadline(60) is None
    clock = clock.resume(1110)
    assert clock.deadline(60) == 1110 + 50
    assert follow(clock, POOL, now=1120).deadline(60) == 1120 + 80


def test_a_timer_shortened_during_an_interruption_does_not_run_out_when_it_goes_on():
    clock = follow(follow(None, POOL, now=0), debt("first"), now=500).renewed(510)
    assert follow(clock, POOL, now=520).deadline(30) == 520 + 90


def test_with_timers_off_there_is_no_deadline():
    assert follow(None, POOL, now=0).deadline(0) is None

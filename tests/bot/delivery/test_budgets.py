"""The flood budgets."""

import asyncio
from bisect import bisect_left
from contextlib import ExitStack
from itertools import pairwise
from random import Random

from bot.delivery.budgets import Budgets, Place, Urgency
from bot.timing import Timing
from tests.bot.dm_player import play_to_the_end

GROUP = -1


class Time:
    now = 1000.0

    def __call__(self):
        return self.now


def greedy(calls, seconds):
    """Makes each of these calls whenever it is allowed, and gives the times by chat and urgency."""
    time, made, rng = Time(), {call: [] for call in calls}, Random(1)
    budgets, end = Budgets(Timing(budget_clock=time)), time.now + seconds
    while time.now < end:
        for call in rng.sample(calls, len(calls)):
            if not budgets.wait(*call):
                with budgets.spending(*call):
                    made[call].append(time.now)
        time.now += 0.05
    return made


def most_within(times, seconds):
    times = sorted(times)
    return max(bisect_left(times, time + seconds) - index for index, time in enumerate(times))


def test_a_group_never_gets_more_than_twenty_calls_in_any_minute_the_first_included():
    made = greedy([(GROUP, Urgency.BOARD), (GROUP, Urgency.COUNTDOWN), (GROUP, Urgency.REPLY)], 300)
    assert most_within([time for times in made.values() for time in times], 60) == 20


def test_a_busy_board_moves_evenly_and_never_freezes():
    (times,) = greedy([(GROUP, Urgency.BOARD)], 300).values()
    assert max(later - earlier for earlier, later in pairwise(times)) < 4.1


def test_a_countdown_never_waits_behind_a_busy_board():
    time = Time()
    budgets, countdowns = Budgets(Timing(budget_clock=time)), 0
    for tick in range(3000):
        urgency = Urgency.COUNTDOWN if tick % 87 == 0 else Urgency.BOARD
        if not budgets.wait(GROUP, urgency):
            with budgets.spending(GROUP, urgency):
                countdowns += urgency is Urgency.COUNTDOWN
        time.now += 0.1
    assert countdowns == len(range(0, 3000, 87))


def test_all_chats_together_stay_within_thirty_calls_a_second():
    made = greedy([(chat, Urgency.PROMPT) for chat in range(1, 100)], 10)
    assert most_within([time for times in made.values() for time in times], 1) == 30


def test_boards_and_news_leave_room_for_a_private_prompt():
    budgets = Budgets(Timing(budget_clock=Time()))
    for chat in range(1, 100):
        for call in ((-chat, Urgency.BOARD), (chat, Urgency.NEWS)):
            if not budgets.wait(*call):
                with budgets.spending(*call):
                    pass

    assert budgets.wait(-500, Urgency.BOARD) > 0
    assert budgets.wait(1, Urgency.PROMPT) == budgets.wait(500, Urgency.PROMPT) == 0


def test_calls_that_are_slow_to_arrive_count_until_a_second_after_they_end():
    time = Time()
    budgets = Budgets(Timing(budget_clock=time))
    with ExitStack() as calls:
        for chat in range(1, 31):
            calls.enter_context(budgets.spending(chat, Urgency.PROMPT))
        time.now += 5
        assert budgets.wait(99, Urgency.PROMPT) > 0
    assert budgets.wait(99, Urgency.PROMPT) == 1


def test_a_flood_wait_holds_only_its_own_chat():
    budgets = Budgets(Timing(budget_clock=Time()))
    budgets.hold(GROUP, 30)
    assert (budgets.wait(GROUP, Urgency.BOARD), budgets.wait(-2, Urgency.BOARD)) == (30, 0)


async def test_a_game_played_flat_out_meets_no_flood_limit(evening, telegram):
    evening.set_timing(budget_second=1 / 50)
    telegram.limits.speed = 50
    players = await evening.game(3)
    await asyncio.gather(*map(play_to_the_end, players))

    await evening.group.shows("Final score")
    assert telegram.floods == 0


def test_past_the_limit_of_all_chats_taps_go_first_and_each_kind_in_order_of_arrival():
    time, served = Time(), []
    budgets = Budgets(Timing(budget_clock=time))
    for chat in range(100, 130):
        with budgets.spending(chat, Urgency.PROMPT):
            time.now += 0.03
    places = {1: Place(True, 1), 2: Place(True, 2), 3: Place(False, 3), 4: Place(False, 4)}
    waiting = {chat: ExitStack() for chat in (2, 1, 4, 3)}
    for chat, line in waiting.items():
        line.enter_context(budgets.in_line(chat, places[chat]))

    for _ in range(100):
        time.now += 0.01
        for chat in [chat for chat in waiting if not budgets.wait(chat, Urgency.PROMPT)][:1]:
            waiting.pop(chat).close()
            with budgets.spending(chat, Urgency.PROMPT):
                served.append(chat)
    assert served == [3, 4, 1, 2]


def test_chats_in_a_flood_wait_keep_no_calls_from_the_others():
    budgets = Budgets(Timing(budget_clock=Time()))
    with ExitStack() as line:
        for chat in range(1, 40):
            budgets.hold(chat, 30)
            line.enter_context(budgets.in_line(chat, Place(False, 0)))
        assert budgets.wait(GROUP, Urgency.BOARD) == 0

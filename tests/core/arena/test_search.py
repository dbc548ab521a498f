"""The search for the habit that does best against a table."""

from random import Random

import pytest
from msgspec.structs import replace

from core.arena import BadMatchup, plan, search, workers
from core.arena.running import play
from core.arena.trials import Trial
from core.engine import Chance
from core.games.sheriff import SHERIFF


def adversary(against, seats, *options):
    (only,) = plan("sheriff", ["adversary"], [against], [str(seats)], options)
    return only


def test_only_a_game_with_habits_has_an_adversary_and_all_leaves_it_out():
    assert "adversary" not in {each.player for each in plan("sheriff", ["all"])}
    with pytest.raises(BadMatchup):
        plan("gnomes", ["adversary"])


@pytest.mark.parametrize("seats", [3, 6])
def test_any_habit_plays_a_game_with_every_module_to_its_end(seats):
    table = adversary("normal", seats, "laps=1", "royal=true", "black_market=true")
    for number in range(4):
        chance = Chance(f"{seats}:{number}")
        habit = {name: chance.pick(values) for name, values in SHERIFF.habits.parameters.items()}
        *_, last = Trial(replace(table, habit=habit), 0, number).states()
        assert not any(bag.timed_out for bag in SHERIFF.view(last, None).history)


class Rigged:
    """Stands in for the processes that play games, with a known best habit and much noise."""

    def __init__(self):
        self.rng = Random(0)

    def starmap(self, _, trials):
        habits = [matchup.habit for matchup, *_ in trials]
        return [
            (each["raises"] == 4) + (each["hides"] == "legal_goods") + self.rng.gauss(0, 2) for each in habits
        ]


def test_the_search_finds_the_values_that_pay_within_its_games():
    played = []
    found = search(adversary("hard", 3), 1500, 1, Rigged(), played.append)
    assert (found.habit["raises"], found.habit["hides"]) == (4, "legal_goods")
    assert sum(played) == 1500


@pytest.mark.long
def test_the_search_finds_a_habit_that_beats_reading_and_it_does_not_beat_hard():
    with workers(2) as pool:
        found = search(adversary("reader", 4), 1500, 3001, pool, lambda games: None)
    assert play(found, 2, range(100)).rate > 0.5
    assert play(replace(found, against="hard"), 2, range(100)).rate < 0.33

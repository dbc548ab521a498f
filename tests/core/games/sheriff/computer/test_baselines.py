"""The arena's named habits."""

import pytest

from core.arena.trials import Trial
from core.games.sheriff import SHERIFF
from tests.core.games.sheriff.computer.tables import matchup


@pytest.mark.parametrize(
    ("player", "first_lap", "later"),
    [
        ("honest", (False, 0, 0), (False, 0, 0)),
        ("smuggler", (True, 3, 0), (True, 3, 0)),
        ("sleeper", (False, 0, 0), (True, 3, 0)),
        ("promiser", (True, 0, 1), (True, 0, 1)),
    ],
)
def test_a_named_habit_lies_bribes_and_promises_as_its_name_says(player, first_lap, later):
    trial = Trial(matchup(player, "trader", 3, "laps=2"), 0, 0)
    *_, last = trial.states()
    bags = [bag for bag in SHERIFF.view(last, None).history if bag.merchant == trial.seat]
    assert [(bag.fine > 0, bag.bribe, bag.promised) for bag in bags] == [first_lap] * 2 + [later] * 2


def test_the_idler_never_bribes_and_opens_no_bag_unless_it_is_paid_to():
    trial = Trial(matchup("idler", "hard", 3), 0, 0)
    *_, last = trial.states()
    bags = SHERIFF.view(last, None).history
    assert {bag.bribe for bag in bags if bag.merchant == trial.seat} == {0}
    assert {bag.opened and not bag.hired for bag in bags if trial.seat in bag.judges} == {False}

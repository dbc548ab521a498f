from itertools import product

import pytest

from core.games.gnomes.model.dice import odds, refilled, result_of


@pytest.mark.parametrize(
    ("dice", "pool"), [((1, 4), 5), ((5, 6), 1), ((5, 1, 2), 4), ((1,) * 11, 12), ((6,), 1)]
)
def test_a_pool_loses_its_successes_and_gains_one_to_three_dice_up_to_twelve(dice, pool):
    assert refilled(dice) == pool


@pytest.mark.parametrize("pool", range(1, 6))
def test_the_odds_are_those_of_counting_every_throw(pool):
    results = [result_of(dice) for dice in product(range(1, 7), repeat=pool)]
    assert odds(pool) == pytest.approx([results.count(result) / 6**pool for result in range(4)])


def test_the_odds_of_a_given_die_start_from_the_successes_already_rolled():
    assert odds(1, already=1) == pytest.approx([0, 2 / 3, 1 / 3, 0])

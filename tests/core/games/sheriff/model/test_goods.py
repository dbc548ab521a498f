import pytest

from core.games.sheriff.model.goods import GOODS, ORDERS, full_deck, penalty, value
from core.games.sheriff.rules.scoring import titles

PRINTED = """
    apples          2  2  48  48  1 apples
    cheese          3  2  36  36  1 cheese
    bread           3  2   0  36  1 bread
    chickens        4  2  24  24  1 chickens
    pepper          6  4  18  22
    mead            7  4  16  21
    silk            8  4   9  12
    crossbows       9  4   5   5
    green_apples    4  3   2   2  2 apples
    golden_apples   6  4   1   2  3 apples
    gouda           6  4   2   2  2 cheese
    blue_cheese     9  5   0   1  3 cheese
    rye             6  4   0   2  2 bread
    pumpernickel    9  5   0   1  3 bread
    royal_rooster   8  4   1   2  2 chickens
"""
"""Value, penalty, copies for three players and for more, and what it counts as for a title."""
ROWS = {good: row for good, *row in map(str.split, PRINTED.strip().splitlines())}


@pytest.mark.parametrize("good", ROWS)
def test_a_card_is_as_printed(good):
    numbers = [value((good,)), penalty((good,)), *(full_deck(seats, True).count(good) for seats in (3, 4))]
    counts_as = [
        part for race in titles(((good,), ())) if race.counts[0] for part in (race.counts[0], race.good)
    ]
    assert [str(each) for each in numbers + counts_as] == ROWS[good]


def test_there_are_no_other_cards_but_the_black_markets():
    assert list(GOODS) == list(ROWS)
    assert list(ORDERS) == ["pepper_30", "pepper_27", "mead_32", "mead_29", "silk_34", "silk_31"]

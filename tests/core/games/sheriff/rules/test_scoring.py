import pytest

from core.games.sheriff import SHERIFF
from core.games.sheriff.model.reports import Score
from core.games.sheriff.rules.scoring import titles
from tests.core.games.sheriff.table import market


def ended(*players):
    """A player is their coins and their stall."""
    game = market(len(players), royal=True).arrange(phase="over")
    for seat, (coins, stall) in enumerate(players):
        game.seat(seat, coins=coins, stall=stall)
    return game


def test_a_score_is_coins_and_stall_and_titles_but_never_the_hand():
    game = ended((11, "3 apples, chickens, silk, mead_29"), (0, "2 chickens"), (0, ""))
    assert game.view().scores[0] == Score(coins=11, goods=10, contraband=8, orders=29, titles=25, total=83)
    assert SHERIFF.outcome(game.state).scores == (83, 18, 0)


@pytest.mark.parametrize(
    ("good", "counts", "bonuses"),
    [
        ("apples", (3, 2, 1, 0), (20, 10, 0, 0)),
        ("bread", (1, 0, 0, 0), (15, 0, 0, 0)),
        ("cheese", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("cheese", (2, 2, 1, 0), (12, 12, 0, 0)),
        ("chickens", (1, 1, 1, 1), (3, 3, 3, 3)),
        ("apples", (5, 1, 1, 1), (20, 3, 3, 3)),
    ],
)
def test_titles_go_to_the_most_and_second_most_and_ties_split_them(good, counts, bonuses):
    game = ended(*[(0, f"{count} {good}") for count in counts])
    assert tuple(score.titles for score in game.view().scores) == bonuses


def test_a_royal_good_counts_as_several_for_a_title_and_scores_once():
    game = ended((0, "golden_apples"), (0, "2 apples"), (0, ""))
    assert SHERIFF.outcome(game.state).scores == (6 + 20, 4 + 10, 0)


def test_the_race_counts_only_what_the_table_can_see():
    race = market(3, royal=True).seat(0, stall="golden_apples").seat(1, stall="apples").view(0).titles
    assert [title.good for title in race] == ["apples", "cheese", "chickens"]
    assert (race[0].counts, race[0].bonuses) == ((0, 1, 0), (0, 20, 0))


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ((40, "apples"), (44, "3 pepper"), (0,)),
        ((0, "3 apples"), (8, "2 chickens"), (0,)),
        ((10, "crossbows"), (7, "2 pepper"), (1,)),
        ((30, ""), (0, "pepper_30"), (1,)),
        ((10, "silk"), (11, "mead"), (0, 1)),
    ],
)
def test_a_tie_goes_to_more_legal_goods_then_more_contraband_and_then_is_shared(first, second, winners):
    outcome = SHERIFF.outcome(ended(first, second, (0, "")).state)
    assert outcome.scores[0] == outcome.scores[1]
    assert outcome.winners == winners


def test_ties_below_first_place_are_broken_and_shared_in_the_same_way():
    game = ended((60, ""), (50, ""), (42, "silk"), (43, "mead"), (28, "apples"))
    outcome = SHERIFF.outcome(game.state)
    assert (outcome.scores, outcome.places) == ((60, 50, 50, 50, 50), (1, 5, 3, 3, 2))


def test_a_title_names_its_leaders_and_has_none_while_nobody_has_the_good():
    apples, cheese, bread, _ = titles((("apples", "cheese"), ("apples", "apples", "cheese"), ()))
    assert (apples.leaders, cheese.leaders, bread.leaders) == ((1,), (0, 1), ())
    assert [apples.place(seat) for seat in range(3)] == [2, 1, 0]

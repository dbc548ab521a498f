import pytest

from core.arena import BadMatchup, plan
from core.engine import LEVELS
from core.games.sheriff import SHERIFF


def test_by_default_the_best_level_meets_every_other_level_and_yardstick():
    matchups = plan("sheriff")
    assert {(each.player, each.seats) for each in matchups} == {("hard", 3)}
    assert [each.against for each in matchups] == ["easy", "normal", *SHERIFF.baselines]


def test_a_cooperative_game_is_played_at_each_level_and_baseline_under_every_setting():
    matchups = plan("gnomes", options=["scenario=rush"])
    assert [(each.options["difficulty"], each.player, each.against) for each in matchups] == [
        (difficulty, each, each) for difficulty in ("easy", "normal", "hard") for each in (*LEVELS, "first")
    ]
    assert {each.options["scenario"] for each in plan("gnomes")} == {"three_orders", "rush"}


def test_lists_are_read_with_commas_repeats_spaces_and_capitals():
    matchups = plan(" Sheriff", ["Easy"], ["basic, TRADER,", "basic"], ["all"], ["Royal = True", "laps=1"])
    assert [(each.against, each.seats) for each in matchups] == [
        (against, seats) for against in ("basic", "trader") for seats in (3, 4, 5, 6)
    ]
    assert matchups[0].options == {
        "laps": 1,
        "hand": 6,
        "royal": True,
        "black_market": False,
        "burn": False,
        "together": False,
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "chess"}, "'chess' is not a known game. Choose from: sheriff, gnomes."),
        ({"players": ["expert"]}, "'expert' is not a known player. Choose from: easy, normal, hard, basic"),
        ({"name": "gnomes", "against": ["basic"]}, "Choose from: easy, normal, hard, first."),
        ({"seats": ["7"]}, "'7' is not a known number of seats. Choose from: 3, 4, 5, 6."),
        ({"options": ["speed=2"]}, "'speed' is not a known option. Choose from: laps, hand"),
        ({"options": ["hand=8"]}, "'8' is not a known value of hand. Choose from: 6, 7."),
        ({"options": ["royal"]}, "Give the option a value, as in royal=true."),
    ],
)
def test_a_bad_argument_is_named_with_what_would_do(arguments, message):
    with pytest.raises(BadMatchup) as fault:
        plan(**{"name": "sheriff"} | arguments)
    assert message in str(fault.value)

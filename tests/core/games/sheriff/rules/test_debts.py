from random import Random

import pytest

from core.games.sheriff.model.goods import LEGAL
from tests.core.games.sheriff.table import cards, gate
from tests.support.button_order import Order


def fined(fine, stall, coins=0):
    """Seat 1 is caught with a bag of nothing but mead."""
    return gate(f"apples: {fine // 4} mead").seat(1, coins=coins, stall=stall).do(0, "inspect", 1)


def options(game, seat=1):
    return game.choice(seat, "pay").fields[0].options


def test_a_fine_takes_all_coins_before_any_goods():
    game = fined(8, "2 apples, 2 chickens", coins=5)
    assert (game.coins[:2], game.view().phase, game.view().debt.owed) == ([55, 0], "debt", 3)


def test_the_payer_picks_a_card_at_a_time_and_gets_no_change():
    game = fined(4, "2 apples, 2 cheese, silk")
    assert options(game) == ("apples", "cheese")
    game.do(1, "pay", card="cheese").do(1, "pay", card="cheese")
    assert (game[0].stall, game.coins[1], game.view().phase) == (cards("2 cheese"), 0, "inspection")


def test_contraband_goes_only_after_every_legal_good():
    game = fined(8, "apples, cheese, pepper, silk")
    assert (game[0].stall, options(game)) == (cards("apples, cheese"), ("pepper", "silk"))


def test_one_legal_kind_pays_by_itself():
    game = fined(8, "5 cheese, silk")
    assert (game[1].stall, game.view().phase) == (cards("2 cheese, silk"), "inspection")


def test_one_kind_of_contraband_is_still_asked_for():
    assert options(fined(4, "2 silk")) == ("silk",)


def test_cards_that_must_all_go_are_not_asked_for():
    game = fined(12, "pepper, silk")
    assert (game[1].stall, game.view(1).verdicts[0].debts[0].forgiven) == ((), 0)


def test_what_is_left_when_nothing_remains_is_forgiven():
    game = fined(20, "cheese, silk", coins=2)
    assert (game.view(2).verdicts[0].debts[0].forgiven, game.view().phase) == (7, "inspection")
    assert fined(4, "").heard(None, "debt_paid")[0].forgiven == 4


def test_the_cards_just_kept_can_pay():
    game = gate("chickens: 2 chickens, silk").seat(1, coins=0).do(0, "inspect", 1)
    assert game[0].stall == game[1].stall == ("chickens",)


def test_the_sheriff_pays_the_same_way():
    game = gate("apples: 2 apples").seat(0, coins=1, stall="cheese, bread").do(0, "inspect", 1)
    assert game.do(0, "pay", card="bread")[1].stall == cards("2 apples, bread")


def test_nothing_else_happens_during_a_debt_and_its_one_timer_freezes_the_pool():
    game = fined(8, "3 apples, 3 cheese")
    timer = game.timer
    assert [seat for seat, _ in game.open_choices()] == [1]
    assert (timer.freezes, timer.awaited) == (gate().timer.key, (1,))
    assert game.do(1, "pay", card="apples").timer == timer


def test_the_round_waits_for_the_last_bags_debt():
    game = gate("apples: mead").seat(1, coins=0, stall="2 apples, 2 cheese")
    assert game.do(0, "pass", 2).do(0, "pass", 3).do(0, "inspect", 1).view().round == 1
    assert game.time_out().view().round == 2


@pytest.mark.parametrize(
    ("fine", "stall", "paid"),
    [
        (8, "apples, 2 cheese, chickens, silk", "apples, 2 cheese"),
        (8, "3 cheese, 2 chickens", "2 chickens"),
        (4, "2 apples, chickens", "2 apples"),
        (4, "cheese, 2 bread", "cheese, bread"),
        (8, "apples, pepper, mead, gouda", "apples, pepper"),
    ],
)
def test_a_late_payer_pays_the_cheapest_set_that_covers_the_debt(fine, stall, paid):
    assert fined(fine, stall).time_out()[0].stall == cards(paid)


@pytest.mark.parametrize("seed", range(4))
def test_the_cards_on_offer_keep_their_order_until_a_debt_is_paid(seed):
    rng = Random(seed)
    for _ in range(50):
        kinds = rng.sample([*LEGAL, "pepper", "mead", "silk", "crossbows"], 5)
        stall = ", ".join(f"{rng.randint(1, 3)} {kind}" for kind in kinds)
        game, order = fined(4 * rng.randint(1, 5), stall), Order()
        while choice := game.choice(1, "pay"):
            order.see("debt", [choice])
            assert sorted(each["card"][0] for each in choice.suggestions) == sorted(options(game))
            game.do(1, "pay", **rng.choice(choice.suggestions))
        assert order.swaps == []


def test_the_cheapest_cover_is_suggested_first():
    suggested = fined(8, "3 cheese, 2 chickens").choice(1, "pay").suggestions
    assert suggested == ({"card": ("chickens",)}, {"card": ("cheese",)})

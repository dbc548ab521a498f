"""How computer players answer rejections and prices in goods, and what they make of favours."""

from statistics import mean

import pytest

from core.games.sheriff import SHERIFF
from core.games.sheriff.computer.reading.bargaining import MOST_RAISES
from core.games.sheriff.model.state import Record
from tests.core.games.sheriff.computer.tables import READERS, advice, advices, share
from tests.core.games.sheriff.table import favour_due, gate

LIE, HONEST = "apples: apples, 3 silk", "apples: 4 apples"


@pytest.mark.parametrize("level", READERS)
@pytest.mark.parametrize("bag", [LIE, HONEST])
def test_a_merchant_answers_each_rejection_with_more_coins_and_soon_with_no_offer(level, bag):
    raised = []
    for seed in range(20):
        game, sums = gate(bag).do(1, "offer_pass", coins=1, favour=seed % 2), [1]
        while game.choice(0, "reject"):
            game.do(0, "reject")
            game.play(1, advice(game, 1, level, seed=f"{seed}:{game.steps}"))
            sums += [offer.coins for offer in game.state.offers]
            assert len(sums) <= 1 + MOST_RAISES
        assert game.view().merchants[1].stood
        assert sums == sorted(set(sums))
        raised.append(sums[-1] - 1)
    assert mean(raised) > 5 if bag == LIE else 0 < mean(raised) < 1


def test_a_merchant_does_not_meet_the_same_price_again_after_a_rejection():
    game = gate(LIE).do(0, "ask", 1, coins=2).do(1, "meet").do(0, "reject")
    assert share(advices(game, 1), "meet") == 0


def test_a_rejected_offer_to_inspect_a_rival_is_not_made_again():
    game = gate(HONEST, "apples: 5 apples").seat(2, coins=90)
    assert share(advices(game, 1, "normal"), "offer_inspect") > 0
    game.do(1, "offer_inspect", 2, coins=2).do(0, "reject")
    assert share(advices(game, 1, "normal"), "offer_inspect") == 0


@pytest.mark.parametrize(
    ("bag", "goods", "met"), [(LIE, "cheese", 1), (LIE, "12 cheese", 0), (HONEST, "cheese", 0)]
)
def test_a_price_in_goods_is_met_only_if_the_pass_is_worth_them(bag, goods, met):
    game = gate(bag).seat(1, stall="12 cheese").do(0, "ask", 1, stall=goods)
    assert share(advices(game, 1), "meet") == met


def test_a_good_that_decides_a_title_is_dearer_than_its_value():
    def met(rivals_stall):
        game = (
            gate("apples: apples, pepper")
            .arrange(round=8)
            .seat(1, stall="5 cheese")
            .seat(2, stall=rivals_stall)
        )
        return share(advices(game.do(0, "ask", 1, stall="cheese"), 1), "meet")

    assert met("") > 0.8 > 0.5 > met("4 cheese")


def test_coins_alone_do_not_meet_a_price_that_has_goods():
    game = gate(LIE).seat(1, stall="5 chickens").do(0, "pass", 2).do(0, "pass", 3)
    game.do(0, "ask", 1, coins=1, stall="5 chickens").seat(1, record=Record(bags=5, lies=5))
    assert share(advices(game.do(1, "offer_pass", coins=1), 0), "accept") < 1
    assert share(advices(game.do(1, "meet"), 0), "accept") == 1


def test_a_sheriff_values_a_favour_by_the_merchants_record():
    def taken(favour, **record):
        game = gate(LIE).do(0, "pass", 2).do(0, "pass", 3).seat(1, record=Record(**record))
        game.do(0, "ask", 1, coins=40).do(0, "ask", 1, coins=40).do(1, "offer_pass", coins=1, favour=favour)
        return share(advices(game, 0, "normal"), "accept")

    assert taken(0) <= taken(1, favours_broken=2) < taken(1) < taken(1, favours_kept=3)


@pytest.mark.parametrize("character", SHERIFF.cast)
def test_a_sheriff_mostly_keeps_a_favour_and_takes_no_bribe_for_it(character):
    game = favour_due().do(1, "pass", 2).do(1, "pass", 3).do(0, "offer_pass", coins=9)
    assert 0.6 < share(advices(game, 1, "normal", character), "pass") <= (0.9 if character == "guy" else 1)


def test_a_sheriff_takes_no_deal_that_demands_the_bag_of_a_merchant_who_is_owed_a_pass():
    game = favour_due().do(1, "pass", 3).do(0, "stand").do(2, "offer_pass", coins=30, inspect=[0])
    assert share(advices(game, 1), "accept") == 0


def test_a_merchant_who_is_owed_a_pass_offers_no_bribe():
    assert share(advices(favour_due(LIE), 0), "stand") == 1


def test_a_computer_sometimes_offers_a_favour_and_a_stand_in_never():
    def favours(**mind):
        return mean(move.values.get("favour", 0) for move in advices(gate(LIE), 1, "normal", **mind))

    assert favours(stand_in=True) == 0 < favours() < 0.5

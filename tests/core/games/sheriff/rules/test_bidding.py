"""Rejections, prices in goods, and the record of a bag's bidding."""

import pytest

from core.engine.errors import Unfit
from core.games.sheriff.rules.deals import MOST_BIDS
from tests.core.games.sheriff.table import cards, gate


def steps(game, bag):
    return [(bid.kind, bid.seat) for bid in game.view().bids(bag)]


def test_a_rejected_offer_is_gone_and_its_author_must_answer_again():
    game = gate().do(1, "offer_pass", coins=3).do(0, "reject")
    view, [told] = game.view(), game.heard(1)
    assert (told.type, told.seat, told.offer.author, told.offer.coins) == ("offer_rejected", 0, 1, 3)
    assert (view.offers, view.unsettled, game.coins) == ((), (1, 2, 3), [50] * 4)
    assert (view.merchants[1].rejected, view.merchants[1].answered) == (True, False)


@pytest.mark.parametrize(
    ("seat", "verb", "values"),
    [(1, "offer_pass", {}), (1, "stand", {}), (0, "ask", {"coins": 2}), (0, "pass", {})],
)
def test_a_rejection_stands_until_the_next_move_about_that_bag(seat, verb, values):
    merchant = gate().do(1, "offer_pass").do(0, "reject").do(seat, verb, **values).view().merchants[1]
    assert (merchant.rejected, merchant.rejections) == (False, 1)


def test_rejecting_a_rivals_offer_leaves_the_merchants_own():
    game = gate().do(1, "offer_pass", coins=3).do(2, "offer_inspect", 1, coins=4).do(0, "reject", 2)
    assert [offer.id for offer in game.view().offers] == [1]
    assert [(each.rejected, each.answered) for each in game.view().merchants[1:3]] == [
        (False, True),
        (False, False),
    ]


def test_only_a_judge_of_the_bag_can_reject_and_a_vote_for_the_offer_goes_with_it():
    game = gate(seats=6).do(2, "offer_pass", coins=3).do(0, "accept")
    assert [seat for seat in game.seats if game.choice(seat, "reject")] == [0, 1]
    assert game.do(1, "reject").view().votes == ()
    game.do(0, "inspect", 2).do(1, "pass", 2).do(2, "offer_pass", coins=5)
    assert [seat for seat in game.seats if game.choice(seat, "reject")] == [0]


def test_a_price_in_goods_is_met_with_one_move_and_paid_from_the_stall():
    game = gate().seat(1, stall="apples, 3 cheese").do(0, "ask", 1, coins=2, stall="cheese, apples, cheese")
    goods = cards("apples, 2 cheese")
    assert game.heard(None)[0].stall == game.view().merchants[1].asked_stall == goods
    assert game.choice(1, "meet").about == {"coins": 2, "stall": goods}
    assert not game.do(1, "meet").choice(1, "meet")
    game.do(0, "accept")
    assert (game.coins[:2], game[0].stall, game[1].stall) == ([52, 48], goods, cards("apples, cheese"))
    assert (game.view().history[0].asked, game.view().history[0].bribe) == (10, 10)


def test_a_price_names_only_legal_goods_that_are_on_that_stall():
    game = gate().seat(1, stall="cheese, silk")
    assert game.choice(0, "ask", 1).fields[1].options == ("cheese",)
    for goods in ("silk", "bread", "2 cheese"):
        with pytest.raises(Unfit):
            game.do(0, "ask", 1, coins=1, stall=goods)


def test_a_merchant_with_no_coins_can_be_asked_for_goods_alone():
    game = gate().seat(1, coins=0, stall="cheese").seat(2, coins=0, stall="silk")
    assert not game.choice(0, "ask", 2)
    game.do(0, "ask", 1, **game.choice(0, "ask", 1).suggestions[0]).do(1, "meet")
    assert game.view().plea(1).stall == ("cheese",)


def test_prices_that_differ_only_in_goods_are_different_choices_with_short_names():
    game = gate().seat(1, coins=200, stall="20 apples, 20 cheese, 20 bread, 20 chickens")
    prices = ("", "cheese", "chickens", "2 cheese", "20 apples, 20 cheese, 20 bread, 20 chickens")
    names = {game.do(0, "ask", 1, coins=200, stall=goods).choice(1, "meet").name for goods in prices}
    assert len(names) == len(prices)
    assert max(map(len, names)) <= len("meet.200.") + 8


def test_a_price_cannot_be_met_once_its_goods_have_left_the_stall():
    game = gate().seat(1, stall="cheese").do(0, "ask", 1, stall="cheese")
    assert not game.do(1, "offer_inspect", 2, stall="cheese").do(0, "accept").choice(1, "meet")


def test_the_bidding_keeps_every_step_in_order_until_the_round_ends():
    game = gate().do(1, "offer_pass", coins=3).do(0, "reject").do(3, "stand").do(0, "ask", 1, coins=8)
    game.do(1, "offer_pass", coins=5).do(1, "withdraw").do(1, "offer_pass", inspect=[3]).do(0, "pass", 3)
    game.do(2, "offer_inspect", 1, coins=4).do(1, "stand").do(0, "pass", 1)
    assert steps(game, 1) == [
        ("offer", 1),
        ("rejection", 0),
        ("price", 0),
        ("offer", 1),
        ("withdrawal", 1),
        ("offer", 1),
        ("lapse", 1),
        ("offer", 2),
        ("no_offer", 1),
    ]
    assert [(bid.offer or bid).coins for bid in game.view().bids(1)] == [3, 3, 8, 5, 5, 0, 0, 4, 0]
    assert game.do(0, "pass", 2).view().bidding == ()


def test_a_long_bidding_loses_its_oldest_steps_and_no_other_bags():
    game = gate().do(2, "stand")
    for coins in range(1, 31):
        game.do(1, "offer_pass", coins=coins)
    assert [bid.offer.coins for bid in game.view().bids(1)] == list(range(31 - MOST_BIDS, 31))
    assert steps(game, 2) == [("no_offer", 2)]


def test_spectators_see_a_rejected_offers_contraband_as_a_count():
    game = gate().seat(1, stall="mead").do(1, "offer_pass", stall="mead", bag="silk").do(0, "reject")
    for viewer in game.viewers:
        offers = [bid.offer for bid in game.view(viewer).bidding] + [game.heard(viewer)[0].offer]
        seen = cards("2 contraband" if viewer is None else "mead, silk")
        assert [offer.stall + offer.promised for offer in offers] == [seen] * 3

from collections import Counter

import pytest

from core.games.sheriff.model.state import Proof
from tests.core.games.sheriff.table import cards, gate


def live(game):
    return [(offer.author, offer.bag) for offer in game.view().offers]


def test_an_accepted_offer_pays_coins_stall_goods_and_cards_from_the_bag():
    game = gate("apples: 2 apples, silk").seat(1, stall="2 bread, mead")
    game.do(1, "offer_pass", coins=5, stall="bread, mead", bag="silk").do(0, "accept")
    assert (game.coins[:2], game[0].stall) == ([55, 45], cards("bread, mead, silk"))
    assert game[1].stall == cards("2 apples, bread")
    assert (game.view().merchants[0].contraband, game.view(0).own.proofs) == (2, ())


def test_settling_a_bag_plainly_closes_no_deal():
    game = gate().do(1, "offer_pass", coins=5).do(2, "offer_inspect", 1, coins=5).do(0, "pass", 1)
    assert (game.coins, live(game)) == ([50] * 4, [])


def test_the_sheriff_takes_one_offer_for_a_bag_and_the_rest_lapse_unpaid():
    game = gate().do(1, "offer_pass", coins=5).do(2, "offer_inspect", 1, coins=9).do(0, "accept", 1)
    assert (game.coins, live(game)) == ([55, 45, 50, 50], [])


def test_only_what_is_owned_can_be_offered_but_any_kind_in_the_deck_can_be_promised():
    game = gate("apples: 2 apples", seats=3).seat(1, coins=7, stall="cheese, silk")
    coins, stall, bag, rival, _ = game.choice(1, "offer_pass").fields
    assert (coins.most, stall.options, rival.options, bag.most) == (7, cards("cheese, silk"), (2,), 2)
    kinds = ["apples", "cheese", "chickens", "pepper", "mead", "silk", "crossbows"]
    assert Counter(bag.options) == dict.fromkeys(kinds, 2)


def test_a_false_promise_gives_only_what_is_there_and_a_private_proof():
    game = gate("apples: apples, mead, silk").do(1, "offer_pass", bag="2 silk").do(0, "accept")
    assert (game.coins, game[0].stall, game[1].stall) == ([50] * 4, ("silk",), cards("apples, mead"))
    assert game.view(0).own.proofs == (Proof(1, 1, cards("2 silk"), cards("apples, mead, silk")),)
    assert [viewer for viewer in game.viewers if game.heard(viewer, "promise_broken")] == [0, 1]
    seen = game.view(2).verdicts[0]
    assert (seen.kept, seen.handed) == (cards("apples, contraband"), ("contraband",))


def test_a_kept_promise_shows_the_sheriff_nothing_else_in_the_bag():
    game = gate("apples: mead, silk").do(1, "offer_pass", bag="silk").do(0, "accept")
    seen = game.view(0).verdicts[0]
    assert (seen.handed, seen.kept) == (("silk",), ("contraband",))


def test_green_apples_do_not_keep_a_promise_of_apples():
    game = gate("apples: green_apples", royal=True).do(1, "offer_pass", bag="apples").do(0, "accept")
    assert (game[0].stall, len(game[0].proofs)) == ((), 1)


def test_contraband_in_an_offer_is_named_to_every_player_and_to_no_spectator():
    game = gate("apples: 2 apples").seat(1, stall="bread, mead")
    game.do(1, "offer_pass", stall="mead, bread", bag="silk, apples")
    for viewer in game.viewers:
        (offer,) = game.view(viewer).offers
        terms = "bread, mead, apples, silk" if viewer is not None else "bread, contraband, apples, contraband"
        assert offer.stall + offer.promised == cards(terms)
        assert [event.offer for event in game.heard(viewer)] == [offer]


@pytest.mark.parametrize(
    ("verb", "subject", "told"), [("offer_pass", None, "bag_passed"), ("offer_inspect", 2, "bag_opened")]
)
def test_contraband_in_a_deal_is_named_to_every_player_and_to_no_spectator(verb, subject, told):
    game = gate().seat(1, stall="mead").do(1, verb, subject, stall="mead").do(0, "accept")
    for viewer in game.viewers:
        [event], [verdict] = game.heard(viewer, told), game.view(viewer).verdicts
        assert event.verdict.deal.stall == verdict.deal.stall == ("contraband" if viewer is None else "mead",)


def test_a_demanded_inspection_follows_the_pass_at_once():
    game = gate("apples: silk", "apples: mead").do(2, "offer_pass", coins=20)
    game.do(1, "offer_pass", coins=1, inspect=[2]).do(0, "accept", 2)
    told = [(each.merchant, each.opened, each.demanded_by) for each in game.view().verdicts]
    assert (told, game.coins) == ([(1, False, None), (2, True, 1)], [55, 49, 46, 50])


def test_an_inspection_is_paid_for_first_and_never_refunded():
    game = gate("apples: 3 apples").seat(0, coins=0, stall="silk")
    game.do(2, "offer_inspect", 1, coins=7).do(0, "accept")
    assert (game.coins, game[0].stall) == ([1, 56, 43, 50], ("silk",))


def test_a_merchant_whose_bag_is_settled_can_only_pay_for_inspections():
    game = gate().do(0, "pass", 1)
    assert [(each.verb, each.about["bag"]) for each in game.choices(1)] == [
        ("offer_inspect", 2),
        ("offer_inspect", 3),
    ]
    assert [field.name for field in game.choices(1)[0].fields] == ["coins", "stall"]


def test_a_changed_offer_replaces_the_old_one_under_a_new_id():
    game = gate().do(1, "offer_pass", coins=10).do(1, "offer_inspect", 2).do(1, "offer_pass", coins=1)
    assert [(offer.id, offer.coins) for offer in game.view().offers] == [(2, 0), (3, 1)]
    assert not game.choice(0, "accept", 1)


def test_only_its_author_can_withdraw_an_offer():
    game = gate().do(1, "offer_pass", coins=10)
    assert not game.choice(2, "withdraw")
    assert live(game.do(1, "withdraw")) == []


def test_an_offer_lapses_when_its_author_can_no_longer_pay_it():
    game = gate().seat(1, stall="bread").do(1, "offer_inspect", 2, coins=30)
    game.do(1, "offer_inspect", 3, stall="bread").do(1, "offer_pass", coins=21).do(0, "accept", 3)
    assert (live(game), game.heard(None, "offer_lapsed")[0].offer) == ([(1, 3)], 1)


@pytest.mark.parametrize(
    ("standing", "spent", "lapses"),
    [
        ({"coins": 30}, {"coins": 20}, False),
        ({"coins": 30}, {"coins": 21}, True),
        ({}, {"coins": 50, "stall": "3 bread"}, False),
        ({"stall": "silk"}, {"coins": 50, "stall": "3 bread"}, False),
        ({"stall": "2 bread"}, {"stall": "bread"}, False),
        ({"stall": "2 bread"}, {"stall": "2 bread"}, True),
    ],
)
def test_an_offer_stands_while_there_is_just_enough_to_pay_it(standing, spent, lapses):
    game = gate().seat(1, stall="3 bread, silk").do(1, "offer_inspect", 2, **standing)
    assert live(game.do(1, "offer_pass", **spent).do(0, "accept", 2)) == ([] if lapses else [(1, 2)])


def test_an_offer_lapses_when_the_rival_it_names_is_settled():
    assert live(gate().do(1, "offer_pass", inspect=[2]).do(0, "pass", 2)) == []


def test_when_any_contraband_leaves_a_stall_every_offer_of_its_contraband_lapses():
    game = gate().seat(1, stall="bread, mead, silk").do(1, "offer_inspect", 2, stall="silk")
    game.do(1, "offer_inspect", 3, stall="bread").do(1, "offer_pass", stall="mead").do(0, "accept", 3)
    assert live(game) == [(1, 3)]


def test_an_empty_offer_is_a_plea():
    assert gate().do(1, "offer_pass").do(0, "accept").view().merchants[1].settled == "passed"


def test_meeting_a_price_makes_exactly_that_the_offer_and_binds_nobody():
    game = gate("apples: silk").do(1, "offer_pass", coins=1, bag="silk").do(0, "ask", 1, coins=8)
    (offer,) = game.do(1, "meet", 8).view().offers
    assert (offer.coins, offer.promised, game.choice(1, "meet")) == (8, (), None)
    assert game.do(0, "inspect", 1).coins[1] == 46


def test_a_price_that_changed_or_cannot_be_paid_cannot_be_met():
    game = gate().do(0, "ask", 1, coins=8).do(0, "ask", 1, coins=40)
    assert not game.choice(1, "meet", 8)
    assert not game.do(1, "offer_inspect", 2, coins=20).do(0, "accept").choice(1, "meet")


def test_a_price_can_be_met_with_the_last_coin_and_again_if_it_is_named_again():
    game = gate().do(0, "ask", 1, coins=50).do(1, "meet", 50)
    assert game.do(0, "ask", 1, coins=50).choice(1, "meet", 50)


def test_a_settled_bag_can_be_neither_paid_against_nor_demanded():
    game = gate().do(0, "pass", 2)
    assert not game.choice(1, "offer_inspect", 2)
    assert game.choice(1, "offer_pass").fields[3].options == (3,)


def test_no_offer_withdraws_the_bribe_but_not_an_offer_against_a_rival():
    game = gate().do(1, "offer_pass", coins=3).do(1, "offer_inspect", 2, coins=3).do(1, "stand")
    assert (live(game), game.view().merchants[1].stood) == ([(1, 2)], True)


def test_a_named_price_calls_for_a_new_answer():
    game = gate().do(1, "stand")
    assert (game.view().merchants[1].answered, game.choice(1, "stand")) == (True, None)
    assert not game.do(0, "ask", 1, coins=2).view().merchants[1].answered
    assert game.choice(1, "stand")


def test_the_table_sees_where_each_merchants_haggling_stands():
    def standing(game):
        seen = game.view().merchants[1]
        return seen.asked, seen.asks, seen.stood, seen.answered

    game = gate()
    assert standing(game.do(0, "ask", 1, coins=9).do(1, "stand")) == (9, 1, True, True)
    assert standing(game.do(1, "offer_pass", coins=2)) == (9, 1, False, True)
    assert standing(game.do(1, "withdraw")) == (9, 1, False, False)
    assert standing(game.do(0, "ask", 1, coins=5)) == (5, 2, False, False)
    assert standing(game.do(0, "pass", 1))[0] is None

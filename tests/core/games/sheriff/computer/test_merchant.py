from statistics import mean

import pytest

from core.games.sheriff.model.goods import contraband
from core.games.sheriff.model.state import Bag
from tests.core.games.sheriff.computer.tables import READERS, advice, advices, seen, share
from tests.core.games.sheriff.table import cards, gate, market

OPENS_ALL = [seen(bag, 0, bribe=bribe, opened=True) for bag in (2, 3) for bribe in (0, 3, 8)]
OPENS_NONE = [seen(bag, 0, count=count, fine=8) for bag in (2, 3) for count in (3, 4, 5)]
TAKES_ANY_BRIBE = [
    seen(bag, 0, fine=8 * bribe, bribe=bribe, opened=not bribe) for bag in (2, 3) for bribe in (0, 1, 0, 1)
]
LIE = "apples: 2 apples, silk, mead"


def packing(hand):
    return market().arrange(phase="packing").seat(1, hand=hand, discarded=())


def lies(moves):
    return mean(len(set(move.values["cards"])) > 1 for move in moves)


def test_it_is_honest_with_a_sheriff_who_opens_everything_and_smuggles_past_one_who_never_does():
    game = packing("3 cheese, apples, silk, mead")
    assert lies(advices(game, 1, history=OPENS_ALL)) == 0
    assert lies(advices(game, 1, history=OPENS_NONE)) == 1


@pytest.mark.parametrize("level", READERS)
def test_the_same_hand_is_sometimes_a_lie_and_sometimes_not(level):
    assert 0.05 < lies(advices(packing("2 cheese, apples, bread, silk, mead"), 1, level, "maud")) < 0.95


def test_it_smuggles_in_small_bags_past_a_sheriff_who_opens_the_large_ones():
    history = [seen(2, 0, count=count, fine=4, opened=count > 3) for count in (2, 3, 4, 5) * 3]
    moves = advices(packing("apples, cheese, 2 silk, 2 mead"), 1, history=history)
    assert lies(moves) == 1
    assert max(len(move.values["cards"]) for move in moves) <= 3


def test_a_bold_character_lies_more_than_a_timid_one():
    game = packing("3 cheese, apples, silk, mead")
    assert lies(advices(game, 1, "normal", "will")) > lies(advices(game, 1, "normal", "much")) + 0.3


def test_it_collects_the_kind_whose_title_is_within_reach():
    game = market().arrange(round=8).do(0, "open_market", first=[1]).seat(1, hand="3 cheese, 3 bread")
    for close, lost in (("cheese", "bread"), ("bread", "cheese")):
        game.seat(1, stall=f"5 {close}").seat(2, stall=f"6 {close}, 15 {lost}").seat(3, stall=f"12 {lost}")
        assert advice(game, 1, history=OPENS_ALL).values["cards"] == (lost,) * 3


def test_it_does_not_draw_for_a_kind_that_lies_in_the_discards():
    game = market().do(0, "open_market", first=[1]).seat(1, hand="3 cheese, 3 bread")
    for gone in ("cheese", "bread"):
        assert advice(game.arrange(pile=(gone,) * 30), 1, history=OPENS_ALL).values["cards"] == (gone,) * 3


def test_it_declares_the_kind_that_a_search_would_leave_it():
    game = gate("apples: apples, 2 chickens, silk").arrange(phase="declaring", queue=(1, 2, 3))
    game.seat(1, bag=Bag(game[1].bag.cards, 4))
    assert advice(game, 1).one("good") == "chickens"


def test_it_pays_little_to_a_sheriff_who_takes_any_bribe_and_shows_them_an_honest_bag_for_nothing():
    moves = advices(gate(LIE), 1, history=TAKES_ANY_BRIBE)
    offers = [move for move in moves if move.verb == "offer_pass"]
    assert share(moves, "stand") == 0
    assert mean(move.values["coins"] for move in offers) < 3
    assert share(advices(gate("apples: 4 apples"), 1, history=TAKES_ANY_BRIBE), "offer_pass") == 0


def test_an_honest_merchant_sometimes_baits_the_sheriff_and_a_liar_sometimes_offers_nothing():
    assert 0.1 < share(advices(gate("apples: 4 apples"), 1, "normal"), "offer_pass") < 0.5
    assert 0.1 < share(advices(gate("apples: 3 apples, pepper"), 1, "normal"), "stand") < 0.9


def test_some_promises_from_the_bag_are_true_and_some_false():
    bag = "apples: apples, 2 silk, 2 mead"
    promised = {card for move in advices(gate(bag), 1, "normal") for card in move.values.get("bag", ())}
    assert promised == {"mead", "pepper"}


@pytest.mark.parametrize(
    ("bag", "price", "met"), [(LIE, 4, 1), (LIE, 30, 0), ("apples: 4 apples", 4, 0), (LIE, 50, 0)]
)
def test_a_price_is_met_only_when_it_is_well_below_the_cost_of_a_search(bag, price, met):
    assert share(advices(gate(bag).do(0, "ask", 1, coins=price), 1), "meet") == met


def test_a_steep_price_gets_a_counter_offer():
    moves = advices(gate(LIE).do(0, "ask", 1, coins=17), 1)
    assert all(move.verb == "offer_pass" and 8 < move.values["coins"] < 17 for move in moves)


def test_it_stops_paying_a_sheriff_who_takes_the_hint_and_opens_the_bag_anyway():
    betrayals = [seen(2, 0, fine=8, bribe=6, asked=6, opened=True)] * 4
    assert share(advices(gate(LIE).do(0, "ask", 1, coins=6), 1, history=betrayals), "meet") == 0


def test_asking_again_and_again_finds_no_better_answer():
    game = gate(LIE)
    for _ in range(3):
        game.do(0, "ask", 1, coins=16)
    assert len({(move.verb, move.values.get("coins")) for move in advices(game, 1, "easy")}) == 1


def test_it_answers_once_and_then_waits():
    assert advice(gate(LIE).do(1, "stand"), 1) is None


def test_it_pays_to_have_a_lying_leader_searched_but_not_a_liar_who_trails():
    record = [seen(2, 3, fine=8)] * 3
    game = gate("apples: 3 apples", "cheese: 5 silk")
    moves = advices(game.seat(2, coins=90), 1, history=record)
    assert {move.about["bag"] for move in moves if move.verb == "offer_inspect"} == {2}
    assert share(advices(game.seat(2, coins=20), 1, history=record), "offer_inspect") == 0


def test_a_debt_is_paid_with_the_cards_that_cost_no_title():
    game = gate("apples: silk").arrange(round=8).seat(1, coins=0, stall="4 chickens, 6 cheese")
    game.seat(2, stall="3 chickens").do(0, "inspect", 1)
    assert advice(game, 1).one("card") == "cheese"
    assert advice(game, 1, "easy").one("card") == "chickens"


def test_it_fills_the_black_market_order_with_most_profit():
    game = gate(black_market=True).seat(1, stall="3 pepper, 3 silk").do(0, "pass", 1)
    assert advice(game, 1).about == {"order": "pepper_30"}


def test_it_prefers_the_contraband_that_completes_an_order():
    def hidden(black_market):
        game = market(black_market=black_market).arrange(phase="packing")
        game.seat(1, hand="pepper, 5 silk", stall="2 pepper", discarded=())
        return contraband(advice(game, 1, history=OPENS_NONE).values["cards"])

    assert "pepper" in hidden(black_market=True)
    assert hidden(black_market=False) == cards("5 silk")

import pytest

from core.engine import LEVELS
from core.games.sheriff.computer.judging import MOST_HAGGLES
from core.games.sheriff.model.state import Record
from tests.core.games.sheriff.computer.tables import READERS, advice, advices, seen, share
from tests.core.games.sheriff.table import gate

BAG = "cheese: 4 cheese"
LIAR = [seen(1, 2, count=4, fine=8)] * 5
HONEST = [seen(1, 2, count=4)] * 5


def last_bag(bag=BAG):
    return gate(bag).do(0, "pass", 2).do(0, "pass", 3)


def after_haggling():
    game = last_bag()
    for _ in range(MOST_HAGGLES):
        game.do(0, "ask", 1, coins=40)
    return game


def test_it_remembers_who_lied_unless_it_is_easy():
    game = after_haggling().do(1, "stand")
    assert share(advices(game, 0, history=LIAR), "inspect") > 0.9
    assert share(advices(game, 0, history=HONEST), "inspect") == 0
    assert advices(game, 0, "easy", history=LIAR) == advices(game, 0, "easy", history=HONEST)


def test_it_cannot_see_into_a_bag():
    honest, lie = (last_bag(bag).do(1, "stand") for bag in (BAG, "cheese: 4 silk"))
    assert advices(honest, 0) == advices(lie, 0)


def test_a_merchant_who_threw_away_the_kind_they_declare_is_suspected():
    game = after_haggling().do(1, "stand")
    plausible = share(advices(game.seat(1, discarded="apples, silk, mead"), 0), "inspect")
    odd = share(advices(game.seat(1, discarded="2 cheese, 3 apples"), 0), "inspect")
    assert odd > plausible + 0.5


@pytest.mark.parametrize("level", LEVELS)
def test_it_waits_for_a_person_until_they_speak_or_its_patience_ends(level):
    game = gate(BAG).do(2, "stand").do(3, "stand")
    assert set(advices(game, 0, level, people=[1])) == {None}
    assert share(advices(game, 0, level, people=[1], patient=False), "pass", "inspect") == 1
    assert None not in advices(game.do(1, "stand"), 0, level, people=[1])


def test_it_names_no_price_that_a_person_would_have_no_time_to_meet():
    game = last_bag().do(1, "stand")
    assert share(advices(game, 0, history=LIAR, people=[1]), "ask") == 1
    assert share(advices(game, 0, history=LIAR, people=[1], hurried=True), "ask") == 0


def test_one_slow_person_does_not_hold_up_another():
    assert advice(gate().do(2, "stand").do(3, "stand"), 0, people=[1, 2]).about == {"bag": 2}


def test_no_deal_opens_the_bag_of_a_person_who_has_yet_to_speak():
    game = gate().do(2, "offer_pass", coins=30, inspect=[1]).do(3, "offer_inspect", 1, coins=30)
    assert advice(game.do(3, "stand"), 0, people=[1, 2]) is None
    assert advice(game.do(1, "stand"), 0, people=[1, 2]).verb == "accept"


@pytest.mark.parametrize("level", READERS)
def test_a_first_price_is_less_than_a_search_would_cost_a_smuggler_of_one_card(level):
    prices = [move.values["coins"] for move in advices(last_bag().do(1, "stand"), 0, level) if move.values]
    assert prices
    assert 3 <= min(prices) <= max(prices) <= 10


@pytest.mark.parametrize("level", LEVELS)
def test_a_price_that_is_met_is_honoured(level):
    game = last_bag().do(0, "ask", 1, coins=3).do(1, "meet")
    assert share(advices(game, 0, level, "guy", history=LIAR), "accept") == 1


def test_a_person_who_met_the_price_is_not_sold_to_a_higher_bidder():
    game = gate().do(0, "ask", 2, coins=3).do(2, "meet").do(3, "stand")
    move = advice(game.do(1, "offer_pass", coins=40, inspect=[2]), 0, people=[2])
    assert game.play(0, move)[2].bag.settled == "passed"


def test_haggling_ends_however_the_merchant_answers():
    asks = []
    for seed in range(40):
        game = last_bag()
        while game.state.round == 1:
            game.do(1, "offer_pass", coins=3 + game[1].bag.asks)
            game.play(0, advice(game, 0, "normal", "guy", seed=seed, people=[1]))
            asks.append(game[1].bag.asks)
    assert max(asks) == MOST_HAGGLES


def test_a_broken_promise_spoils_the_next():
    game = after_haggling().do(1, "offer_pass", coins=4, bag="crossbows")
    promises = [seen(1, 2, count=4, fine=4, promised=1)] * 3
    kept = share(advices(game, 0, history=promises), "accept")
    broken = share(advices(game.seat(1, record=Record(broken_promises=3)), 0, history=promises), "accept")
    assert kept > broken + 0.5


def deputies():
    game = gate(BAG, seats=6)
    for bag in (3, 4, 5):
        game.do(0, "pass", bag).do(1, "pass", bag)
    return game


def test_a_deputy_votes_without_waiting_for_the_other_and_then_leaves_its_vote_alone():
    game = deputies().do(1, "ask", 2, coins=9).do(2, "stand")
    assert share(advices(game, 0, people=[1]), "pass", "inspect") == 1
    assert advice(game.play(0, advice(game, 0, people=[1])), 0, people=[1]) is None


def test_a_deputy_who_would_pass_takes_the_other_deputys_terms():
    game = deputies().do(2, "offer_pass", coins=20).do(0, "accept").do(1, "pass", 2)
    assert game.play(0, advice(game, 0, people=[1])).state.round == 2


def test_a_deputy_left_alone_with_a_bag_does_not_wave_it_through():
    game = deputies().do(2, "stand").do(0, "inspect", 2).do(1, "pass", 2)
    assert share(advices(game, 0, "easy", "much", people=[1]), "pass") == 0

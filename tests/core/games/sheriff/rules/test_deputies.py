from itertools import product

import pytest

from tests.core.games.sheriff.table import Harness, cards, gate, market


def deputies(*bags, **options):
    """Seats 0 and 1 are the deputies, and the bags start at seat 2."""
    return gate(*bags, seats=6, **options)


def both(game, verb, subject=None):
    return game.do(0, verb, subject).do(1, verb, subject)


def with_booty(stall, coins=0):
    game = deputies().seat(2, stall=stall).do(2, "offer_pass", coins=coins, stall=stall)
    return both(game, "accept").time_out()


def test_nobody_serves_twice_until_all_have_served():
    game, served = Harness(6), []
    for _ in range(3):
        served += game.state.officers
        game.time_out_until("inspection").time_out()
    assert sorted(served) == [0, 1, 2, 3, 4, 5]


def test_the_first_drawn_opens_the_market_and_declarations_start_after_that_seat():
    game = Harness(6, seed=3)
    first, second = game.state.officers
    assert (bool(game.choice(first, "open_market")), game.choices(second)) == (True, ())
    order = [(first + step) % 6 for step in range(1, 6)]
    assert list(game.time_out_until("declaring").state.queue) == [seat for seat in order if seat != second]


def test_one_vote_settles_nothing_and_is_not_offered_again():
    game = deputies().do(0, "pass", 2)
    assert (game.view().merchants[2].settled, game.choice(0, "pass", 2)) == (None, None)
    assert game.view().vote(0, 2).opens is False
    game.do(2, "offer_pass", coins=1).do(0, "accept")
    assert [bool(game.choice(0, verb)) for verb in ("accept", "pass")] == [False, True]


def test_a_bribe_that_both_accept_goes_to_the_booty():
    game = both(deputies().do(2, "offer_pass", coins=9), "accept")
    assert (game.view().booty.coins, game.coins[:3]) == (9, [50, 50, 41])


def test_a_fine_that_both_earn_goes_to_the_booty():
    game = both(deputies("apples: 2 silk").seat(2, coins=5, stall="bread"), "inspect", 2)
    assert (game.view().booty.coins, game.view().booty.cards) == (5, ("bread",))


def test_each_deputy_pays_half_for_an_honest_bag_and_never_from_the_booty():
    game = both(deputies("apples: apples", "cheese: 3 cheese").do(2, "offer_pass", coins=20), "accept")
    both(game.seat(1, coins=1), "inspect", 3)
    assert (game.view().booty.coins, game.coins[:4]) == (20, [47, 0, 30, 54])


def test_two_deputies_in_debt_pay_in_turn_each_with_a_timer():
    game = deputies("apples: 2 apples")
    both(game.seat(0, coins=0, stall="cheese, bread").seat(1, coins=0, stall="bread, chickens"), "inspect", 2)
    first = game.timer
    second = game.time_out().timer
    assert (first.awaited, second.awaited, first.key != second.key) == ((0,), (1,), True)
    assert game.time_out()[2].stall == cards("2 apples, cheese, bread")


def test_the_only_deputy_who_would_open_a_bag_goes_on_alone_and_alone_pays():
    game = deputies("apples: 2 apples").do(0, "pass", 2).do(1, "inspect", 2)
    assert (game.view().judges(2), game.choice(0, "inspect", 2)) == ((1,), None)
    assert game.do(1, "inspect", 2).coins[:3] == [50, 46, 54]


def test_a_deputy_who_goes_on_alone_keeps_the_bribe_and_the_proof():
    game = deputies().do(0, "inspect", 2).do(1, "pass", 2).do(2, "offer_pass", coins=8, bag="silk")
    assert game.view(1).offers[0].promised == ("silk",)
    game.do(0, "accept")
    assert (game.coins[:2], game.view().booty.coins) == ([58, 50], 0)
    assert [viewer for viewer in game.viewers if game.heard(viewer, "promise_broken")] == [0, 2]


def test_a_promise_broken_to_both_is_proved_to_both():
    game = both(deputies().do(2, "offer_pass", bag="silk"), "accept")
    assert [viewer for viewer in game.viewers if game.heard(viewer, "promise_broken")] == [0, 1, 2]


def test_a_deputy_may_come_round_to_the_others_terms():
    game = deputies().do(2, "offer_pass", coins=4).do(0, "accept").do(1, "pass", 2)
    assert game.view().merchants[2].settled is None
    assert game.do(1, "accept").view().merchants[2].settled == "passed"


def test_a_vote_for_an_offer_falls_when_the_offer_changes():
    game = deputies().do(2, "offer_pass", coins=10).do(0, "accept").do(2, "offer_pass", coins=1)
    assert (game.view().votes, game.do(1, "accept").view().merchants[2].settled) == ((), None)


VOTES = {
    "pass": ("pass", 2),
    "pass for 1": ("accept", 1),
    "open": ("inspect", 2),
    "open for 2": ("accept", 2),
    "open for 3": ("accept", 3),
}


@pytest.mark.parametrize(("first", "second"), list(product(VOTES, repeat=2)))
def test_every_pair_of_votes(first, second):
    """Passes agree only on the same terms. Votes to open always do, and the first offer taken is paid."""
    game = deputies("apples: silk").do(2, "offer_pass", coins=1)
    game.do(3, "offer_inspect", 2, coins=2).do(4, "offer_inspect", 2, coins=3)
    view = game.do(0, *VOTES[first]).do(1, *VOTES[second]).view()
    openers = [deputy for deputy, vote in enumerate((first, second)) if vote.startswith("open")]
    paid = next((int(vote[-1]) for vote in (first, second) if " for " in vote), 0)
    if len(openers) == 2:
        expected = ("opened", None, paid + 4)
    elif openers:
        expected = (None, openers[0], 0)
    else:
        expected = ("passed", None, paid) if first == second else (None, None, 0)
    assert (view.merchants[2].settled, view.merchants[2].alone, view.booty.coins) == expected


def test_a_demand_to_inspect_binds_whoever_accepted_it():
    together = both(deputies().do(2, "offer_pass", inspect=[3]), "accept")
    assert together.coins[:2] == [49, 49]
    alone = deputies().do(0, "pass", 2).do(1, "inspect", 2).do(2, "offer_pass", inspect=[3]).do(1, "accept")
    assert alone.coins[:2] == [50, 48]


def test_only_a_deputy_with_something_to_decide_is_awaited():
    game = deputies()
    for bag in game.state.traders:
        game.do(0, "pass", bag)
    assert game.timer.awaited == (1,)
    assert [verdict.opened for verdict in game.time_out().view().previous] == [False] * 4


def test_the_bootys_odd_coin_and_odd_card_are_discarded():
    game = with_booty("3 bread", coins=7)
    assert (game.coins[:2], game[0].stall, game[1].stall) == ([53, 53], ("bread",), ("bread",))
    assert (game.view().pile, game.view().round) == ({"bread": 1}, 2)


def test_deputies_pick_goods_in_turn_first_drawn_first():
    game = with_booty("apples, cheese, chickens, silk")
    game.do(0, "take", card="silk").do(1, "take", card="cheese").do(0, "take", card="chickens")
    assert (game[0].stall, game[1].stall) == (cards("chickens, silk"), cards("apples, cheese"))


def test_contraband_in_the_booty_stays_face_down_even_when_it_is_discarded():
    game = with_booty("pepper, mead, silk")
    assert (game.view(1).booty.cards, game.view(3).booty.cards) == (
        cards("pepper, mead, silk"),
        cards("3 contraband"),
    )
    for _ in range(2):
        game.time_out()
        told = [event.card for event in game.heard(3) if event.type.startswith("booty")]
        assert set(told) == {"contraband"}
    assert (game[0].stall, game[1].stall, game.view(3).pile) == (("silk",), ("mead",), {"contraband": 1})


def test_spectators_cannot_tell_whether_the_bootys_contraband_is_alike():
    alike, unlike = with_booty("2 silk"), with_booty("mead, silk")
    assert alike.view() == unlike.view()
    assert alike.heard(None) == unlike.heard(None)
    assert alike.view(3).booty == unlike.view(3).booty


def test_contraband_discarded_from_the_booty_comes_back_when_the_pile_is_shuffled():
    game = with_booty("silk").arrange(deck=(), pile=()).time_out()
    trader = game.view().turn
    game.seat(trader, hand="apples").do(trader, "exchange", cards="apples")
    assert (game[trader].hand, game.view().pile) == (("silk",), {})


def test_the_last_card_of_the_booty_needs_no_pick():
    game = with_booty("mead, silk").do(0, "take", card="mead")
    assert (game[1].stall, game.view().round) == (("silk",), 2)


def test_an_order_left_over_from_the_booty_leaves_the_game():
    game = deputies("apples: silk", black_market=True).seat(2, coins=0, stall="mead_29")
    both(game, "inspect", 2).time_out()
    assert (game.state.burnt, game.view().pile) == (("mead_29",), {"silk": 1})


def test_a_table_with_a_sheriff_has_no_booty():
    assert market(5).view().booty is None

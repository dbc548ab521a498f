"""The log says why something happened, wherever no player's move explains it."""

import pytest

from core.engine import Reader
from core.games.sheriff import SHERIFF, wording
from core.games.sheriff.wording.phrases import bid_line
from core.text import words_in
from tests.core.games.sheriff.table import gate

NAMES = ("Ann", "Bob", "Cy", "Dee", "Ed", "Flo")


def reader(seat=None):
    return Reader(words_in("en"), NAMES, seat)


def log(game, kind):
    return " ".join(wording.event(event, reader()) for event in game.heard(None, kind))


def unpayable():
    return gate("apples: silk").do(1, "offer_inspect", 2, coins=50).do(0, "inspect", 1)


def contraband_left():
    game = gate().seat(1, stall="silk, mead").do(1, "offer_inspect", 2, stall="silk")
    return game.do(1, "offer_pass", stall="mead").do(0, "accept", 2)


def rival_settled():
    return gate().do(1, "offer_pass", inspect=[2]).do(0, "pass", 2)


def seat_changed():
    game = gate().do(1, "offer_pass", favour=1)
    return game.take(SHERIFF.release(game.state, 1, game.chance()))


@pytest.mark.parametrize(
    ("play", "why"),
    [
        (unpayable, "not enough left"),
        (contraband_left, "some has left the stall"),
        (rival_settled, "already settled"),
        (seat_changed, "has left the game"),
    ],
)
def test_a_lapse_has_its_reason_in_the_log_and_the_bidding(play, why):
    game = play()
    assert why in log(game, "offer_lapsed")
    assert why in bid_line(game.view().bidding[-1], reader())


@pytest.mark.parametrize(
    "undo", [(2, "withdraw"), (2, "stand"), (2, "offer_pass"), (1, "reject")], ids=lambda undo: undo[1]
)
def test_a_deputy_is_told_after_the_cause_that_their_vote_has_fallen(undo):
    game = gate(seats=6).do(2, "offer_pass", coins=3).do(0, "accept").do(*undo)
    assert (game.heard(None)[-1].type, game.state.votes) == ("vote_dropped", ())
    assert "Ann must vote on Cy’s bag again" in log(game, "vote_dropped")


def test_a_vote_that_settles_its_bag_does_not_fall():
    game = gate(seats=6).do(2, "offer_pass", coins=3).do(0, "accept").do(1, "accept")
    assert game.heard(None, "vote_dropped") == []


def test_deputies_on_different_terms_are_told_so_while_other_bags_wait():
    game = gate(seats=6).do(2, "offer_pass", coins=3).do(0, "accept").do(1, "pass", 2)
    assert "let Cy pass, but on different terms" in wording.prompt(game.view(0), reader(0))


@pytest.mark.parametrize(
    ("coins", "stall", "tiebreak", "why"),
    [
        (100, "", None, "points!"),
        (99, "", None, "points!"),
        (94, "pepper", "contraband", "more contraband broke the tie."),
        (86, "chickens", "goods", "more legal goods broke the tie."),
    ],
)
def test_a_win_on_equal_points_says_what_broke_the_tie(coins, stall, tiebreak, why):
    game = gate(laps=1).arrange(round=4).seat(1, coins=100).seat(2, coins=coins, stall=stall).time_out()
    assert game.view().tiebreak == tiebreak
    assert log(game, "scored").endswith((why, "each!"))


def test_a_game_that_runs_out_of_cards_says_so():
    game = gate().arrange(deck=())
    for seat in game.seats:
        game.seat(seat, hand="")
    assert "ended early" in log(game.time_out(), "scored")
    assert game.view().ended_early


def test_a_merchant_with_no_cards_is_told_why_they_sit_out():
    game = gate().arrange(deck=()).seat(2, hand="").time_out()
    assert wording.prompt(game.view(2), reader(2)).startswith("The cards ran out")


def test_a_sheriff_who_took_a_bribe_or_ran_out_of_time_was_not_fooled():
    bribed = gate("apples: apples, silk").do(1, "offer_pass", bag="silk").do(0, "accept")
    late, fooled = gate("apples: silk").time_out(), gate("apples: silk").do(0, "pass", 1)
    assert ["Fooled" in log(game, "bag_passed") for game in (bribed, late, fooled)] == [False, False, True]

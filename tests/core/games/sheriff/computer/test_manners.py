"""Each character's manner is what the lobby says of it, and a grudge or a kindness is paid back aloud."""

import pytest

from core.games.sheriff import SHERIFF
from core.games.sheriff.computer import talk
from core.games.sheriff.computer.reading import manners
from tests.core.games.sheriff.computer.tables import advice, advices, seen, share
from tests.core.games.sheriff.table import gate, market

LIE = "cheese: cheese, 3 silk"
LIAR = [seen(1, 2, count=4, fine=8)] * 5

pytestmark = pytest.mark.parametrize("level", ["easy", "normal"])


def last_bag(bag=LIE):
    return gate(bag).do(0, "pass", 2).do(0, "pass", 3)


def verbs(game, level, character, seat=0, **details):
    return {move.verb for move in advices(game, seat, level, character, **details)}


def lies(level, character, last):
    game = market()
    game.time_out_until("packing")
    game.seat(1, hand="3 cheese, apples, silk, mead")
    return {
        set(move.values["cards"]) != {"cheese"} for move in advices(game, 1, level, character, history=[last])
    }


def test_every_character_has_one_manner(level):
    assert sorted([*manners.LYING, *manners.BARGAINING, *manners.RULING]) == sorted(SHERIFF.cast)


def test_marian_never_lies_twice_running(level):
    assert lies(level, "marian", seen(1, 2, fine=4)) == {False}
    assert True in lies(level, "marian", seen(1, 2))


def test_will_lies_again_when_caught(level):
    assert lies(level, "will", seen(1, 2, fine=4, opened=True)) == {True}


def test_much_bribes_only_for_a_lie(level):
    assert verbs(gate(LIE), level, "much", 1) == {"offer_pass"}
    assert verbs(gate("cheese: 4 cheese"), level, "much", 1) == {"stand"}


def test_tuck_asks_for_food_and_takes_any(level):
    game = last_bag().seat(1, stall="apples, chickens").do(1, "stand")
    assert advice(game, 0, level, "tuck").values["stall"] == ("chickens",)
    assert verbs(game.do(1, "offer_pass", coins=0, stall="apples"), level, "tuck", history=LIAR) == {"accept"}


def test_john_never_opens_a_small_bag(level):
    assert verbs(last_bag("cheese: 3 silk").do(1, "stand"), level, "john", history=LIAR) == {"pass"}
    assert verbs(last_bag().do(1, "stand"), level, "john", history=LIAR) != {"pass"}


def test_alan_believes_a_promise(level):
    game = last_bag().do(1, "offer_pass", coins=0, bag="pepper")
    assert verbs(game, level, "alan", history=LIAR) == {"accept"}


def test_guy_opens_a_bag_that_comes_with_no_bribe_but_not_as_a_stand_in(level):
    game = last_bag().do(1, "stand")
    assert verbs(game, level, "guy") == {"inspect"} != verbs(game, level, "guy", stand_in=True)


def test_maud_rejects_a_first_offer_and_takes_a_better_one(level):
    game = last_bag().do(1, "offer_pass", coins=1)
    assert verbs(game, level, "maud") == {"reject"}
    assert verbs(game.do(0, "reject").do(1, "offer_pass", coins=2), level, "maud", history=LIAR) == {"accept"}


def test_a_grudge_and_a_kindness_are_paid_back_and_spoken_of_once(level):
    game = last_bag().do(0, "ask", 1, coins=40).do(0, "ask", 1, coins=40).do(1, "stand")
    opened, spared = [seen(0, 1, opened=True)], [seen(0, 1)]
    cross, grateful = (advices(game, 0, level, history=past, people=[1]) for past in (opened, spared))
    assert share(cross, "inspect") > share(grateful, "inspect") + 0.2
    assert {move.phrase for move in cross if move.verb == "inspect"} == {talk.phrase("marian", "grudge")}
    assert {move.phrase for move in grateful if move.verb == "pass"} == {talk.phrase("marian", "thanks")}

    again = advices(game, 0, level, history=[*opened, seen(1, 0, opened=True)], people=[1])
    assert talk.phrase("marian", "grudge") not in {move.phrase for move in again}

"""The option `together`, with which the merchants move at once."""

from itertools import permutations

import pytest

from core.engine import Mind
from core.games.sheriff import SHERIFF
from tests.core.games.sheriff.table import DEFAULTS, Harness, cards, market


def waits_in_a_round(seats, together):
    """Whoever is awaited answers at once. A wait is each time that somebody must be called anew."""
    game, waits = Harness(seats, together=together), 0
    while game.state.round == 1:
        waits, timer = waits + 1, game.timer
        for seat in timer.awaited:
            while game.timer.key == timer.key and seat in game.timer.awaited:
                choice = game.choice(seat, "pass") or game.choices(seat)[0]
                game.play(seat, choice.fill(next(iter(choice.suggestions), {})))
    return waits


def packing(seats=4):
    return market(seats, together=True).time_out()


def test_a_round_of_five_waits_three_times_in_place_of_eleven():
    assert (waits_in_a_round(5, False), waits_in_a_round(5, True)) == (11, 3)
    assert [waits_in_a_round(seats, True) for seats in (3, 4, 6)] == [3, 3, 3]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_lobby_is_told_how_often_a_round_waits(seats, together):
    outlook = SHERIFF.outlook(seats, DEFAULTS | {"together": together})
    assert outlook.waits == waits_in_a_round(seats, together)


@pytest.mark.parametrize("deck", [100, 3, 0])
@pytest.mark.parametrize("order", list(permutations((1, 2, 3))))
def test_exchanges_chosen_in_any_order_come_out_as_if_played_from_the_sheriffs_left(order, deck):
    at_once, in_turn = market(together=True), market().do(0, "open_market", first=[1])
    for game, seats in ((at_once, order), (in_turn, (1, 2, 3))):
        game.arrange(deck=game.state.deck[:deck])
        for seat in seats:
            game.do(seat, "exchange", cards=game[seat].hand[: seat + 1])
    assert [event.seat for event in at_once.heard(None, "exchanged")] == [1, 2, 3]
    assert [(len(each.hand), each.discarded) for each in at_once.state.merchants] == [
        (len(each.hand), each.discarded) for each in in_turn.state.merchants
    ]
    assert at_once.state.phase == "packing"
    if deck == 100:
        assert (at_once.state.merchants, at_once.state.pile) == (in_turn.state.merchants, in_turn.state.pile)


def test_an_exchange_shows_the_others_nothing_until_the_last_is_in():
    none, five = (market(together=True).arrange(deck=cards("silk")) for _ in range(2))
    none.do(2, "exchange")
    five.do(2, "exchange", cards=five[2].hand[:5])
    for viewer in (0, 1, 3, None):
        assert (none.view(viewer), none.heard(viewer)) == (five.view(viewer), five.heard(viewer))
    seen = five.view(2)
    assert (seen.own.exchange, seen.own.hand, seen.deck) == (five[2].hand[:5], none[2].hand, 1)
    assert (seen.merchants[2].chosen, seen.awaited, seen.turn, five.choices(2)) == (True, (1, 3), None, ())


def test_a_declaration_and_its_bags_size_are_secret_until_the_last_is_in():
    small, big = packing(), packing()
    small.do(3, "pack", cards=small[3].hand[:1], good="apples")
    big.do(3, "pack", cards=big[3].hand[:5], good="cheese")
    for viewer in (0, 1, 2, None):
        assert (small.view(viewer), small.heard(viewer)) == (big.view(viewer), big.heard(viewer))
    assert (big.view(3).own.claim, big.choices(3), SHERIFF.questions(big.view())) == ("cheese", (), [])

    big.do(2, "pack", cards=big[2].hand[:2], good="bread").do(1, "pack", cards=big[1].hand[:1], good="apples")
    said = [(event.seat, event.good, event.count) for event in big.heard(None, "declared")]
    assert said == [(1, "apples", 1), (2, "bread", 2), (3, "cheese", 5)]
    assert (big.state.phase, big.view(3).own.claim) == ("inspection", None)


def test_a_merchant_who_seals_without_declaring_is_asked_at_once_on_the_same_timer():
    game = packing()
    timer = game.timer
    game.do(2, "pack", cards=game[2].hand[:2])
    assert game.timer == timer
    game.do(2, "declare", good="apples")
    assert (game.timer.key, game.timer.awaited) == (timer.key, (1, 3))


def test_time_running_out_keeps_the_choices_made_and_fills_in_the_rest():
    game = market(together=True).seat(1, hand="2 cheese, silk").seat(2, hand="3 bread, mead")
    game.do(3, "exchange", cards=game[3].hand[:2]).time_out()
    assert [len(event.cards) for event in game.heard(None, "exchanged")] == [0, 0, 2]
    game.do(2, "pack", cards="bread, mead").do(3, "pack", cards=game[3].hand[:1], good="chickens").time_out()
    said = [(event.good, event.count) for event in game.heard(None, "declared")]
    assert said == [("cheese", 2), ("bread", 2), ("chickens", 1)]
    defaults = [[event.verb for event in game.heard(seat, "defaulted")] for seat in (1, 2, 3)]
    assert defaults == [["pack", "declare"], ["declare"], []]


def test_a_stand_in_declares_the_bag_that_its_player_sealed():
    game = packing(6).seat(2, hand="3 bread, mead").do(2, "pack", cards="2 bread, mead")
    move = SHERIFF.checked_advice(game.view(2), Mind("normal", "tuck", stand_in=True), game.chance())
    assert (move.verb, move.one("good")) == ("declare", "bread")

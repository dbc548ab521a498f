import pytest

from tests.core.games.sheriff.table import Harness, cards, gate, market


@pytest.mark.parametrize(
    ("seats", "royal", "size"), [(3, False, 156), (4, False, 204), (3, True, 162), (6, True, 216)]
)
def test_the_deck_depends_on_the_players_and_on_royal_goods(seats, royal, size):
    assert Harness(seats, royal=royal).view().deck == size - 6 * seats


@pytest.mark.parametrize("hand", [6, 7])
def test_everyone_starts_with_fifty_coins_and_a_full_hand(hand):
    assert [(each.coins, len(each.hand)) for each in Harness(5, hand=hand).state.merchants] == [
        (50, hand)
    ] * 5


def test_burning_takes_ten_cards_out_unseen():
    view = Harness(4, burn=True).view()
    assert (view.deck, view.pile) == (204 - 24 - 10, {})


def test_any_seat_may_be_the_first_sheriff():
    assert {Harness(4, seed).view().sheriff for seed in range(40)} == {0, 1, 2, 3}


def test_merchants_take_turns_in_seat_order_from_the_one_the_sheriff_picks():
    game, turns = market().do(0, "open_market", first=[3]), []
    while game.state.phase == "market":
        turns.append(game.view().turn)
        game.do(turns[-1], "exchange")
    assert turns == [3, 1, 2]


def test_the_sheriff_does_not_go_to_market():
    game = market()
    assert game.choice(0, "open_market").fields[0].options == (1, 2, 3)
    assert not game.do(0, "open_market", first=[1]).choices(0)


def test_a_merchant_discards_face_up_and_draws_as_many_in_private():
    game = market().seat(1, hand="4 apples, 2 silk").arrange(deck=cards("mead, bread, cheese")).time_out()
    assert game.choice(1, "exchange").fields[0].most == 5
    game.do(1, "exchange", cards="silk, apples")
    assert game[1].hand == cards("3 apples, bread, mead, silk")
    assert game.view().merchants[1].discarded == cards("apples, silk")
    assert [bool(game.heard(viewer, "drew")) for viewer in game.viewers] == [False, True, False, False, False]


def test_discards_join_the_pile_only_after_the_last_merchant():
    game = market().seat(1, hand="6 silk").time_out().do(1, "exchange", cards="2 silk").do(2, "exchange")
    assert game.view().pile == {}
    assert game.do(3, "exchange").view().pile == {"silk": 2}


def test_the_pile_is_shuffled_only_when_a_card_is_needed_and_the_deck_has_none():
    game = market().seat(1, hand="6 silk").seat(2, hand="6 silk").time_out()
    game.arrange(deck=cards("mead"), pile=cards("3 bread")).do(1, "exchange", cards="silk")
    assert (game.view().deck, game.view().pile) == (0, {"bread": 3})
    game.do(2, "exchange", cards="silk")
    assert (game[2].hand, game.view().deck, game.view().pile) == (cards("bread, 5 silk"), 2, {})


def test_with_no_deck_or_pile_a_merchant_draws_the_others_discards_before_their_own():
    game = market().seat(1, hand="6 silk").seat(2, hand="6 apples").time_out().arrange(deck=cards("2 mead"))
    game.do(1, "exchange", cards="2 silk").do(2, "exchange", cards="3 apples")
    assert game[2].hand == cards("4 apples, 2 silk")
    assert game.state.deck == cards("2 apples")


def test_a_waiting_merchant_is_offered_the_exchange_ahead():
    game = market()
    assert game.choice(2, "exchange").ahead
    assert [game.time_out().choice(1, "exchange").ahead, game.choice(2, "exchange").ahead] == [False, True]
    assert not game.do(1, "exchange").choices(1)


def test_suggested_exchanges_keep_the_best_kind_with_or_without_contraband():
    offered = market().seat(1, hand="apples, 3 cheese, bread, silk").choice(1, "exchange").suggestions
    assert [each["cards"] for each in offered] == [cards("apples, bread"), cards("apples, bread, silk"), ()]


def test_the_badge_moves_on_and_hands_are_refilled():
    game = gate().seat(2, hand="apples").time_out()
    assert (game.view().round, game.view().sheriff, game.view().traders) == (2, 1, (2, 3, 0))
    assert len(game[2].hand) == 6


def test_a_shortage_is_dealt_a_card_at_a_time_from_the_seat_after_the_new_sheriff():
    game = gate().arrange(deck=cards("apples, cheese, bread, chickens"))
    for seat in (1, 2, 3):
        game.seat(seat, hand="")
    game.time_out()
    assert [game[seat].hand for seat in (2, 3, 1)] == [cards("apples, chickens"), ("cheese",), ("bread",)]


def test_a_merchant_with_no_card_sits_the_round_out():
    game = gate().arrange(deck=()).seat(3, hand="").time_out()
    assert (game.view().traders, game.heard(None, "sat_out")[0].seat) == ((2, 0), 3)
    assert not game.choices(3)
    assert not game.time_out_until("inspection").choices(3)
    assert game.timer.span == 2


def test_the_game_ends_when_no_merchant_has_a_card():
    game = gate().arrange(deck=()).seat(0, hand="").seat(2, hand="").seat(3, hand="").time_out()
    assert (game.view().phase, game.view().round, game.timer) == ("over", 1, None)


def test_when_time_runs_out_the_next_seat_starts_and_keeps_its_hand():
    game = market().time_out()
    hand = game[1].hand
    assert game.view().turn == 1
    assert (game.time_out()[1].hand, game.view().turn) == (hand, 2)


def test_each_turn_has_a_timer_of_its_own():
    game = market()
    assert len({game.timer.key, *(game.time_out().timer.key for _ in range(7))}) == 8

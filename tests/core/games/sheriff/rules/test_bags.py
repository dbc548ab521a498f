import pytest

from core.games.sheriff.model.reports import Declaration
from tests.core.games.sheriff.table import cards, market


def packing(seats=4, **options):
    return market(seats, **options).time_out_until("packing")


def test_merchants_seal_one_to_five_cards_in_any_order_and_for_good():
    game = packing().seat(3, hand="4 apples, 2 silk")
    field, key = game.choice(3, "pack").fields[0], game.timer.key
    assert (field.least, field.most) == (1, 5)
    game.do(3, "pack", cards="silk, apples")
    assert (game.view(3).own.bag, game.view(3).own.hand) == (cards("apples, silk"), cards("3 apples, silk"))
    assert not game.choice(3, "pack")
    assert (game.timer.key, game.timer.awaited) == (key, (1, 2))


def test_the_sheriff_neither_packs_nor_declares_and_nobody_declares_twice():
    game = packing()
    assert not game.choices(0)
    game.time_out().do(1, "declare", good="apples")
    assert [bool(game.choices(seat)) for seat in game.seats] == [False, False, True, True]


def test_declarations_start_after_the_sheriff_whoever_started_the_market():
    game = market().do(0, "open_market", first=[3]).time_out_until("declaring")
    assert [game.view().turn, game.time_out().view().turn, game.time_out().view().turn] == [1, 2, 3]


def test_the_kind_may_be_a_lie_but_the_count_is_true():
    game = packing().seat(1, hand="6 silk").do(1, "pack", cards="3 silk").time_out()
    assert game.do(1, "declare", good="bread").view().merchants[1].declared == Declaration("bread", 3)


def test_with_three_players_bread_cannot_be_declared():
    game = packing(3).time_out()
    assert game.choice(1, "declare").fields[0].options == ("apples", "cheese", "chickens")


def test_a_sealed_bag_can_be_declared_ahead_with_the_truth_suggested_first():
    game = packing().seat(2, hand="6 bread").do(2, "pack", cards="2 bread")
    assert game.choice(2, "declare").suggestions[0] == {"good": ("bread",)}
    assert game.choice(2, "declare").ahead
    assert game.time_out().choice(2, "declare").ahead
    assert not game.time_out().choice(2, "declare").ahead


def test_suggested_bags_go_from_honest_to_daring():
    offered = packing().seat(1, hand="apples, 3 cheese, mead, silk").choice(1, "pack").suggestions
    expected = ["3 cheese", "3 cheese, silk", "3 cheese, mead, silk"]
    assert [each["cards"] for each in offered] == list(map(cards, expected))


@pytest.mark.parametrize(
    ("hand", "bag"),
    [
        ("3 apples, 2 chickens, silk", "3 apples"),
        ("6 apples", "5 apples"),
        ("2 apples, 2 chickens, 2 silk", "2 chickens"),
        ("3 cheese, 3 bread", "3 cheese"),
        ("pepper, silk, green_apples", "green_apples"),
        ("mead, silk, blue_cheese", "mead"),
        ("crossbows, gouda", "crossbows"),
    ],
)
def test_a_late_merchant_gets_a_simple_bag(hand, bag):
    assert packing().seat(1, hand=hand).time_out()[1].bag.cards == cards(bag)


@pytest.mark.parametrize(
    ("bag", "good"),
    [("apples, 2 bread, 2 silk", "bread"), ("cheese, chickens", "cheese"), ("2 gouda", "apples")],
)
def test_a_late_declaration_is_the_most_numerous_legal_kind_or_apples(bag, good):
    game = packing().seat(1, hand=bag).do(1, "pack", cards=bag).time_out().time_out()
    assert game.view().merchants[1].declared.good == good

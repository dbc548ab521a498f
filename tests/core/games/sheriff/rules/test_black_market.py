from tests.core.games.sheriff.table import cards, gate


def black_market(*bags):
    return gate(*bags, black_market=True)


def test_three_like_contraband_buy_the_top_card_once_the_bag_is_settled():
    game = black_market("apples: silk").seat(1, stall="3 silk")
    assert (game.view().orders, game.choice(1, "trade")) == (("pepper_30", "mead_32", "silk_34"), None)
    seen = game.do(0, "pass", 1).do(1, "trade", "silk_34").view()
    assert (seen.merchants[1].orders, seen.merchants[1].contraband) == (("silk_34",), 1)
    assert (seen.orders[-1], seen.pile) == ("silk_31", {"silk": 3})


def test_a_merchant_trades_once_a_round():
    game = black_market().seat(1, stall="3 mead, 3 silk").do(0, "pass", 1).do(1, "trade", "mead_32")
    assert not game.choice(1, "trade")
    assert game.time_out().view().round == 2


def test_without_the_option_there_is_no_black_market():
    game = gate().seat(1, stall="3 silk").do(0, "pass", 1)
    assert (game.choice(1, "trade"), game.time_out().view().round) == (None, 2)


def test_the_rounds_end_waits_for_everyone_with_three_contraband_whatever_the_kinds():
    game = black_market("apples: 3 silk", "apples: pepper, mead, silk", "apples: 2 silk").time_out()
    assert (game.view().phase, game.timer.awaited, game.timer.optional) == ("black_market", (1, 2), True)
    assert [choice.verb for choice in game.choices(2)] == ["skip"]
    assert game.do(2, "skip").do(1, "trade").view().round == 2


def test_a_late_merchant_buys_nothing():
    game = black_market("apples: 3 silk").time_out().time_out()
    assert (game[1].stall, game.view().round) == (cards("3 silk"), 2)


def test_a_tap_for_the_dearer_card_never_buys_the_cheaper():
    game = black_market("apples: 3 silk", "apples: 3 silk").time_out().do(2, "trade", "silk_34")
    assert [choice.about for choice in game.choices(1)] == [{"order": "silk_31"}, {}]


def test_trading_lapses_offers_of_contraband():
    game = (
        black_market().seat(1, stall="mead, 3 silk").do(0, "pass", 1).do(1, "offer_inspect", 2, stall="mead")
    )
    assert game.do(1, "trade").view().offers == ()


def test_an_order_cannot_be_offered():
    game = black_market().seat(1, stall="bread, silk_34")
    assert game.choice(1, "offer_pass").fields[1].options == ("bread",)


def test_an_order_is_the_last_thing_a_debt_takes():
    game = black_market("apples: 3 mead").seat(1, coins=0, stall="apples, silk, mead_29, silk_34")
    game.do(0, "inspect", 1)
    assert game.choice(1, "pay").fields[0].options == ("mead_29", "silk_34")
    assert game.time_out()[0].stall == cards("apples, silk, mead_29")

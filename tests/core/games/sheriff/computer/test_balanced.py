"""The strategy that `hard` plays until the whole table has shown fixed ways."""

from statistics import mean, stdev

import pytest
from msgspec.structs import replace

from core.engine import Mind
from core.games.sheriff.computer.balanced import BALANCED
from core.games.sheriff.computer.balanced.evidence import table_is_readable
from core.games.sheriff.computer.player import Player
from tests.core.games.sheriff.computer.tables import advices, seen, share
from tests.core.games.sheriff.table import gate
from tests.train_balanced import search_gains

HONEST, LIE = "cheese: 4 cheese", "cheese: 4 crossbows"


def last_bag(bag=HONEST):
    return gate(bag).do(0, "pass", 2).do(0, "pass", 3)


def haggled(game):
    return game.do(0, "ask", 1, coins=40)


def opening_rate(game, **details):
    moves = advices(game, 0, "hard", **details)
    return share(moves, "inspect")


@pytest.mark.parametrize(
    "bidding",
    [
        lambda game: game,
        lambda game: game.do(0, "ask", 1, coins=2),
        lambda game: game.do(1, "stand").do(0, "ask", 1, coins=2),
        lambda game: game.do(1, "offer_pass", coins=1).do(0, "reject", 1),
    ],
    ids=["opening", "early price", "price", "rejection"],
)
def test_an_honest_bag_and_a_lie_bargain_alike(bidding):
    honest, lie = (advices(bidding(gate(bag)), 1, "hard") for bag in (HONEST, LIE))
    assert honest == lie
    assert len({move.verb for move in honest}) > 1


def test_a_price_cannot_be_pushed_up_step_by_step():
    game = gate(LIE).do(0, "ask", 1, coins=2).do(1, "offer_pass", coins=2).do(0, "ask", 1, coins=3)
    assert {(move.verb, move.values["coins"]) for move in advices(game, 1, "hard")} == {("offer_pass", 2)}


def test_what_one_merchant_has_shown_does_not_change_a_ruling():
    game = haggled(last_bag()).do(1, "stand")
    liar, honest = ([seen(1, 0, count=4, fine=fine)] * 6 for fine in (8, 0))
    assert advices(game, 0, "hard", history=liar) == advices(game, 0, "hard", history=honest)
    assert 0.2 < opening_rate(game) < 0.95


def test_coins_lower_the_risk_of_a_search_and_promises_do_not():
    def rate(**terms):
        return opening_rate(haggled(last_bag()).do(1, "offer_pass", **terms))

    assert rate(coins=0, bag="2 crossbows") == rate(coins=0) > rate(coins=6) > rate(coins=30) == 0


def test_an_officer_rejects_offers_and_names_prices_in_coins_and_in_goods():
    game = last_bag().seat(1, stall="2 chickens").do(1, "offer_pass", coins=0, bag="silk")
    moves = advices(game, 0, "hard")
    assert {move.verb for move in moves} == {"reject", "ask", "accept", "inspect"}
    assert 0 < mean(bool(move.values["stall"]) for move in moves if move.verb == "ask") < 1


def test_a_bribe_whose_demand_it_will_not_meet_is_rejected():
    game = gate(HONEST).do(2, "offer_pass", coins=9).do(3, "stand").do(1, "offer_pass", coins=5, inspect=[2])
    assert share(advices(game, 0, "hard"), "reject") == 1


@pytest.mark.parametrize(
    "pressure",
    [
        lambda game: game.do(0, "ask", 1, coins=40),
        lambda game: game.do(1, "offer_pass", coins=1).do(0, "reject", 1),
    ],
    ids=["early price", "rejection"],
)
def test_an_officer_cannot_make_a_merchant_look_as_if_it_never_bargained(pressure):
    assert share(advices(pressure(gate()), 1, "hard"), "offer_pass") > 0.7


@pytest.mark.long
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_opening_a_bag_of_any_usual_size_breaks_even(seats):
    games = (search_gains(seats, BALANCED.weights[seats], "test", deal) for deal in range(200 // seats))
    bags = [bag for game in games for bag in game]
    for size in (3, 4, 5):
        gains = [gain for count, _, gain in bags if count == size]
        assert abs(mean(gains)) < 3 * stdev(gains) / len(gains) ** 0.5


def readable(history, game=None):
    view = replace((game or gate()).view(0), history=tuple(history))
    return table_is_readable(Player(view, Mind("hard", "guy"), None))


def test_the_first_bids_of_a_round_are_evidence():
    assert not readable([], gate(seats=3).do(1, "stand"))
    assert readable([], gate(seats=3).do(1, "stand").do(2, "stand"))
    assert not readable([], gate(seats=3).do(1, "stand").do(2, "offer_pass", coins=1).do(2, "stand"))


def test_it_reads_a_table_only_on_evidence_that_no_one_rival_could_have_made():
    assert not readable([])
    assert not readable([seen(1, 0)] * 20 + [seen(0, 1)] * 20)
    assert readable([seen(1, 2), seen(2, 3), seen(3, 1)])
    haggling = [seen(1, 2, bribe=2, asked=5, fine=4), seen(2, 3, bribe=1, opened=True), seen(3, 1, asked=6)]
    assert not readable([seen(1, 2), seen(2, 3), seen(3, 1), *haggling])

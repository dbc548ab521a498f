from collections import Counter

import pytest

from core.arena.matchups import Matchup
from core.arena.trials import Trial
from core.games.sheriff import SHERIFF
from core.games.sheriff.model.events import Revealed, Scored
from core.games.sheriff.model.goods import in_order
from core.games.sheriff.model.secrecy import reveal
from core.games.sheriff.model.state import Bag
from core.games.sheriff.recap.achievements import ACHIEVEMENTS
from core.games.sheriff.rules import scoring
from tests.core.games.sheriff.table import DEFAULTS, cards, favour_due, gate

LIE, TRUTH = "apples: apples, pepper", "apples: apples"
FULL = "apples: 5 pepper"


def feats(state):
    events = [Scored(scoring.scores(state), ()), Revealed(reveal(state))]
    ledger = SHERIFF.recap_writer.write(events).story
    return {each.name: set(each.find(ledger)) for each in ACHIEVEMENTS}


def searched(game, *bags):
    for bag in bags:
        game.do(game.state.officers[0], "inspect", bag)
    return game


def passed(game, *bags):
    for bag in bags:
        game.do(game.state.officers[0], "pass", bag)
    return game


def bribed(game, *seats, **terms):
    for seat in seats:
        game.do(seat, "offer_pass", **terms).do(0, "accept")
    return game


def every_round(bag, settle=passed, times=4):
    """Seat 1 brings this bag so many times, and has it settled in the same way each time."""
    game = gate(laps=2)
    while times:
        game.time_out_until("inspection")
        if 1 in game.state.traders:
            declared, inside = bag.split(":")
            settle(game.seat(1, bag=Bag(in_order(cards(inside)), len(cards(inside)), declared)), 1)
            times -= 1
        while game.state.phase == "inspection":
            game.time_out()
    return game


def tipped_off(bag):
    return gate(bag).do(2, "offer_inspect", 1, coins=1).do(0, "accept")


def rich_at_last(before, lead):
    """Seat 1 has `before` coins until the last round, and then ends `lead` points ahead of the next."""
    game = gate(laps=1).seat(1, coins=before)
    while game.state.round < game.state.rounds:
        game.time_out()
    totals = [score.total for score in scoring.scores(game.time_out_until("over").state)]
    return game.seat(1, coins=game[1].coins + max(totals[:1] + totals[2:]) - totals[1] + lead)


# For each achievement: who earns it and when, a game that earns it, and the nearest one that does not.
CASES = {
    "arsenal": (
        (1, 1),
        lambda: passed(gate("apples: 5 crossbows"), 1),
        lambda: searched(gate("apples: 5 crossbows"), 1),
    ),
    "medicinal": ((1, 1), lambda: gate("apples: 3 mead"), lambda: gate("apples: 2 mead, silk")),
    "silk_road": (
        (1, None),
        lambda: every_round("apples: silk"),
        lambda: every_round("apples: silk", times=3),
    ),
    "fowl_play": (
        (1, 1),
        lambda: gate("apples: royal_rooster", royal=True),
        lambda: bribed(gate("apples: royal_rooster", royal=True), 1, coins=1),
    ),
    "straight_face": ((1, 1), lambda: gate(FULL), lambda: bribed(gate(FULL), 1, coins=1)),
    "teflon": ((1, None), lambda: every_round(LIE, times=6), lambda: every_round(LIE, searched, times=6)),
    "usual_suspect": ((1, None), lambda: every_round(LIE, searched), lambda: every_round(LIE, searched, 3)),
    "that_face": ((1, None), lambda: every_round(TRUTH, searched), lambda: every_round(TRUTH, searched, 3)),
    "just_in_case": ((1, 1), lambda: bribed(gate(), 1, coins=5), lambda: bribed(gate(LIE), 1, coins=5)),
    "empty_promise": (
        (1, 1),
        lambda: bribed(gate("apples: 2 apples"), 1, bag="2 silk"),
        lambda: bribed(gate("apples: apples, silk"), 1, bag="2 silk"),
    ),
    "informer": ((2, 1), lambda: tipped_off("apples: 3 pepper"), lambda: tipped_off("apples: 2 pepper")),
    "bankrupt": (
        (1, 1),
        lambda: searched(gate(FULL).seat(1, coins=19), 1),
        lambda: searched(gate(FULL).seat(1, coins=20), 1),
    ),
    "word_kept": ((1, 2), lambda: passed(favour_due(LIE), 0), lambda: passed(favour_due(TRUTH), 0)),
    "word_broken": ((1, 2), lambda: searched(favour_due(LIE), 0), lambda: searched(favour_due(TRUTH), 0)),
    "karma": ((1, 2), lambda: searched(favour_due(TRUTH), 0), lambda: searched(favour_due(LIE), 0)),
    "big_catch": (
        (0, 1),
        lambda: searched(gate(FULL), 1),
        lambda: searched(gate("apples: 4 pepper, cheese"), 1),
    ),
    "x_ray": (
        (0, 1),
        lambda: passed(searched(gate(LIE, LIE), 1, 2), 3),
        lambda: searched(gate(LIE, LIE), 1, 2, 3),
    ),
    "clouseau": ((0, 1), lambda: passed(searched(gate(LIE), 2, 3), 1), lambda: searched(gate(LIE), 2, 3)),
    "toll_booth": (
        (0, 1),
        lambda: bribed(gate(), 1, 2, 3, coins=7),
        lambda: bribed(gate(), 1, 2, 3, coins=6),
    ),
    "honest_win": (
        (1, None),
        lambda: every_round(TRUTH, times=6).seat(1, coins=900),
        lambda: every_round(LIE, times=6).seat(1, coins=900),
    ),
    "by_a_beak": ((1, None), lambda: rich_at_last(50, lead=1), lambda: rich_at_last(50, lead=2)),
    "comeback": ((1, None), lambda: rich_at_last(0, lead=9), lambda: rich_at_last(200, lead=9)),
}


@pytest.mark.parametrize("name", [each.name for each in ACHIEVEMENTS])
def test_each_is_earned_by_its_deed_and_not_by_a_near_miss(name):
    feat, deed, near_miss = CASES[name]
    assert feat in feats(deed().time_out_until("over").state)[name]
    assert feat not in feats(near_miss().time_out_until("over").state)[name]


@pytest.mark.parametrize(
    ("name", "deed", "card", "other"),
    [
        ("arsenal", lambda card: passed(gate(f"apples: 5 {card}"), 1), "crossbows", "silk"),
        ("medicinal", lambda card: passed(gate(f"apples: 3 {card}"), 1), "mead", "silk"),
        ("silk_road", lambda card: passed(gate(f"apples: 4 {card}"), 1), "silk", "mead"),
        ("fowl_play", lambda card: passed(gate(f"apples: {card}", royal=True), 1), "royal_rooster", "silk"),
        (
            "bankrupt",
            lambda card: searched(gate("apples: 2 pepper").seat(1, coins=0, stall=card), 1),
            "mead",
            "crossbows",
        ),
    ],
)
def test_one_that_tells_apart_what_spectators_cannot_is_hidden(name, deed, card, other):
    twins = deed(card), deed(other)
    assert twins[0].view() == twins[1].view()
    assert [bool(feats(game.time_out_until("over").state)[name]) for game in twins] == [True, False]
    assert name in [each.name for each in ACHIEVEMENTS if each.hidden]


def test_none_goes_to_more_than_a_quarter_of_the_seats_in_games_between_computers():
    earned, seats_played = Counter(), 0
    for seed in range(8):
        seats = 3 + seed % 4
        *_, state = Trial(
            Matchup("sheriff", "normal", "normal", seats, DEFAULTS | {"royal": True}), seed, 0
        ).states()
        earned.update({name: len({seat for seat, _ in found}) for name, found in feats(state).items()})
        seats_played += seats
    assert 0 < max(earned.values()) <= seats_played / 4, earned

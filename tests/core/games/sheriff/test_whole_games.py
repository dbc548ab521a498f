from collections import Counter
from copy import copy

import msgspec
import pytest

from core.games.sheriff import SHERIFF
from core.games.sheriff.model.goods import ORDERS, full_deck
from core.games.sheriff.model.state import Booty, Merchant
from tests.core.games.sheriff.table import EVERY_TABLE, Harness, random_game
from tests.support.sweeps import sampled


def every_card(state):
    held = [card for each in state.merchants for card in each.hand + each.stall + each.bag.cards]
    heaps = state.deck + state.discards + state.pile + state.buried + state.burnt + state.orders
    return Counter([*held, *heaps, *state.booty.cards])


def can_pay(merchant, offer):
    return offer.coins <= merchant.coins and Counter(offer.stall) <= Counter(merchant.stall)


@pytest.mark.parametrize(("seats", "options"), sampled(EVERY_TABLE, every=3), ids=str)
def test_no_card_coin_or_settled_bag_is_ever_lost(seats, options):
    printed = Counter([*full_deck(seats, options["royal"]), *(ORDERS if options["black_market"] else ())])
    lost, settled = 0, []
    for game in random_game(seats, str(options), **options):
        lost += sum(split.lost for split in game.heard(None, "booty_split"))
        settled += [event.verdict for event in game.heard(None) if hasattr(event, "verdict")]
        assert len(game.view().history) == len(settled)
        assert every_card(game.state) == printed
        assert sum(game.coins) + game.state.booty.coins + lost == 50 * seats
        assert min(game.coins) >= 0
        assert all(can_pay(game[offer.author], offer) for offer in game.state.offers)
    assert [(bag.round, bag.merchant) for bag in game.view(0).reveal.bags] == [
        (bag.round, bag.merchant) for bag in settled
    ]
    assert game.view(0).reveal.wealth[-1] == SHERIFF.outcome(game.state).scores
    assert len(game.view(0).reveal.wealth) == game.state.round


def test_every_favour_ends_once_and_haggling_loses_no_card():
    told, asked_goods = Counter(), False
    for seed in range(24):
        for game in random_game(3, seed):
            told.update(event.type for event in game.heard(None))
            asked_goods |= any(event.stall for event in game.heard(None, "price_asked"))
            assert every_card(game.state) == Counter(full_deck(3, False))
            ended = told["favour_kept"] + told["favour_broken"] + told["favour_voided"]
            assert len(game.state.favours) == told["favour_promised"] - ended
            assert all(game.state.round <= each.round <= game.state.rounds for each in game.state.favours)
        assert game.state.favours == game.state.bidding == ()
    assert asked_goods
    assert all(told[kind] for kind in ("offer_rejected", "favour_kept", "favour_broken", "favour_voided"))


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_whose_deck_runs_dry_ends_with_every_card_accounted_for(seats, seed):
    games = random_game(seats, seed, laps=3, black_market=True)
    game = next(games)
    printed = every_card(game.arrange(deck=game.state.deck[:2]).state)
    short_handed = False
    for game in games:
        assert every_card(game.state) == printed
        short_handed |= game.state.phase == "market" and len(game[game.state.traders[0]].hand) < 6
    assert short_handed
    assert SHERIFF.outcome(game.state)


@pytest.mark.parametrize("seats", [3, 6])
def test_every_state_survives_being_stored_and_every_suggestion_fits_its_form(seats):
    for game in random_game(seats, seats, royal=True, black_market=True, burn=True):
        assert msgspec.json.decode(msgspec.json.encode(game.state), type=SHERIFF.state_type) == game.state
        for choice in (choice for seat in game.seats for choice in game.choices(seat)):
            moves = [choice.fill(values) for values in choice.suggestions]
            assert all(moves.count(move) == 1 for move in moves)


@pytest.mark.parametrize("seats", [3, 6])
def test_a_new_round_keeps_only_what_a_merchant_owns_and_is_known_for(seats):
    traded = False
    for game in random_game(seats, 0, black_market=True):
        state = game.state
        traded |= any(merchant.traded for merchant in state.merchants)
        if game.heard(None, "round_started"):
            assert (state.offers, state.votes, state.queue, state.bidding, state.booty) == (
                (),
                (),
                (),
                (),
                Booty(),
            )
            for each in state.merchants:
                assert each == Merchant(each.coins, each.hand, each.stall, each.record, proofs=each.proofs)
    assert traded


def test_whoever_runs_out_of_time_is_told_in_private_what_was_done():
    verbs = set()
    for seed in range(4):
        for game in random_game(6, seed, black_market=True):
            if timer := game.timer:
                late = copy(game).time_out()
                told = {viewer: late.heard(viewer, "defaulted") for viewer in game.viewers}
                assert {viewer for viewer in told if told[viewer]} == set(timer.awaited)
                verbs |= {event.verb for events in told.values() for event in events}
    assert verbs == {"open_market", "exchange", "pack", "declare", "pass", "pay", "skip", "take"}


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_whoever_is_awaited_has_a_move_to_make(seats):
    for game in random_game(seats, seats, black_market=True):
        assert set(game.view().awaited) <= {seat for seat, _ in game.open_choices()}
        assert bool(game.view().awaited) == bool(game.timer)


@pytest.mark.parametrize(
    ("seats", "laps", "rounds"),
    [(3, "auto", 9), (4, "auto", 8), (5, "auto", 10), (6, "auto", 9), (5, 1, 5), (4, 3, 12), (6, 1, 3)],
)
def test_everyone_holds_the_badge_equally_often(seats, laps, rounds):
    game, badges = Harness(seats, laps=laps), {}
    while game.timer:
        badges[game.state.round] = game.state.officers
        game.time_out()
    served = Counter(seat for officers in badges.values() for seat in officers)
    assert (len(badges), len(served), len(set(served.values()))) == (rounds, seats, 1)

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from core.engine import Chance
from core.games.sheriff import SHERIFF
from core.games.sheriff.model.goods import FACE_DOWN, contraband, legal, without
from tests.core.games.sheriff.secrets import reshuffled
from tests.core.games.sheriff.table import EVERY_TABLE, any_move, cards, gate, market, random_game
from tests.support.sweeps import sampled

HAGGLING = {"offer_pass", "offer_inspect", "withdraw", "reject", "ask", "meet", "stand"}
TALK = {"open_market", "pack", "skip", *HAGGLING}


def perceived(state, viewer):
    view = SHERIFF.view(state, viewer)
    return view, list(SHERIFF.choices(view)), SHERIFF.timer(state)


def heard(step, viewer):
    return [told.event for told in step.events if viewer in told.audience]


def twin_move(move, seat, twin, rng):
    """The move in the other game that looks the same from across the table, or None."""
    offered = (c for c in SHERIFF.choices(SHERIFF.view(twin, seat)) if c.verb == move.verb)
    choice = next((c for c in offered if c.about == move.about), None)
    if choice is None or move.verb in ("pay", "take"):
        return None
    if move.verb == "pack":
        other = any_move(choice, rng)
        return replace(other, values={**move.values, "cards": other.values["cards"]})
    if move.verb == "exchange":
        return move if Counter(move.values["cards"]) <= Counter(twin.merchants[seat].hand) else None
    values = dict(move.values)
    for field in (field for field in choice.fields if field.name in ("stall", "bag")):
        hidden = contraband(values[field.name])
        others = rng.sample(contraband(field.options), len(hidden))
        values[field.name] = [*without(values[field.name], hidden), *others]
    return choice.fill(values)


def shows_something_new(event, viewer, together):
    """The events whose very purpose is to show this viewer a secret."""
    match event.type:
        case "drew":
            return event.seat == viewer
        case "exchanged" | "declared":
            return together
        case "offered":
            offer = event.offer
            return viewer is not None and bool(contraband(offer.stall + offer.promised))
        case "bag_passed":
            deal = event.verdict.deal
            return deal is not None and legal(deal.promised) != deal.promised
    return event.type in ("bag_opened", "debt_paid", "scored")


def compare_with_twins(games):
    """How many moves of each verb were tried in both games, and the share of twins that differed at all."""
    rng, compared, differing = Random(1), Counter(), 0
    for game in games:
        viewer, gently = rng.choice(game.viewers), rng.random() < 0.5
        state, twin = game.state, reshuffled(game.state, viewer, rng, only_contraband=gently)
        differing += state != twin
        assert perceived(twin, viewer) == perceived(state, viewer)
        if not game.timer:
            break

        seat, choice = rng.choice(game.open_choices())
        move = any_move(choice, rng)
        other = move if seat == viewer else twin_move(move, seat, twin, rng)
        if other is None or not (gently or move.verb in TALK):
            continue
        step, twin_step = (
            SHERIFF.play(state, seat, move, Chance("")),
            SHERIFF.play(twin, seat, other, Chance("")),
        )
        if any(shows_something_new(event, viewer, state.rules.together) for event in heard(step, viewer)):
            continue
        assert heard(twin_step, viewer) == heard(step, viewer)
        assert perceived(twin_step.state, viewer) == perceived(step.state, viewer)
        compared[move.verb] += 1
    return compared, differing / game.steps


@pytest.mark.parametrize(("seats", "options"), sampled(EVERY_TABLE, every=3), ids=str)
def test_nothing_a_viewer_gets_depends_on_what_they_should_not_know(seats, options):
    compared, differing = compare_with_twins(random_game(seats, str(options), laps=1, **options))
    assert compared.total() > 10
    assert differing > 0.9


def test_every_haggling_move_is_compared_with_a_twin():
    compared = sum((compare_with_twins(random_game(3, seed))[0] for seed in range(6)), Counter())
    assert compared.keys() >= HAGGLING


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_secrets_hold_when_the_deck_runs_dry(seats):
    games = random_game(seats, 0, laps=1, royal=True)
    next(games).arrange(deck=())
    compared, _ = compare_with_twins(games)
    assert compared.total() > 10


@pytest.mark.parametrize("seats", [4, 6])
def test_an_event_shows_a_viewer_just_what_their_view_does(seats):
    for game in random_game(seats, 0, royal=True):
        for viewer in game.viewers:
            view = game.view(viewer)
            assert all(event.offer in view.offers for event in game.heard(viewer, "offered"))
            for event in game.heard(viewer, "offer_rejected"):
                assert view.bidding[-1].offer == event.offer
            assert all(event.proof in view.own.proofs for event in game.heard(viewer, "promise_broken"))
            verdicts = [replace(verdict, debts=()) for verdict in view.previous + view.verdicts]
            for event in game.heard(viewer, "bag_passed") + game.heard(viewer, "bag_opened"):
                assert replace(event.verdict, debts=()) in verdicts


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_debts_paid_in_contraband_keep_their_secrets_too(seats):
    rng, half_paid = Random(1), 0
    for seed in range(8):
        game = gate(*["apples: 4 mead"] * 4, seats=seats, laps=1, royal=True)
        for seat in game.seats:
            game.seat(seat, coins=0, stall="2 pepper, 2 silk, green_apples, gouda")
        rng.seed(seed)
        while game.state.round == 1:
            seat, choice = rng.choice(game.open_choices())
            game.play(seat, any_move(choice, rng))
            half_paid += bool(game.state.debt and contraband(game.state.debt.cards))
            for viewer in (seat, None):
                assert perceived(reshuffled(game.state, viewer, rng), viewer) == perceived(game.state, viewer)
    assert half_paid


def test_the_reshuffle_reaches_bags_stalls_offers_and_history():
    game = gate("apples: apples, silk", "cheese: 2 cheese, mead").seat(2, stall="pepper")
    game.do(0, "pass", 1).do(2, "offer_pass", stall="pepper", bag="mead")
    twins = [reshuffled(game.state, None, Random(seed)) for seed in range(20)]
    for secret in (
        lambda state: state.deck,
        lambda state: state.merchants[0].hand,
        lambda state: state.merchants[1].stall,
        lambda state: state.merchants[2].bag.cards,
        lambda state: state.offers[0].stall,
        lambda state: state.offers[0].promised,
        lambda state: state.bidding[0].offer,
        lambda state: state.ledger[0].cards,
    ):
        assert len(set(map(secret, twins))) > 1


def test_the_reshuffle_changes_which_promised_cards_a_rival_saw_handed_over():
    game = gate("apples: apples, silk").do(1, "offer_pass", bag="mead, silk").do(0, "accept")
    twins = [reshuffled(game.state, 3, Random(seed)) for seed in range(20)]
    assert {twin.ledger[0].handed for twin in twins} == {("mead",), ("silk",)}
    assert all(perceived(twin, 3) == perceived(game.state, 3) for twin in twins)


def test_a_bag_packed_by_the_timer_looks_to_the_table_like_any_other():
    late, prompt = market().time_out_until("packing"), market().time_out_until("packing")
    for game in (late, prompt):
        game.do(1, "pack", cards=game[1].hand[:1]).do(2, "pack", cards=game[2].hand[:1])
    late.time_out()
    prompt.do(3, "pack", cards=prompt[3].hand[:5])
    for viewer in (0, 1, 2, None):
        assert late.heard(viewer) == prompt.heard(viewer)
        assert late.view(viewer) == prompt.view(viewer)
    assert late.heard(3, "defaulted")[0].cards == late[3].bag.cards


def test_spectators_cannot_tell_which_contraband_paid_a_debt():
    games = [gate("apples: 5 silk").seat(1, coins=0, stall="3 pepper, 3 mead") for _ in range(2)]
    for game, card in zip(games, ("pepper", "mead"), strict=True):
        game.do(0, "inspect", 1).do(1, "pay", card=card)
    assert games[0].heard(None) == games[1].heard(None)
    assert games[0].view() == games[1].view()
    assert games[0].heard(None)[0].cards == (FACE_DOWN,)
    assert (games[0].view(3).debt.cards, games[0].view(3).debt.owed) == (("pepper",), 14)


def test_spectators_are_not_told_how_much_was_forgiven_after_contraband():
    game = gate("apples: 5 silk").seat(1, coins=0, stall="mead").do(0, "inspect", 1)
    assert game.heard(None, "debt_paid")[0].forgiven is None
    assert game.view().verdicts[0].debts[0].forgiven is None
    assert game.heard(2, "debt_paid")[0].forgiven == 13


def test_at_the_end_players_see_every_stall_and_bag_and_spectators_only_sums():
    game = gate("apples: apples, silk", laps=1, royal=True).arrange(round=4).seat(2, stall="gouda").time_out()
    reveal = game.view(3).reveal
    assert reveal.stalls[1] == reveal.bags[0].cards == cards("apples, silk")
    assert game.heard(3, "revealed")[0].reveal == reveal
    assert game.view(3).titles[1].counts == (0, 0, 2, 0)

    public = game.view()
    assert (public.reveal, game.heard(None, "revealed")) == (None, [])
    assert public.scores[1].contraband == 8
    assert public.titles[1] == replace(game.view(3).titles[1], counts=(0, 0, 0, 0))

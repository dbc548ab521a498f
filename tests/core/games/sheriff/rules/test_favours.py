import pytest
from msgspec.structs import replace

from core.games.sheriff import SHERIFF
from core.games.sheriff.model import events as e
from core.games.sheriff.model.state import Favour
from tests.core.games.sheriff.table import favour_due, gate


def news(game):
    return [event for event in game.heard(None) if event.type.startswith("favour")]


def record(game):
    seen = game.view().records[1]
    return seen.favours_kept, seen.favours_broken


def can_offer(game):
    return [seat for seat in game.state.traders if game.choice(seat, "offer_pass").fits({"favour": 1})]


@pytest.mark.parametrize(("now", "seats"), [(1, [1, 2, 3]), (5, [1, 2, 3]), (6, [1, 2]), (7, [1]), (8, [])])
def test_a_favour_can_be_offered_only_by_a_merchant_who_will_still_be_sheriff(now, seats):
    assert can_offer(gate().arrange(round=now)) == seats


def test_there_are_no_favours_with_deputies():
    game = gate(seats=6)
    assert can_offer(game) == []
    assert game.choice(2, "offer_pass").fits({"favour": 0})


def test_a_favour_is_remembered_only_if_its_offer_is_accepted():
    game = gate().do(1, "offer_pass", favour=1).do(0, "pass", 1).do(3, "offer_pass", coins=2, favour=1)
    assert (game.view().favours, game.view().plea(3).favour) == ((), True)
    game.do(0, "accept")
    assert (news(game), game.view().favours) == ([e.FavourPromised(3, 0, 4)], (Favour(3, 0, 4),))


def test_a_favour_falls_due_when_its_author_holds_the_badge():
    game = gate().do(3, "offer_pass", favour=1).do(0, "accept")
    while not news(game.time_out()):
        assert game.view().favour_due(0) is None
    assert (news(game), game.state.officers, game.state.phase) == ([e.FavourDue(3, 0)], (3,), "market")
    assert game.view().favour_due(0) == Favour(3, 0, 4)


@pytest.mark.parametrize(
    ("moves", "kept"),
    [
        ([(1, "pass", 0, {})], True),
        ([(0, "offer_pass", None, {"coins": 5}), (1, "pass", 0, {})], True),
        ([(0, "offer_pass", None, {}), (1, "accept", None, {})], True),
        ([(0, "offer_pass", None, {"inspect": [2]}), (1, "accept", None, {})], True),
        ([(1, "inspect", 0, {})], False),
        ([(0, "offer_pass", None, {"coins": 1}), (1, "accept", None, {})], False),
        ([(0, "offer_pass", None, {"bag": "mead"}), (1, "accept", None, {})], False),
        ([(2, "offer_inspect", 0, {}), (1, "accept", None, {})], False),
        ([(2, "offer_pass", None, {"inspect": [0]}), (1, "accept", None, {})], False),
    ],
)
def test_only_a_pass_with_no_bribe_keeps_a_favour(moves, kept):
    game = favour_due()
    for seat, verb, subject, values in moves:
        game.do(seat, verb, subject, **values)
    assert news(game) == [(e.FavourKept if kept else e.FavourBroken)(1, 0)]
    assert (record(game), game.view().favours) == ((kept, not kept), ())
    results = {verdict.merchant: verdict.favour for verdict in game.view().verdicts if verdict.favour}
    assert results == {0: "kept" if kept else "broken"}


def test_taking_a_new_favour_for_the_pass_breaks_the_old_one():
    game = favour_due().do(0, "offer_pass", favour=1).do(1, "accept")
    assert news(game) == [e.FavourBroken(1, 0), e.FavourPromised(0, 1, 5)]


def test_a_timeout_voids_a_favour():
    game = favour_due().time_out()
    assert (news(game), record(game), game.state.favours) == ([e.FavourVoided(1, 0, "timeout")], (0, 0), ())
    assert [verdict.favour for verdict in game.view().previous] == [None, None, "void"]


@pytest.mark.parametrize("verb", ["pass", "inspect"])
def test_a_stand_ins_verdict_voids_a_favour(verb):
    game = favour_due()
    game.play(1, replace(game.choice(1, verb, 0).fill({}), stand_in=True))
    assert (news(game), record(game), game.state.favours) == ([e.FavourVoided(1, 0, "stand_in")], (0, 0), ())


@pytest.mark.parametrize("empty_handed", [(0,), (0, 2, 3)], ids=["one sits out", "the game ends"])
def test_a_round_sat_out_voids_a_favour(empty_handed):
    game = gate().do(1, "offer_pass", favour=1).do(0, "accept").arrange(deck=())
    for seat in empty_handed:
        game.seat(seat, hand="")
    game.time_out()
    assert (news(game), game.state.favours) == ([e.FavourVoided(1, 0, "sat_out")], ())


@pytest.mark.parametrize(("seat", "owed", "offers"), [(0, 0, 1), (1, 0, 1), (2, 1, 0), (3, 1, 1)])
def test_a_player_who_is_gone_takes_their_favours_with_them(seat, owed, offers):
    game = gate().do(1, "offer_pass", favour=1).do(0, "accept").do(2, "offer_pass", favour=1)
    game.take(SHERIFF.release(game.state, seat, game.chance()))
    assert (len(game.state.favours), len(game.state.offers)) == (owed, offers)
    assert news(game) == [e.FavourVoided(1, 0, "seat_changed")] * (1 - owed)


@pytest.mark.parametrize(("verb", "counted"), [("pass", [(1, 1)]), ("inspect", [(1, 0)]), (None, [])])
def test_kept_and_broken_favours_count_in_the_sheriffs_statistics(verb, counted):
    game = favour_due(laps=1)
    if verb:
        game.do(1, verb, 0)
    written = SHERIFF.recap_writer.write(game.time_out_until("over").heard(0))
    assert [
        (each.seat, each.counts["favours_kept"]) for each in written.seat_counts if "favours" in each.counts
    ] == counted


def test_a_record_of_lies_leaves_the_seat_with_its_player():
    game = gate("apples: silk", "apples: silk").do(0, "pass", 1).do(0, "pass", 2)
    game.take(SHERIFF.release(game.state, 1, game.chance()))
    assert [record.lies for record in game.view().records] == [0, 0, 1, 0]

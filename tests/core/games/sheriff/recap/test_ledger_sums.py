import msgspec
import pytest

from core.games import GAMES
from core.games.sheriff.recap.ledger import Gain, Ledger
from tests.conformance.playing import setups, steps
from tests.core.games.sheriff.table import cards, gate

SHERIFF = GAMES["sheriff"]


def ledger_of(last_events):
    """As it is read back from storage."""
    story = SHERIFF.recap_writer.write([told.event for told in last_events]).story
    return msgspec.json.decode(msgspec.json.encode(story), type=Ledger)


def points(ledger, seat):
    rounds = range(1, len(ledger.rounds) + 1)
    gains = [gain for each in rounds for gain in ledger.trades_in(each) + ledger.shares_in(each)]
    bags = sum(entry.takings.get(seat, 0) for entry in ledger.entries)
    return 50 + bags + sum(gain.points for gain in gains if gain.seat == seat) + ledger.scores[seat].titles


@pytest.mark.parametrize("games", [16, pytest.param(500, marks=pytest.mark.long)])
def test_what_the_ledger_says_was_won_and_lost_adds_up_to_the_final_scores(games):
    every, tables = setups(SHERIFF), set()
    for seed in range(games):
        setup = every[seed * 37 % len(every)]
        *_, last = steps(SHERIFF, setup, seed)
        ledger = ledger_of(last.events)
        sums = tuple(points(ledger, seat) for seat in range(setup.seats))
        assert sums == ledger.wealth[-1] == SHERIFF.outcome(last.state).scores, seed
        assert [entries[0].bag.round for entries in ledger.rounds] == [*range(1, len(ledger.wealth) + 1)]
        tables.add(setup.seats)
    assert tables == {3, 4, 5, 6}


def test_the_ledger_tells_of_the_black_market_and_the_booty_in_their_round():
    game = gate("apples: 3 silk", seats=6, laps=1, black_market=True).arrange(round=3)
    game.seat(3, stall="bread, mead").do(3, "offer_pass", coins=7, stall="bread, mead")
    game.do(0, "accept").do(1, "accept").time_out().do(2, "trade").do(0, "take", card="mead")
    ledger = ledger_of(game.told)
    assert ledger.trades_in(3) == [Gain(2, 0, ("silk_34",), given=cards("3 silk"))]
    assert ledger.shares_in(3) == [Gain(0, 3, ("mead",)), Gain(1, 3, ("bread",))]
    assert [gain.points for gain in ledger.trades_in(3) + ledger.shares_in(3)] == [10, 10, 6]
    assert ledger.trades_in(2) == ledger.shares_in(2) == []

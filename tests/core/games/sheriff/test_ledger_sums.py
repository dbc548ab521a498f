from collections import Counter

import msgspec
import pytest

from core.games import GAMES
from core.games.sheriff.black_market import price
from core.games.sheriff.events import BootySplit, BootyTaken, OrderFilled
from core.games.sheriff.goods import VALUE, value
from core.games.sheriff.ledger import Ledger
from tests.conformance.playing import setups, steps

SHERIFF = GAMES["sheriff"]


def played(seed):
    """A random game's ledger as it is read back, its outcome, and the points that no bag accounts for."""
    every = setups(SHERIFF)
    aside, officers = Counter(), ()
    for step in steps(SHERIFF, every[seed * 37 % len(every)], seed):
        for told in step.events:
            match told.event:
                case OrderFilled(seat, order):
                    aside[seat] += VALUE[order] - value(price(order))
                case BootyTaken(seat, card):
                    aside[seat] += VALUE[card]
                case BootySplit(each):
                    aside.update(dict.fromkeys(officers, each))
        officers = step.state.officers
    story = SHERIFF.chronicler.write([told.event for told in step.events]).story
    return msgspec.json.decode(msgspec.json.encode(story), type=Ledger), SHERIFF.outcome(step.state), aside


@pytest.mark.parametrize("games", [16, pytest.param(500, marks=pytest.mark.long)])
def test_what_the_ledgers_bags_won_and_lost_adds_up_to_the_final_scores(games):
    tables = set()
    for seed in range(games):
        ledger, outcome, aside = played(seed)
        sums = tuple(
            50 + sum(entry.takings.get(seat, 0) for entry in ledger.entries) + aside[seat] + score.titles
            for seat, score in enumerate(ledger.scores)
        )
        assert sums == ledger.wealth[-1] == outcome.scores, seed
        assert [entries[0].bag.round for entries in ledger.rounds] == [*range(1, len(ledger.wealth) + 1)], (
            seed
        )
        tables.add(len(sums))
    assert tables == {3, 4, 5, 6}

"""Short seeded runs that catch a collapse. The full match-ups are in docs/computers.md."""

from dataclasses import replace

import pytest

from core.arena.running import play
from core.arena.trials import Trial
from core.games.sheriff import SHERIFF
from tests.core.games.sheriff.computer.tables import endings, liveliness, matchup
from tests.support.sweeps import long


@pytest.mark.parametrize(
    "against", ["mixed", *long("basic", "greedy", "bribed", "trader", "counter", "random")]
)
def test_hard_wins_twice_its_share_against_a_baseline(against):
    result = play(matchup("hard", against, 4), 0, range(24))
    assert result.rate >= 2 * result.fair_share


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), *long(("hard", "normal"))])
def test_each_level_beats_the_one_below(stronger, weaker):
    result = play(matchup(stronger, weaker, 3), 0, range(120))
    assert result.interval[0] > result.fair_share


def test_a_normal_table_lies_and_deals():
    life = liveliness(endings("normal", seats=4, games=15))
    assert 1 / 4 < life.lies < 2 / 3
    assert life.deals > 1 / 2


def test_a_normal_table_trades_favours_and_keeps_most_but_not_all():
    bags = [bag for state in endings("normal", 3, games=40) for bag in SHERIFF.view(state, None).history]
    kept = [bag.favour == "kept" for bag in bags if bag.favour]
    assert len(kept) >= 20
    assert 0.7 * len(kept) < sum(kept) < len(kept)


def test_a_hard_table_lies_deals_and_opens_bags():
    life = liveliness(endings("hard", seats=4, games=12))
    assert 0.3 < life.lies < 0.65
    assert 0.25 < life.opened < 0.5
    assert life.deals > 1 / 2


@pytest.mark.parametrize("against", SHERIFF.baselines)
def test_no_baseline_stalls_a_table_with_every_module(against, monkeypatch):
    trial = Trial(matchup("easy", against, 6, "laps=2", "royal=true", "black_market=true", "hand=7"), 0, 0)
    monkeypatch.setattr(trial, "game", replace(SHERIFF, time_out=lambda *_: pytest.fail("nobody has a move")))
    assert trial.outcome().winners

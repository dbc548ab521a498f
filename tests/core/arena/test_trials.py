from dataclasses import replace
from itertools import pairwise

import pytest

from core.arena import WinCounts, plan, run, workers
from core.arena.running import play
from core.arena.trials import Trial
from core.games.sheriff import SHERIFF


def short(player, against, seats=3):
    (matchup,) = plan("sheriff", [player], [against], [str(seats)], ["laps=1"])
    return matchup


def test_the_player_takes_each_seat_of_a_deal_before_the_next_deal():
    trials = [Trial(short("easy", "normal"), 1, number) for number in range(4)]
    deals = [next(trial.states()) for trial in trials]
    assert deals[0] == deals[1] == deals[2] != deals[3]
    assert [[mind.level for _, mind in trial.players].index("easy") for trial in trials] == [0, 1, 2, 0]


def test_a_seed_gives_the_same_game_and_another_seed_another():
    first, again, other = (list(Trial(short("hard", "random"), seed, 0).states()) for seed in (1, 1, 2))
    assert first == again != other


def test_each_player_is_shown_its_own_seats_view_and_nothing_else():
    trial, shown = Trial(short("hard", "normal", 4), 1, 0), []

    def spy(seat):
        def advise(view, mind, chance):
            shown.append((seat, view))
            return SHERIFF.advise(view, mind, chance)

        return replace(SHERIFF, advise=advise)

    trial.players = [(spy(seat), mind) for seat, (_, mind) in enumerate(trial.players)]
    for before, _ in pairwise(trial.states()):
        assert shown
        assert all(view == SHERIFF.view(before, seat) for seat, view in shown)
        shown.clear()


def test_a_mixed_table_draws_on_every_one_of_its_strategies():
    tables = [Trial(short("hard", "mixed", 5), 1, number).players for number in range(0, 100, 5)]
    drawn = {strategy.advise for table in tables for strategy, _ in table[1:]}
    assert drawn == set(SHERIFF.baselines["mixed"])


def test_processes_give_the_result_of_one_and_report_every_game():
    matchups, progress = [short("easy", "basic"), short("trader", "normal")], []
    with workers(2) as pool:
        results = run(matchups, games=14, seed=3, pool=pool, advance=progress.append)
    assert results == [play(matchup, 3, range(14)) for matchup in matchups]
    assert sum(progress) == 28


def test_a_team_wins_or_loses_as_one():
    (matchup,) = plan("gnomes", ["easy"], options=["scenario=three_orders", "difficulty=normal"])
    result = play(matchup, 1, range(0, 36, 3))
    assert 0 < result.wins < result.games
    assert (result.fair_share, result.contested) == (result.rate, 0)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert WinCounts(games, wins).interval == pytest.approx(interval, abs=1e-4)

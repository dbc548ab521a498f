"""Searches a game's habits for the one that does best against a table.

Every game is played with a habit drawn afresh, one parameter at a time, and after each generation the values
that did better than average become likelier. One game thus informs all parameters at once. The last games go
to a play-off between the habits that were likeliest along the way. None of these deals is used for scoring.
"""

from collections.abc import Callable, Mapping, Sequence
from math import exp, sqrt, tanh
from multiprocessing.pool import Pool
from random import Random
from statistics import fmean, pstdev

from msgspec.structs import replace

from core.arena.matchups import Matchup
from core.arena.trials import Trial
from core.engine import Options, Scalar
from core.games import GAMES

GENERATIONS = 30
FINALISTS = 4
PLAY_OFF_SHARE = 0.2
LEARNING_RATE = 2.5
"""How far a value's log-odds move for each standard deviation by which its games beat the others."""
CLOSE_GAME = 25
"""A lead of this many points counts as nearly a sure win. It is less noisy than counting wins."""

Odds = dict[str, dict[Scalar, float]]
"""The weight of each value of each parameter."""


def search(matchup: Matchup, games: int, seed: int, pool: Pool, advance: Callable[[int], None]) -> Matchup:
    """Returns the match-up with the best habit that this many games could find."""
    habits = GAMES[matchup.game].habits
    assert habits

    def play(tried: Sequence[tuple[Options, int]], stage: object) -> list[float]:
        trials = [(replace(matchup, habit=habit), f"{seed}:search:{stage}", deal) for habit, deal in tried]
        merits = pool.starmap(_merit, trials)
        advance(len(merits))
        return merits

    # Each parameter starts with even chances of its ordinary value and of any other.
    odds: Odds = {
        name: {value: 1 if at else len(values) - 1 for at, value in enumerate(values)}
        for name, values in habits.parameters.items()
    }
    rng, likeliest = Random(seed), []
    size = max(2, round(games * (1 - PLAY_OFF_SHARE) / GENERATIONS))
    for generation in range(GENERATIONS):
        drawn = [
            {name: rng.choices([*of], [*of.values()])[0] for name, of in odds.items()} for _ in range(size)
        ]
        _learn(odds, drawn, play([(habit, deal) for deal, habit in enumerate(drawn)], generation))
        likeliest.append({name: max(of, key=of.__getitem__) for name, of in odds.items()})

    deals = range(max(1, round(games * PLAY_OFF_SHARE / FINALISTS)))
    finalists = likeliest[:: -GENERATIONS // 2 // FINALISTS][:FINALISTS]
    best = max(finalists, key=lambda habit: sum(play([(habit, deal) for deal in deals], "play-off")))
    return replace(matchup, habit=best)


def _merit(matchup: Matchup, seed: str, number: int) -> float:
    trial = Trial(matchup, seed, number)
    scores = list(trial.outcome().scores or ())
    return tanh((scores.pop(trial.seat) - max(scores)) / CLOSE_GAME)


def _learn(odds: Odds, drawn: Sequence[Mapping[str, Scalar]], merits: Sequence[float]) -> None:
    mean, spread = fmean(merits), pstdev(merits) or 1
    for name, weights in odds.items():
        for value in weights:
            gains = [
                (merit - mean) / spread
                for habit, merit in zip(drawn, merits, strict=True)
                if habit[name] == value
            ]
            # A value that was seldom drawn has a noisy mean, and moves less.
            weights[value] *= exp(LEARNING_RATE * sum(gains) / sqrt(len(drawn) * (len(gains) + 1)))

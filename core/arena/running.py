"""Plays match-ups in several processes.

A game depends only on its seed and number, so the results do not depend on the number of processes.
"""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.pool import Pool

from core.arena.matchups import Matchup
from core.arena.results import WinCounts
from core.arena.trials import Trial

BATCH = 10


@contextmanager
def workers(count: int) -> Iterator[Pool]:
    # Ctrl+C reaches every process, and only this one should answer it.
    with get_context("spawn").Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool


def run(
    matchups: Sequence[Matchup], games: int, seed: int, pool: Pool, advance: Callable[[int], None]
) -> list[WinCounts]:
    """Returns each match-up's counts. It calls `advance` with the number of games in each finished batch."""
    batches = [
        (index, matchup, seed, range(first, min(first + BATCH, games)))
        for index, matchup in enumerate(matchups)
        for first in range(0, games, BATCH)
    ]
    results = [WinCounts()] * len(matchups)
    for index, result in pool.imap_unordered(_play, batches):
        results[index] += result
        advance(result.games)
    return results


def _play(batch: tuple[int, Matchup, int, range]) -> tuple[int, WinCounts]:
    index, matchup, seed, numbers = batch
    return index, play(matchup, seed, numbers)


def play(matchup: Matchup, seed: int, numbers: range) -> WinCounts:
    result = WinCounts()
    for number in numbers:
        trial = Trial(matchup, seed, number)
        winners = trial.outcome().winners
        result += WinCounts(
            1, trial.seat in winners, len(winners), matchup.seats, 0 < len(winners) < matchup.seats
        )
    return result

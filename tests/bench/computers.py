"""How a table of one level plays Sheriff, and how long its decisions take.

python -m tests.bench.computers [GAMES] [SEED]
"""

import sys
from dataclasses import replace
from statistics import mean, quantiles
from time import thread_time

from core.arena import plan
from core.arena.trials import Trial
from core.engine import LEVELS
from core.games.sheriff import SHERIFF
from tests.core.games.sheriff.computer.tables import liveliness

HEADINGS = (
    "level  seats  lies  of five  opened  rounds with a deal  mean price  prices met  CPU ms: mean    p99"
)


def timed(costs):
    def advise(view, mind, chance):
        began = thread_time()
        move = SHERIFF.advise(view, mind, chance)
        if move:
            costs.append(1000 * (thread_time() - began))
        return move

    return replace(SHERIFF, advise=advise)


def main(games=200, seed=1):
    print(HEADINGS)
    for level in LEVELS:
        for matchup in plan("sheriff", [level], [level], ["all"]):
            costs, endings = [], []
            for deal in range(games):
                trial = Trial(matchup, seed, deal * matchup.seats)
                trial.players = [(timed(costs), mind) for _, mind in trial.players]
                *_, last = trial.states()
                endings.append(last)
            life = liveliness(endings)
            print(
                f"{level:<7}{matchup.seats:>5}{life.lies:>6.0%}{life.lies_by_size[5]:>9.0%}"
                f"{life.opened:>8.0%}{life.deals:>20.0%}{life.price:>12.1f}{life.met:>12.0%}"
                f"{mean(costs):>14.2f}{quantiles(costs, n=100)[-1]:>7.2f}"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

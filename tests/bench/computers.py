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


HAGGLING = "level  seats  bribes  taken  promises  favours  rejections  prices  in goods  (for each bag)"


def haggling(moves, endings):
    """Returns how often each kind of haggling happened, in the order of `HAGGLING`."""
    bags = [bag for state in endings for bag in SHERIFF.view(state, None).history]
    prices = [move.values for move in moves if move.verb == "ask"]
    counts = (
        sum(bag.bribe > 0 for bag in bags),
        sum(bag.bribe > 0 and bag.dealt for bag in bags),
        sum(bag.promised > 0 for bag in bags),
        sum(bag.favour is not None for bag in bags),
        sum(move.verb == "reject" for move in moves),
        len(prices),
        sum(bool(price.get("stall")) for price in prices),
    )
    return [count / len(bags) for count in counts]


def timed(costs, moves):
    def advise(view, mind, chance):
        began = thread_time()
        move = SHERIFF.advise(view, mind, chance)
        if move:
            costs.append(1000 * (thread_time() - began))
            moves.append(move)
        return move

    return replace(SHERIFF, advise=advise)


def main(games=200, seed=1):
    print(HEADINGS)
    second_table = ["", HAGGLING]
    for level in LEVELS:
        for matchup in plan("sheriff", [level], [level], ["all"]):
            costs, moves, endings = [], [], []
            for deal in range(games):
                trial = Trial(matchup, seed, deal * matchup.seats)
                trial.players = [(timed(costs, moves), mind) for _, mind in trial.players]
                *_, last = trial.states()
                endings.append(last)
            life = liveliness(endings)
            print(
                f"{level:<7}{matchup.seats:>5}{life.lies:>6.0%}{life.lies_by_size[5]:>9.0%}"
                f"{life.opened:>8.0%}{life.deals:>20.0%}{life.price:>12.1f}{life.met:>12.0%}"
                f"{mean(costs):>14.2f}{quantiles(costs, n=100)[-1]:>7.2f}"
            )
            rates = zip(haggling(moves, endings), (8, 7, 10, 9, 12, 8, 10), strict=True)
            second_table.append(
                f"{level:<7}{matchup.seats:>5}" + "".join(f"{rate:>{width}.0%}" for rate, width in rates)
            )
    print(*second_table, sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

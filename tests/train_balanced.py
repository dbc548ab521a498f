"""Learns the weights of Sheriff's balanced strategy by self-play, and writes them into the source.

python -m tests.train_balanced [SEATS ...]

Merchants pack the best bag for the present weights. After each game, each weight moves towards more searches
where searching would have paid, and fewer where it would not, until no sign tells an officer what to do.
Merchants answer a small change sharply, so steps of a fixed size would circle the equilibrium. They shrink as
in AdaGrad, and the result is the mean of the later games. A run always gives the same file.
"""

import json
import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import sqrt
from statistics import fmean

from core.arena import plan, workers
from core.arena.trials import Trial
from core.games.sheriff import SHERIFF
from core.games.sheriff.computer.advice import decide
from core.games.sheriff.computer.balanced import Balanced
from core.games.sheriff.computer.balanced.race import BAG_POINTS, Race
from core.games.sheriff.computer.balanced.risk import SIZES, WEIGHTS_FILE, read_weights, search_chance, signs
from core.games.sheriff.computer.balanced.rulings import own_risk
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth
from core.games.sheriff.model.goods import search

GAMES = 1500
WARM_UP = 1 / 3
"""The share of the games that the result leaves out."""
RATE = 0.25
"""The furthest that one game can move a weight."""
DAMPING = 0.3
"""Keeps the first steps of a rare sign small. It is a sum of squared changes in the chance of winning."""


def search_gains(seats, weights, seed, deal):
    """Plays a game, and yields each bag's size, its signs, and what opening it adds to the chance to win."""
    strategy = Balanced({seats: weights})
    game = replace(SHERIFF, advise=lambda *seat: decide(Player(*seat), strategy))
    trial = Trial(*plan("sheriff", ["hard"], ["hard"], [str(seats)]), seed, deal * seats)
    trial.players = [(game, mind) for _, mind in trial.players]
    for before, after in pairwise(trial.states()):
        if before.phase != "inspection" or after.ledger[-1:] == before.ledger[-1:]:
            continue
        case = after.ledger[-1]
        view = SHERIFF.view(before, case.merchant)
        me, race, size = Player(view, trial.players[case.merchant][1], None), Race(view), len(case.cards)
        seen = signs(view, race, me.seat, case.declared, me.merchant.discarded)
        risk = search_chance(strategy.weights, seats, size, seen)
        yield size, seen, fmean(_gain(me, race, case, officer, risk) for officer in view.officers)


def _gain(merchant, race, case, officer, risk):
    findings, officers = search(case.cards, case.declared), len(merchant.view.officers)
    fine, bribe = findings.fine if findings.seized else -findings.fine, case.haggle.bribe
    utility = race.utility(officer, (merchant.seat,))
    worth = Worth(merchant)
    # The race already counts an average bag for the merchant.
    kept = worth.of_all(findings.kept) - BAG_POINTS
    opened, passed = kept - fine, kept + worth.of_all(findings.seized) - bribe
    alone = utility(fine, opened) - utility(bribe / officers, passed)
    # If the other deputy opens the bag anyway, a vote decides only who shares the fine.
    joining = utility(fine / 2, opened) - utility(0, opened)
    other_opens = own_risk(risk, officers) * (officers - 1)
    return race.point(officer) * (other_opens * joining + (1 - other_opens) * alone)


def train(seats, games=GAMES):
    weights = {size: Counter(base=0.6 * (size - 4)) for size in SIZES}
    squares, means = Counter(), {size: Counter() for size in SIZES}
    counted = range(round(games * WARM_UP), games)
    for deal in range(games):
        slopes = Counter()
        for size, seen, gain in search_gains(seats, weights, "training", deal):
            slopes.update({(size, sign): shown * gain for sign, shown in seen.items()})
        for (size, sign), slope in slopes.items():
            squares[size, sign] += slope**2
            weights[size][sign] += RATE * slope / sqrt(DAMPING + squares[size, sign])
        for size in SIZES if deal in counted else ():
            means[size].update({sign: weight / len(counted) for sign, weight in weights[size].items()})
    return {size: {sign: round(weight, 2) for sign, weight in of.items()} for size, of in means.items()}


def main(tables):
    with workers(len(tables)) as pool:
        learned = {**read_weights(WEIGHTS_FILE), **dict(zip(tables, pool.map(train, tables), strict=True))}
    rows = (
        f'  "{seats}": {{\n'
        + ",\n".join(f'    "{size}": {json.dumps(of)}' for size, of in sizes.items())
        + "\n  }"
        for seats, sizes in sorted(learned.items())
    )
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or range(SHERIFF.seating.least, SHERIFF.seating.most + 1))

"""Learns the weights of Sheriff's balanced strategy by self-play, and writes them into the source.

python -m tests.train_balanced [SEATS ...]

Merchants pack the best bag for the present weights. Each weight then moves towards more searches where
searching would have paid, and fewer where it would not, until no sign tells an officer what to do. The result
is the mean of the second half of the steps. A run starts from nothing, and always gives the same file.
"""

import json
import sys
from dataclasses import replace
from statistics import fmean

from core.arena import plan, workers
from core.arena.trials import Trial
from core.games.sheriff import SHERIFF
from core.games.sheriff.computer.advice import decide
from core.games.sheriff.computer.balanced import Balanced
from core.games.sheriff.computer.balanced.race import Race
from core.games.sheriff.computer.balanced.risk import WEIGHTS_FILE, read_weights, signs
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth
from core.games.sheriff.model.goods import BAG_SIZE, search

STEPS = 50
BAGS_IN_A_STEP = 500
RATE = 0.05
"""How far a weight moves in a step, for each point that a search would have gained."""
FEW_BAGS = 25
"""A sign that was seen fewer times than about this moves more slowly."""
SIZES = range(1, BAG_SIZE + 1)


def search_gains(seats, weights, seed, number):
    """Plays a game, and yields each bag's size, its signs, and what opening it would have gained."""
    strategy = Balanced({seats: weights})
    game = replace(SHERIFF, advise=lambda *seat: decide(Player(*seat), strategy))
    trial = Trial(*plan("sheriff", ["hard"], ["hard"], [str(seats)]), seed, number)
    trial.players = [(game, mind) for _, mind in trial.players]
    gates = {}
    for state in trial.states():
        if state.phase == "inspection":
            gates.setdefault(state.round, state)
    bribes = {(bag.round, bag.merchant): bag.bribe for bag in SHERIFF.view(state, None).history}
    for state in gates.values():
        for seat in state.traders:
            view = SHERIFF.view(state, seat)
            me, race = Player(view, trial.players[seat][1], None), Race(view)
            declared = me.merchant.declared
            findings = search(me.own.bag, declared.good)
            fine = findings.fine if findings.seized else -findings.fine
            bribe = bribes[state.round, seat]
            gain = fmean(
                utility(fine, -fine)
                - utility(bribe / len(view.officers), Worth(me).of_all(findings.seized) - bribe)
                for utility in (race.utility(officer, (seat,)) for officer in view.officers)
            )
            yield declared.count, signs(view, race, seat, declared.good, me.merchant.discarded), gain


def train(seats, steps=STEPS):
    weights, history = {size: {"base": 0.8 * (size - 4)} for size in SIZES}, []
    for step in range(steps):
        bags, deal = [], 0
        while len(bags) < BAGS_IN_A_STEP:
            bags += search_gains(seats, weights, f"training:{step}", deal * seats)
            deal += 1
        weights = {
            size: _stepped(weights[size], [bag[1:] for bag in bags if bag[0] == size]) for size in SIZES
        }
        history.append(weights)
    late = history[steps // 2 :]
    return {
        size: {sign: round(fmean(each[size].get(sign, 0) for each in late), 2) for sign in weights[size]}
        for size in SIZES
    }


def _stepped(weights, bags):
    moved = dict(weights)
    for sign in bags[0][0] if bags else ():
        slope = sum(seen[sign] * gain for seen, gain in bags)
        moved[sign] = weights.get(sign, 0) + RATE * slope / (
            sum(seen[sign] ** 2 for seen, _ in bags) + FEW_BAGS
        )
    return moved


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

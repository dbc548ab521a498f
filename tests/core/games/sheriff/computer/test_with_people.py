from random import Random

import pytest

from core.engine import LEVELS
from core.games.sheriff import SHERIFF
from tests.core.games.sheriff.computer.tables import advice
from tests.core.games.sheriff.table import EVERY_TABLE, Harness, any_move
from tests.support.sweeps import long

LONGEST_RUN = 150
"""Computers' moves in a row. A person has something to do in every round, and none takes this many."""


@pytest.mark.parametrize("games", [3, *long(10)])
@pytest.mark.parametrize("level", LEVELS)
def test_whatever_people_do_computers_move_legally_and_then_wait_only_for_people(level, games):
    rng = Random(level)
    for seed, (seats, options) in enumerate(rng.sample(EVERY_TABLE, games)):
        game, people, run = Harness(seats, seed, **options), rng.sample(range(seats), rng.randint(1, 2)), 0
        computers = [seat for seat in game.seats if seat not in people]
        while game.timer:
            luck = {"seed": f"{seed}:{game.steps}", "people": people, "patient": rng.random() < 0.9}
            moves = ((seat, advice(game, seat, level, SHERIFF.cast[seat], **luck)) for seat in computers)
            turn = next((turn for turn in moves if turn[1]), None)
            theirs = [(seat, choice) for seat, choice in game.open_choices() if seat in people]
            if turn and (not theirs or rng.random() < 0.8):
                game.play(*turn)
                run += 1
            else:
                assert waits_for_a_person(game, people) or turn
                seat, choice = rng.choice(theirs)
                game.play(seat, any_move(choice, rng))
                run = 0
            assert run < LONGEST_RUN


def waits_for_a_person(game, people):
    view = game.view()
    silent = [
        bag for bag in view.unsettled if view.phase == "inspection" and not view.merchants[bag].answered
    ]
    return not set(people).isdisjoint([*view.awaited, *silent])

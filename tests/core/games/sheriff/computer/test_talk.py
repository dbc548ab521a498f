from collections import Counter
from itertools import pairwise
from math import sqrt
from statistics import mean

import pytest

from core.engine import LEVELS
from core.games.sheriff import SHERIFF
from core.games.sheriff.computer import talk
from core.games.sheriff.computer.player import CAST
from core.games.sheriff.model.goods import in_order
from core.games.sheriff.model.state import Bag
from core.text import LANGUAGES, words_in
from tests.core.games.sheriff.computer.tables import advice
from tests.core.games.sheriff.table import Harness, cards, gate

HONEST, LIE = "4 apples", "3 apples, silk"


def remarks(inside, level, phase):
    """For each verb, how often each occasion's line comes with it. `None` is silence."""
    game = gate(f"apples: {inside}")
    if phase == "declaring":
        game.arrange(phase=phase, queue=(1, 2, 3)).seat(1, bag=Bag(in_order(cards(inside)), 4))
    said = {}
    for seed in range(1000):
        move = advice(
            game.arrange(round=1 + seed % talk.ROUNDS_BETWEEN_REPEATS),
            1,
            level,
            "guy",
            seed=f"{inside}{seed}",
        )
        said.setdefault(move.verb, Counter())[move.phrase and move.phrase.rpartition("-")[2]] += 1
    return said


def gap(first, second, line):
    """Between the line's two rates, in standard errors."""
    pooled = (first[line] + second[line]) / (first.total() + second.total())
    error = sqrt(pooled * (1 - pooled) * (1 / first.total() + 1 / second.total()))
    return abs(first[line] / first.total() - second[line] / second.total()) / error


@pytest.mark.parametrize(
    ("level", "phase"),
    [("normal", "declaring"), ("hard", "declaring"), *((level, "inspection") for level in LEVELS)],
)
def test_a_remark_tells_no_more_than_the_move_it_comes_with(level, phase):
    honest, lie = remarks(HONEST, level, phase), remarks(LIE, level, phase)
    gaps = [
        gap(honest[verb], lie[verb], line)
        for verb in honest.keys() & lie.keys()
        for line in honest[verb] + lie[verb]
    ]
    assert len(gaps) >= 2
    assert max(gaps) < 3.5


def test_an_easy_player_has_a_tell_that_is_good_but_not_certain():
    honest, lie = (remarks(inside, "easy", "declaring")["declare"] for inside in (HONEST, LIE))
    assert gap(honest, lie, talk.TELL) > 10
    assert 0 < honest[talk.TELL] < 100 < 400 < lie[talk.TELL] < 700


@pytest.mark.parametrize("seats", [3, 6])
def test_talk_is_occasional_and_no_line_is_soon_repeated(seats):
    spoke = []
    for seed in range(4):
        game, rounds = Harness(seats, seed), {}
        while game.timer:
            luck = f"{seed}:{game.steps}"
            moves = (
                (seat, advice(game, seat, "normal", SHERIFF.cast[seat], seed=luck)) for seat in game.seats
            )
            seat, move = next(each for each in moves if each[1])
            spoke.append(bool(move.phrase))
            if move.phrase:
                rounds.setdefault(move.phrase, []).append(game.state.round)
            game.play(seat, move)
        assert all(
            later - earlier >= talk.ROUNDS_BETWEEN_REPEATS
            for said in rounds.values()
            for earlier, later in pairwise(said)
        )
    assert 0.03 < mean(spoke) < 0.2


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_the_cast_has_lines_of_their_own_for_every_occasion(language):
    assert tuple(CAST) == SHERIFF.cast
    lines = [words_in(language)(talk.phrase(who, occasion)) for who in CAST for occasion in talk.OCCASIONS]
    assert len(set(lines)) == len(lines)

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from core.engine import Chance, Mind
from core.games.gnomes import GNOMES
from core.games.gnomes.model import events as e
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.tables import EVILS, ROLES
from core.games.gnomes.model.tale import Part, Tale
from core.games.gnomes.recap.achievements import ACHIEVEMENTS
from tests.core.games.gnomes.table import setup

CAST = tuple(Part(role, (seat,), Name(0), None) for seat, role in enumerate(ROLES))
TEAM = {(0, None), (1, None), (2, None)}


def tale(*events, coins=0, difficulty="normal"):
    return Tale("three_orders", difficulty, coins, 7, CAST, (), (e.RoundBegan(2), *events))


def rolled(faces):
    return e.RollSettled(1, "brew", tuple(map(int, faces)), 0, 0)


def repeated(event, times):
    """Seat 1 earns it by doing this so many times, and not by doing it once less."""
    return {(1, None)}, tale(*[event] * times), tale(*[event] * (times - 1))


# For each achievement: who earns it and when, a tale that earns it, and the nearest one that does not.
CASES = {
    "exact_change": (TEAM, tale(coins=7), tale(coins=8)),
    "one_coin_short": (TEAM, tale(coins=6), tale(coins=5)),
    "dug_too_deep": (
        TEAM,
        tale(*map(e.EvilWoke, EVILS), coins=9),
        tale(*map(e.EvilWoke, list(EVILS)[1:]), coins=9),
    ),
    "barista": repeated(e.Sold(1, 3), 3),
    "on_the_house": repeated(e.Sold(1, 0), 2),
    "bouncer": repeated(e.EvilBanished(1, "mushroom_king"), 2),
    "decaf": ({(1, 2)}, tale(rolled("12341234")), tale(rolled("12341235"), rolled("1234123"))),
    "overdose": ({(1, 2)}, tale(rolled("56565")), tale(rolled("56564"))),
    "boiling_over": repeated(e.Vented(1, 5, None, 0), 4),
    "manager": repeated(e.Managed(1, "brewer", "brew"), 3),
    "storyteller": repeated(e.Narrated(1, "With a boot"), 10),
}


def seeded_tale(seed, line=""):
    """Computers play a meeting. With a `line`, they type it with every deed."""
    rng, chance = Random(seed), Chance(str(seed))
    step = GNOMES.start(setup(scenario=("three_orders", "rush")[seed % 2]), chance)
    while timer := GNOMES.timer(step.state):
        seat = rng.choice(timer.awaited)
        view = GNOMES.view(step.state, seat)
        move = GNOMES.checked_advice(view, Mind("normal", GNOMES.cast[seat]), chance)
        if line and move and "line" in move.values:
            move = replace(move, values={**move.values, "line": line})
        step = GNOMES.play(step.state, seat, move, chance) if move else GNOMES.time_out(step.state, chance)
    return GNOMES.recap_writer.write([told.event for told in step.events]).story


@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda each: each.name)
def test_each_is_earned_by_its_deed_and_not_by_a_near_miss(achievement):
    feats, deed, near_miss = CASES[achievement.name]
    assert (set(achievement.find(deed)), set(achievement.find(near_miss))) == (feats, set())


def test_none_is_earned_in_most_meetings():
    tales = [seeded_tale(seed) for seed in range(10)]
    earned = Counter(each.name for told in tales for each in ACHIEVEMENTS if any(each.find(told)))
    assert 0 < max(earned.values()) <= 5, earned


def test_only_players_who_type_their_own_lines_are_storytellers():
    [storyteller] = (each for each in ACHIEVEMENTS if each.name == "storyteller")
    assert [any(storyteller.find(seeded_tale(1, line))) for line in ("With a boot", "")] == [True, False]

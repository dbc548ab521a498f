"""Decides whether the table has shown that it keeps to fixed ways, which reading it would punish.

A player can show whatever they like and then do the opposite. So the evidence must hold with any one rival
left out, and no single player can produce it.
"""

from collections.abc import Iterator
from math import prod
from typing import Literal

from core.engine import Seat
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.view import Sighting

Act = Literal["bargain", "lie", "search"]

BALANCED_RATES: dict[Act, float] = {"bargain": 0.47, "lie": 0.48, "search": 0.38}
"""How often the balanced strategy does each thing when it could."""
FIXED_WAYS: tuple[tuple[Act, float, float], ...] = (
    ("bargain", 0.04, 0.6),
    ("lie", 0.04, 0.1),
    ("lie", 0.96, 0.1),
    ("search", 0.04, 0.1),
    ("search", 0.96, 0.1),
)
"""The other ways of playing that it looks for: an act, its rate, and the way's prior probability."""
GOOD_EVIDENCE = 4
"""The Bayes factor that it asks for. Balanced rivals reach it only by chance, and soon undo it."""


def table_is_readable(me: Player) -> bool:
    seats = range(len(me.view.merchants))
    ratios = [[1.0 for _ in seats] for _ in FIXED_WAYS]
    for bag in me.view.history:
        for seat, act, done in _acts(bag):
            usual = BALANCED_RATES[act]
            for by_seat, (way, rate, _) in zip(ratios, FIXED_WAYS, strict=True):
                if way == act and seat != me.seat:
                    by_seat[seat] *= rate / usual if done else (1 - rate) / (1 - usual)
    return all(
        sum(
            prior * prod(by_seat) / by_seat[left_out]
            for by_seat, (*_, prior) in zip(ratios, FIXED_WAYS, strict=True)
        )
        >= GOOD_EVIDENCE
        for left_out in seats
        if left_out != me.seat
    )


def _acts(bag: Sighting) -> Iterator[tuple[Seat, Act, bool]]:
    """Yields what a bag's merchant and officer could have done, and whether they did."""
    yield bag.merchant, "lie", bag.fine > 0
    yield bag.merchant, "bargain", bag.bribe + bag.promised > 0 or bag.dealt
    if not bag.hired and not bag.timed_out:
        yield bag.judges[0], "search", bag.opened
        yield bag.judges[0], "bargain", bag.asked > 0

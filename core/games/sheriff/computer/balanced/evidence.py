"""Decides whether the table has shown that it keeps to fixed ways, which reading it would punish.

A player can show whatever they like and then do the opposite. So the evidence must hold with any one rival
left out, and no single player can produce it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import prod
from typing import Literal

from core.engine import Seat
from core.games.sheriff.computer.balanced.bargaining import OFFERING
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.view import Sighting, View

Act = Literal["bargain", "lie", "search"]

BALANCED_RATES: dict[Act, float] = {"bargain": 0.65, "lie": 0.43, "search": 0.44}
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
    view = me.view
    rivals = [seat for seat in range(len(view.merchants)) if seat != me.seat]
    earlier, offered = _earlier_ratios(view.history, view.round, len(view.merchants)), _first_bids(view)
    factors = dict.fromkeys(rivals, 0.0)
    for (act, rate, prior), by_seat in zip(FIXED_WAYS, earlier, strict=True):
        ratios = {seat: by_seat[seat] for seat in rivals}
        for seat in offered.keys() & rivals if act == "bargain" else ():
            ratios[seat] *= _ratio(rate, OFFERING, offered[seat])
        together = prior * prod(ratios.values())
        for left_out in rivals:
            factors[left_out] += together / ratios[left_out]
    return min(factors.values()) >= GOOD_EVIDENCE


def _ratio(rate: float, usual: float, done: bool) -> float:
    """Returns how many times likelier an act, or its absence, is at this rate than at the usual one."""
    return rate / usual if done else (1 - rate) / (1 - usual)


def _first_bids(view: View) -> Mapping[Seat, bool]:
    """Returns, for each merchant who has spoken in this round, whether they began with an offer."""
    return {
        bid.seat: bid.offer is not None
        for bid in reversed(view.bidding)
        if bid.seat in view.traders and not view.favour_due(bid.seat)
    }


@lru_cache(512)
def _earlier_ratios(history: tuple[Sighting, ...], now: int, seats: int) -> tuple[tuple[float, ...], ...]:
    """Returns, for each fixed way and each seat, how many times likelier it makes the earlier rounds."""
    shown = Counter(act for bag in history if bag.round < now for act in _acts(bag))
    return tuple(
        tuple(
            _ratio(rate, BALANCED_RATES[act], True) ** shown[seat, act, True]
            * _ratio(rate, BALANCED_RATES[act], False) ** shown[seat, act, False]
            for seat in range(seats)
        )
        for act, rate, _ in FIXED_WAYS
    )


def _acts(bag: Sighting) -> Iterator[tuple[Seat, Act, bool]]:
    """Yields what a bag's merchant and officer could have done, and whether they did."""
    yield bag.merchant, "lie", bag.fine > 0
    yield bag.merchant, "bargain", bag.bribe + bag.promised > 0 or bag.dealt
    if not bag.hired and not bag.timed_out:
        yield bag.judges[0], "search", bag.opened
        yield bag.judges[0], "bargain", bag.asked > 0

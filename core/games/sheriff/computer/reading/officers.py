"""Estimates how likely this round's officers are to open a bag, from the bags that have been settled.

An officer is assumed to be one of `OFFICER_TYPES`, and each bag that they settle updates the probability of
each type. An officer who has settled none is expected to resemble the others at the table.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from operator import mul

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.computer import favours
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import coin_cost, logistic
from core.games.sheriff.model.state import Seats
from core.games.sheriff.model.view import Sighting

BRIBES = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
LIKENESS = 0.6
"""How far an officer is expected to behave like the rest of the table."""


class OfficerType(Struct, frozen=True):
    """One way of settling bags, as terms in the log-odds of opening one."""

    zeal: float
    sense: float = 0
    """Added for each coin by which a search is expected to gain more than the bribe."""
    venality: float = 0
    """Subtracted if there is any bribe.

    It is negative for an officer who takes a bribe as a sign of guilt.
    """
    wariness: float = 0
    """Added for each card in the bag beyond the usual number."""
    insight: float = 0
    """Added for a lie and taken off for an honest bag, by one who can read merchants."""
    prior: float = 1


OFFICER_TYPES = (
    *(OfficerType(zeal, prior=0.5) for zeal in (-4, -1.2, 0, 1.2, 4)),
    *(OfficerType(zeal, venality=zeal + 4, prior=0.3) for zeal in (-1.2, 0, 4)),
    *(OfficerType(zeal, sense=1.2) for zeal in (-3, 0, 3)),
    *(OfficerType(zeal, sense=0.3) for zeal in (-1.5, 0, 1.5)),
    *(OfficerType(zeal, sense=0.3, venality=-1.5) for zeal in (-1.5, 0)),
    *(OfficerType(zeal, sense=0.4, venality=-1, wariness=1) for zeal in (-1.5, 0)),
    *(OfficerType(zeal, sense=0.25, wariness=0.5, insight=1.2) for zeal in (-2, -1, 0, 1)),
    *(OfficerType(zeal, wariness=3, prior=0.3) for zeal in (-3, 0)),
)

Weights = Sequence[float]
"""One number for each officer type."""


def _search_gain(count: int, lies: int, bags: int) -> int:
    """Returns the gain that an officer expects from a search, judging by the merchant's record."""
    lie = (lies + 1) / (bags + 2)
    return round(lie * (2 * count + 2) - (1 - lie) * 2 * count)


@lru_cache(2048)
def _chances(count: int, search_gain: int, bribe: int, lie: bool, opened: bool) -> Weights:
    """Returns each officer type's probability of opening such a bag, or of passing it. None is 0 or 1."""
    odds = (
        each.zeal
        + each.sense * (search_gain - bribe)
        - each.venality * (bribe > 0)
        + each.wariness * (count - 3.5)
        + each.insight * (1 if lie else -1)
        for each in OFFICER_TYPES
    )
    return [0.02 + 0.96 * logistic(x if opened else -x) for x in odds]


def _shares(weights: Iterable[float]) -> Weights:
    listed = list(weights)
    total = sum(listed)
    return [weight / total for weight in listed]


PRIOR = _shares(each.prior * 0.75**each.zeal for each in OFFICER_TYPES)
"""The weights before any bag is seen. They favour officers who pass most bags."""


@lru_cache(256)
def _belief(memory: tuple[Sighting, ...], officers: Seats, seat: Seat) -> tuple[Weights, int, int]:
    """Returns the probability of each officer type, and this merchant's remembered lies and bags."""
    fits: dict[Seats, Weights] = {}
    records: dict[Seat, tuple[int, int]] = {}
    for bag in memory:
        lies, bags = records.get(bag.merchant, (0, 0))
        records[bag.merchant] = (lies + (bag.fine > 0), bags + 1)
        if bag.hired:
            continue
        bribe = min(bag.bribe + bag.promised, BRIBES[-1])
        fit = _chances(bag.count, _search_gain(bag.count, lies, bags), bribe, bag.fine > 0, bag.opened)
        judges = bag.judges if set(bag.judges).isdisjoint(officers) else officers
        fits[judges] = list(map(mul, fits[judges], fit)) if judges in fits else fit
    own_fit = fits.pop(officers, None)
    belief = PRIOR
    if fits:
        others = zip(*(_shares(map(mul, PRIOR, fit)) for fit in fits.values()), strict=True)
        belief = [
            (1 - LIKENESS) * prior + LIKENESS * sum(shares) / len(fits)
            for prior, shares in zip(PRIOR, others, strict=True)
        ]
    return (_shares(map(mul, belief, own_fit)) if own_fit else belief), *records.get(seat, (0, 0))


class InspectionRisk:
    """What it will cost this merchant to get a bag past this round's officers."""

    def __init__(self, me: Player) -> None:
        self.coin = coin_cost(me)
        self._belief, self._lies, self._bags = _belief(me.memory, me.view.judges(me.seat), me.seat)
        # A merchant who is owed a free pass counts on it, and sets nothing aside for a bribe.
        owed = me.view.favour_due(me.seat)
        self._purse = 0 if owed else me.merchant.coins
        self._exposure = 1 - favours.reliability(me, owed.seat) if owed else 1
        self._risks: dict[tuple[int, bool], list[tuple[int, float]]] = {}
        self._expected_losses: dict[tuple[int, float], float] = {}

    def risks(self, count: int, *, lie: bool) -> list[tuple[int, float]]:
        """Each bribe that lowers the chance of a search, with that chance. The first is no bribe."""
        if (count, lie) not in self._risks:
            search_gain, lowest = _search_gain(count, self._lies, self._bags), inf
            useful = self._risks[count, lie] = []
            for bribe in BRIBES:
                if bribe > self._purse:
                    break
                chances = _chances(count, search_gain, bribe, lie, True)
                risk = self._exposure * sum(map(mul, self._belief, chances))
                if risk < lowest - 0.03:
                    useful.append((bribe, lowest := risk))
        return self._risks[count, lie]

    def expected_loss(self, count: int, loss: float) -> float:
        """The points to expect to lose, with the best bribe, on a bag whose search would cost `loss`."""
        if (expected_loss := self._expected_losses.get((count, loss))) is None:
            risks = self.risks(count, lie=loss > 0)
            expected_loss = min([risk * loss + (1 - risk) * bribe * self.coin for bribe, risk in risks])
            self._expected_losses[count, loss] = expected_loss
        return expected_loss


def search_rate(me: Player, *, paid: bool) -> float:
    """How often these officers open a bag after its merchant has paid their price, or has refused to."""
    officers = me.view.judges(me.seat)
    searches = [
        bag.opened
        for bag in me.memory
        if bag.asked and not bag.hired and (bag.bribe >= bag.asked) == paid and bag.judges[0] in officers
    ]
    return (sum(searches) + 2 * (0.05 if paid else 0.6)) / (len(searches) + 2)

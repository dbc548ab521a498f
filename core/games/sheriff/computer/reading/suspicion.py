"""Estimates whether a sealed bag is a lie, from its merchant's history, exchange and bargaining."""

from collections.abc import Callable, Sequence
from math import comb

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.goods import BAG_SIZE, GOODS, Good, contraband, deck_counts
from core.games.sheriff.model.view import Sighting

FADING = 0.8
"""The weight of a merchant's bag relative to their next one, so that a change of habit is soon noticed."""
LIARS_SIZES = (0, 0.03, 0.1, 0.22, 0.3, 0.35)
LIARS_DISCARDS = (0.06, 0.12, 0.27, 0.3, 0.2, 0.05)
BEST_KIND = (0.01, 0.2, 0.46, 0.25, 0.07, 0.01)
"""How often a fresh hand holds so many of the kind that its merchant goes on to collect."""

Sign = Callable[[Sighting], bool | None]
"""Returns whether a bag's merchant behaved in some way, or None if they had no occasion to."""


class Suspicion(Struct, frozen=True):
    lie: float
    """The chance that the bag is not as declared."""
    fine: float
    """What the merchant would then pay."""
    damages: int
    """What the officers pay otherwise."""


class MerchantHistory:
    """One merchant's remembered bags. Where they are too few, the other merchants' fill in."""

    def __init__(self, me: Player, merchant: Seat) -> None:
        memory = me.memory
        self._own = [bag for bag in reversed(memory) if bag.merchant == merchant]
        self._others = [bag for bag in memory if bag.merchant not in (merchant, me.seat)]

    def mean(self, measure: Callable[[Sighting], float | None], usual: float) -> float:
        """Averages a measure over the bags where it is not None, starting from the `usual` value."""
        table = [x for x in map(measure, self._others) if x is not None]
        total, weight, fading = 1.5 * (sum(table) + 4 * usual) / (len(table) + 4), 1.5, 1.0
        for x in map(measure, self._own):
            if x is not None:
                total, weight, fading = total + fading * x, weight + fading, fading * FADING
        return total / weight

    def likelihood_ratio(self, sign: Sign, shown: bool, lying: float, honest: float) -> float:
        """How many times likelier this merchant is to show the sign, or to lack it, when lying."""
        lying = self.mean(lambda bag: sign(bag) if bag.fine else None, lying)
        honest = self.mean(lambda bag: None if bag.fine else sign(bag), honest)
        return lying / honest if shown else (1 - lying) / (1 - honest)


def _paid_the_price(bag: Sighting) -> bool | None:
    return bag.bribe >= bag.asked if bag.asked else None


def _offered(bag: Sighting) -> bool | None:
    return None if _paid_the_price(bag) else bag.bribe + bag.promised > 0


def suspect(me: Player, bag: Seat) -> Suspicion:
    merchant, plea, past = me.view.merchants[bag], me.view.plea(bag), MerchantHistory(me, bag)
    assert merchant.declared
    good, count = merchant.declared.good, merchant.declared.count
    habit = past.mean(lambda seen: seen.fine > 0, 0.42)
    odds = habit / (1 - habit)
    if merchant.answered:
        offers = plea is not None and plea.is_bribe
        odds *= past.likelihood_ratio(_offered, offers, lying=0.45, honest=0.2)
        if merchant.asks:
            odds *= past.likelihood_ratio(_paid_the_price, False, lying=0.4, honest=0.05)
    if me.skill.counts_cards and merchant.discarded is not None:
        seats, discarded = len(me.view.merchants), merchant.discarded
        odds *= _exchange_evidence(good, count, me.view.rules.hand, len(discarded), seats)
        # Few throw away the kind they mean to sell, or the contraband they mean to smuggle.
        odds *= (3 if good in discarded else 1) * (0.5 if contraband(discarded) else 1.2)
    else:
        odds *= 1.5 ** (count - 3)
    fine = count * past.mean(lambda seen: seen.fine / seen.count if seen.fine else None, 1.8)
    return Suspicion(odds / (1 + odds), max(2, fine), GOODS[good].penalty * count)


def _exchange_evidence(good: Good, count: int, hand: int, drawn: int, seats: int) -> float:
    """How many times likelier this exchange and this declaration are from a liar."""
    deck = deck_counts(seats, False)
    share, kept = deck[good] / sum(deck.values()), hand - drawn
    honest = sum(
        BEST_KIND[held] * (0.7 if held == kept else 0.1) * _binomial(drawn, share)[more]
        for held in range(min(kept, BAG_SIZE) + 1)
        for more in range(drawn + 1)
        if min(held + more, BAG_SIZE) == count
    )
    # Softened, since nobody exchanges quite as supposed here.
    return float((LIARS_DISCARDS[drawn] * LIARS_SIZES[count] / (honest + 0.002)) ** 0.6)


def _binomial(tries: int, chance: float) -> Sequence[float]:
    return [comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1)]


def trust(me: Player, merchant: Seat) -> float:
    """The chance that a card promised from this merchant's bag is handed over."""
    if not me.skill.memory:
        return 0.7
    taken = sum(bag.promised > 0 and not bag.opened for bag in me.view.history if bag.merchant == merchant)
    broken = me.view.records[merchant].broken_promises
    return (max(0, taken - broken) + 0.6) / (taken + broken + 1.2)

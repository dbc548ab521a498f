"""Works out from a view what a bag, a deal or an inspection is worth in points, not counting titles."""

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.model.goods import GOODS, LEGAL, Cards, Good, search, value
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.view import View


class BagStakes(Struct, frozen=True):
    """The merchant's gain, before any bribe."""

    passed: int
    opened: int


class InspectionStakes(Struct, frozen=True):
    """What an inspection may gain or cost the officers, judging by the declaration alone."""

    honest: int
    """What they lose to an honest merchant, as a negative number."""
    least: int
    most: int
    """The range of a liar's fine."""


class OfferStakes(Struct, frozen=True):
    """What an offer is worth to whoever accepts it. Cards that the viewer sees face down count as 0."""

    sure: int
    promised: int


def best_declaration(cards: Cards) -> Good:
    """Returns the declaration that does best if the bag is opened. For an honest bag that is the truth."""
    return max(LEGAL, key=lambda good: bag_stakes(cards, good).opened)


def bag_stakes(cards: Cards, declared: Good | None = None) -> BagStakes:
    findings = search(cards, declared or best_declaration(cards))
    fine = -findings.fine if findings.seized else findings.fine
    return BagStakes(value(cards), value(findings.kept) + fine)


def inspection_stakes(view: View, bag: Seat) -> InspectionStakes:
    declared = view.merchants[bag].declared
    assert declared
    penalties = [GOODS[good].penalty for good in view.rules.kinds]
    return InspectionStakes(
        honest=-GOODS[declared.good].penalty * declared.count,
        least=min(penalties),
        most=max(penalties) * declared.count,
    )


def offer_stakes(offer: OfferView) -> OfferStakes:
    return OfferStakes(offer.coins + value(offer.stall), value(offer.promised))

"""Estimates what cards are worth to one player, titles included, and how much each rival's gain matters."""

from collections import Counter
from functools import lru_cache
from math import exp, prod, sqrt

from core.engine import Seat
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.goods import GOODS, ORDER_SIZE, ORDERS, VALUE, Cards, Good, deck_counts, value
from core.games.sheriff.model.view import View
from core.games.sheriff.rules.black_market import profit

HIDDEN_VALUE = 7
"""The average value of a face-down card."""
BAG_VARIANCE = 2.2
"""The variance of the number of one legal good that a bag brings to a stall."""
CLEAR_LEAD = 18
"""A rival this many points ahead of another matters e times as much."""


def logistic(x: float) -> float:
    return 1 / (1 + exp(-x))


class Worth:
    """Points that more cards would bring to this player's stall."""

    def __init__(self, me: Player) -> None:
        view = me.view
        self._seat, self._titles = me.seat, {title.good: title for title in view.titles}
        self._counts = {title.good: list(title.counts) for title in view.titles}
        for card in me.own.contraband:
            if good := GOODS[card].title:
                self._counts[good][me.seat] += GOODS[card].weight
        self._bags_left = bags_left(view)
        # A title won is a title that some rival loses.
        self._zeal = me.skill.sees_titles * (1 + me.skill.minds_rivals / (len(view.merchants) - 1))
        self._premiums = {
            ORDERS[order].good: _premium(order, me.own.contraband, self._bags_left) for order in view.orders
        }

    def of(self, card: Good, count: int = 1) -> float:
        """Returns the points that these cards would add.

        A negative count gives their loss, as a negative number.
        """
        points = count * (VALUE[card] + self._premiums.get(card, 0))
        kind = GOODS.get(card)
        if kind and kind.title and self._zeal:
            title, counts = self._titles[kind.title], self._counts[kind.title]
            mine, rivals = counts[self._seat], tuple(sorted(counts[: self._seat] + counts[self._seat + 1 :]))
            race = (rivals, self._bags_left, title.first, title.second)
            points += self._zeal * (_bonus(mine + count * kind.weight, *race) - _bonus(mine, *race))
        return points

    def of_all(self, cards: Cards) -> float:
        return sum(self.of(card, cards.count(card)) for card in dict.fromkeys(cards))


def bags_left(view: View) -> int:
    """About how many each player packs after this round."""
    seats = len(view.merchants)
    return round((view.rounds - view.round) * (seats - len(view.officers)) / seats)


@lru_cache(2048)
def _bonus(mine: int, rivals: tuple[int, ...], bags: int, first: int, second: int) -> float:
    """The title bonus to expect. The more bags are still to come, the less a lead means."""
    if mine <= 0 and not bags:
        return 0
    spread = 0.55 * sqrt(BAG_VARIANCE * (2 * bags + 1))
    ahead = [logistic((mine - count - 0.5) / spread) for count in rivals]
    return prod(ahead) * (first + second * sum(1 / chance - 1 for chance in ahead))


def _premium(order: Good, held: Cards, bags: int) -> float:
    """One card's share of the black market's profit, as far as the set is likely to be completed."""
    lacking = ORDER_SIZE - held.count(ORDERS[order].good) % ORDER_SIZE
    return profit(order) / lacking * min(1, (bags + 1) / lacking**2)


def standings(view: View, titles: float = 1) -> list[float]:
    """Returns each seat's score, estimated from public facts, with this share of its present titles."""
    bonuses = map(sum, zip(*(title.bonuses for title in view.titles), strict=True))
    return [
        each.coins + value(each.stall.cards + each.orders) + HIDDEN_VALUE * each.contraband + titles * bonus
        for each, bonus in zip(view.merchants, bonuses, strict=True)
    ]


def rivalry(me: Player) -> list[float]:
    """Returns, for each seat, what a point gained there costs this player.

    The rivals' weights add up to 1.
    """
    if not me.skill.minds_rivals:
        return [0] * len(me.view.merchants)
    threats = [exp(score / CLEAR_LEAD) for score in standings(me.view)]
    threats[me.seat] = 0
    total = sum(threats)
    return [threat / total for threat in threats]


def coin_cost(me: Player) -> float:
    """Returns the points that a coin paid to this round's officers costs, counting their gain."""
    weights, officers = rivalry(me), me.view.judges(me.seat)
    return 1 + sum(weights[officer] for officer in officers) / len(officers)


def leader(view: View, among: list[Seat]) -> Seat | None:
    """Whoever leads the game, if it is one of these."""
    scores = standings(view)
    return next((seat for seat in among if scores[seat] == max(scores)), None)


def draw_odds(me: Player) -> dict[Good, float]:
    """The chance that the next card is of each kind. A card counter leaves out all that it has seen."""
    view = me.view
    unseen = deck_counts(len(view.merchants), view.rules.royal)
    if me.skill.counts_cards:
        seen = Counter(me.own.hand + me.own.contraband)
        for merchant in view.merchants:
            seen.update(merchant.stall.cards + (merchant.discarded or ()))
        # Once the deck runs out, the next card comes from the pile.
        seen.update(view.pile.cards if view.deck >= me.skill.swaps else ())
        unseen = {good: max(0, count - seen[good]) for good, count in unseen.items()}
    total = sum(unseen.values()) or 1
    return {good: count / total for good, count in unseen.items()}

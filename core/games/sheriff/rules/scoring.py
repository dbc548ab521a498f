"""Titles, scores, places and the outcome."""

from collections.abc import Sequence
from functools import lru_cache

from core.engine import Outcome, places_by
from core.games.sheriff.model.goods import GOODS, LEGAL, Cards, Good, contraband, legal, orders, value
from core.games.sheriff.model.reports import Score
from core.games.sheriff.model.state import Merchant, Seats, State, Tiebreak
from core.games.sheriff.model.view import Title

TITLES: dict[Good, tuple[int, int]] = {
    "apples": (20, 10),
    "cheese": (15, 10),
    "bread": (15, 10),
    "chickens": (10, 5),
}
"""The bonus for the most of a good, and for the second most."""


def titles(stalls: tuple[Cards, ...], kinds: Cards = LEGAL) -> tuple[Title, ...]:
    by_good = zip(TITLES, zip(*map(_title_counts, stalls), strict=True), strict=True)
    return tuple(_title(good, counts) for good, counts in by_good if good in kinds)


def _title_counts(stall: Cards) -> tuple[int, ...]:
    counts = dict.fromkeys(TITLES, 0)
    for card in set(stall):
        if (kind := GOODS.get(card)) and kind.title:
            counts[kind.title] += kind.weight * stall.count(card)
    return tuple(counts.values())


def _title(good: Good, counts: tuple[int, ...]) -> Title:
    first, second = TITLES[good]
    most, next_most, *_ = *sorted(set(counts), reverse=True), 0
    if (level := counts.count(most)) > 1:
        prizes = {most: (first + second) // level}
    else:
        prizes = {most: first, next_most: second // counts.count(next_most)}
    return Title(good, first, second, counts, tuple(prizes.get(count, 0) if count else 0 for count in counts))


def scores(state: State) -> tuple[Score, ...]:
    return _scores(state.merchants)


@lru_cache
def _scores(merchants: tuple[Merchant, ...]) -> tuple[Score, ...]:
    """Every screen of a finished game needs these several times."""
    won = titles(tuple(merchant.stall for merchant in merchants))
    return tuple(
        _score(merchant.coins, merchant.stall, sum(title.bonuses[seat] for title in won))
        for seat, merchant in enumerate(merchants)
    )


def _score(coins: int, stall: Cards, bonus: int) -> Score:
    parts = (coins, value(legal(stall)), value(contraband(stall)), value(orders(stall)), bonus)
    return Score(*parts, total=sum(parts))


def places(scores: Sequence[Score], stalls: Sequence[Cards]) -> tuple[int, ...]:
    """Returns each seat's place.

    A tie goes to more legal goods, then to more other cards, and then is shared.
    """
    merits = [
        (score.total, len(legal(stall)), len(stall)) for score, stall in zip(scores, stalls, strict=True)
    ]
    return places_by(merits)


def winners(state: State) -> Seats:
    final = places(scores(state), [merchant.stall for merchant in state.merchants])
    return tuple(seat for seat, place in enumerate(final) if place == 1)


def tiebreak(state: State) -> Tiebreak | None:
    """Returns what put the winners ahead of the closest loser with the same total, if there is one."""
    totals, won = [score.total for score in scores(state)], winners(state)
    goods = [len(legal(merchant.stall)) for merchant in state.merchants]
    level = [goods[seat] for seat, total in enumerate(totals) if total == max(totals) and seat not in won]
    if not level:
        return None
    return "contraband" if goods[won[0]] in level else "goods"


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    final = scores(state)
    stalls = [merchant.stall for merchant in state.merchants]
    return Outcome(winners(state), tuple(score.total for score in final), places=places(final, stalls))

"""Values a bag by the merchant's chance of winning, against an officer who plays the balanced strategy."""

from core.games.sheriff.computer.balanced.race import BAG_POINTS, Race
from core.games.sheriff.computer.balanced.risk import SIZES, Weights, search_chance, signs
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.smuggling import FINE
from core.games.sheriff.computer.strategy import BagPoints
from core.games.sheriff.computer.worth import Worth
from core.games.sheriff.model.goods import BAG_SIZE, Cards, Good


class BalancedAppraiser:
    most_hidden = BAG_SIZE

    def __init__(self, me: Player, weights: Weights) -> None:
        self.worth = Worth(me)
        self._me, self._weights, self._race = me, weights, Race(me.view)
        self._utility = self._race.utility(me.seat, me.view.officers)
        # Where two bags are about as good, chance decides.
        self._daring = {size: me.noise() for size in SIZES}

    def at_gate(self, good: Good, discarded: Cards) -> BagPoints:
        view, utility = self._me.view, self._utility
        seen = signs(view, self._race, self._me.seat, good, discarded)
        risks = {size: search_chance(self._weights, len(view.merchants), size, seen) for size in SIZES}

        def points(size: int, cover: float, hidden: float, fine: int) -> float:
            kept, paid = cover - BAG_POINTS, fine or -FINE * size
            expected = risks[size] * utility(kept - paid, paid) + (1 - risks[size]) * utility(
                kept + hidden, 0
            )
            return expected + self._daring[size] if fine else expected

        return points

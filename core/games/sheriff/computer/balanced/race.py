"""Estimates each seat's chance of winning, and what a gain or a loss does to it.

A player who trails should take risks and one who leads should avoid them, which expected points do not show.
"""

from collections.abc import Callable
from math import exp, sqrt

from core.engine import Seat
from core.games.sheriff.computer.worth import bags_left, standings
from core.games.sheriff.model.state import Seats
from core.games.sheriff.model.view import View

BAG_POINTS = 22
"""What a bag brings on average, titles included."""
LUCK = 8.5
"""With one bag to go, a lead of this many points multiplies the odds of winning by about e."""
LEAST_CHANCE = 0.02


class Race:
    def __init__(self, view: View) -> None:
        self._scale = LUCK * sqrt(bags_left(view) + 1.5)
        # Early titles often change hands, and a seat that has had fewer bags has more to come.
        scores = [
            score - BAG_POINTS * record.bags
            for score, record in zip(standings(view, view.round / view.rounds), view.records, strict=True)
        ]
        top = max(scores)
        weights = [exp((score - top) / self._scale) + LEAST_CHANCE for score in scores]
        total = sum(weights)
        self.chances = [weight / total for weight in weights]

    def utility(self, seat: Seat, rivals: Seats) -> Callable[[float, float], float]:
        """Returns a function of the points that `seat` gains and of those that `rivals` share.

        Its result is the seat's chance of winning, scaled so that a small gain of one point adds 1.
        """
        mine, theirs = self.chances[seat], sum(self.chances[rival] for rival in rivals)
        rest, scale, shared = 1 - mine - theirs, self._scale, self._scale * len(rivals)
        points = scale / (mine * (1 - mine))

        def utility(gain: float, their_gain: float) -> float:
            weight = mine * exp(gain / scale)
            return points * weight / (weight + theirs * exp(their_gain / shared) + rest)

        return utility

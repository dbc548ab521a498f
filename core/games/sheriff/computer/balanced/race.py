"""Estimates each seat's chance of winning, and what a gain or a loss does to it.

A player who trails should take risks and one who leads should avoid them, which expected points do not show.
The constants were fitted to the winners of games of self-play with four seats.
"""

from collections.abc import Callable
from math import exp, sqrt

from core.engine import Seat
from core.games.sheriff.computer.worth import standings
from core.games.sheriff.model.state import Seats
from core.games.sheriff.model.view import View

BAG_POINTS = 18
"""What a bag brings on average, titles included."""
LUCK = 7.3
"""With one bag each to go, a lead of this many points multiplies the odds of winning by about e."""
HIDDEN_LUCK = 0.2
"""Face-down cards leave as much in doubt as this many bags each."""
TITLES_HELD = 0.75
"""The share of a title's bonus that counts in the last round. Earlier titles change hands more often."""
LEAST_CHANCE = 0.02


class Race:
    def __init__(self, view: View) -> None:
        seats = len(view.merchants)
        bags = (view.rounds - view.round) * (seats - len(view.officers)) + len(view.unsettled)
        self._scale = LUCK * sqrt(bags / seats + HIDDEN_LUCK)
        standing = standings(view, TITLES_HELD * view.round / view.rounds)
        # A seat that has had fewer bags has more to come.
        scores = [score - BAG_POINTS * each.bags for score, each in zip(standing, view.records, strict=True)]
        top = max(scores)
        weights = [exp((score - top) / self._scale) + LEAST_CHANCE for score in scores]
        total = sum(weights)
        self.chances = [weight / total for weight in weights]

    def point(self, seat: Seat) -> float:
        """Returns what one more point adds to this seat's chance of winning."""
        return self.chances[seat] * (1 - self.chances[seat]) / self._scale

    def utility(self, seat: Seat, rivals: Seats) -> Callable[[float, float], float]:
        """Returns a function of the points that `seat` gains and of those that `rivals` share.

        Its result is the seat's chance of winning, scaled so that a small gain of one point adds 1.
        """
        mine, theirs = self.chances[seat], sum(self.chances[rival] for rival in rivals)
        rest, scale, shared = 1 - mine - theirs, self._scale, self._scale * len(rivals)
        points = 1 / self.point(seat)

        def utility(gain: float, their_gain: float) -> float:
            weight = mine * exp(gain / scale)
            return points * weight / (weight + theirs * exp(their_gain / shared) + rest)

        return utility

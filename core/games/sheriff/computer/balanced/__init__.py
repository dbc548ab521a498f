"""The strategy that no habit gains much against. It is close to an equilibrium of the game of one bag.

An officer opens a bag with a probability (`risk`) that leaves searching and passing equally good against
merchants who pack the best bag for that probability (`packing`). Both measure outcomes by the chance of
winning (`race`). Neither looks at a rival's past, so there is no belief to steer, and `bargaining` never
looks into the bag, so it has nothing to give away.
"""

from dataclasses import dataclass

from core.engine import Move, Seat
from core.games.sheriff.computer.balanced import bargaining, rulings
from core.games.sheriff.computer.balanced.packing import BalancedAppraiser
from core.games.sheriff.computer.balanced.risk import WEIGHTS_FILE, Weights, read_weights
from core.games.sheriff.computer.offers import keep_word
from core.games.sheriff.computer.player import Player

KEEPING = 0.05
"""How often a favour is kept outright. Otherwise the bag is judged as usual, and most pass."""


@dataclass(frozen=True)
class Balanced:
    weights: Weights

    def appraiser(self, me: Player) -> BalancedAppraiser:
        return BalancedAppraiser(me, self.weights)

    def bargain(self, me: Player) -> Move:
        return bargaining.bargain(me)

    def keeps_favour(self, me: Player) -> bool:
        return me.happens(KEEPING)

    def rule(self, me: Player, bag: Seat, *, may_haggle: bool) -> Move:
        return keep_word(me.view, bag) or rulings.rule(me, self.weights, bag, may_haggle=may_haggle)


BALANCED = Balanced(read_weights(WEIGHTS_FILE))

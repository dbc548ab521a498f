"""The parts in which one way of playing differs from another."""

from collections.abc import Callable
from typing import Protocol

from core.engine import Move, Seat
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth
from core.games.sheriff.model.goods import Cards, Good

BagPoints = Callable[[int, float, float, int], float]
"""Returns the points to expect from a bag.

It takes the bag's size, the worth of the declared cards, and the worth and the penalties of the others.
"""


class Appraiser(Protocol):
    """Values the bags that one merchant might pack, for one decision."""

    worth: Worth
    most_hidden: int
    """The most undeclared cards that it considers."""

    def at_gate(self, good: Good, discarded: Cards) -> BagPoints:
        """Returns the valuation of bags that are declared as `good` after these discards."""


class Strategy(Protocol):
    def appraiser(self, me: Player) -> Appraiser: ...

    def bargain(self, me: Player) -> Move:
        """Returns the move of a merchant whose offer or answer is due."""

    def keeps_favour(self, me: Player) -> bool:
        """Returns whether to pass, without judging it, the bag of a merchant who is owed that."""

    def rule(self, me: Player, bag: Seat, *, may_haggle: bool) -> Move:
        """Returns an officer's move on a bag whose merchant has had their say."""

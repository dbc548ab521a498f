"""Counts a match-up's wins, and gives the win rate with its confidence interval."""

from math import sqrt

from msgspec import Struct

Z_95 = 1.96


class WinCounts(Struct, frozen=True):
    """How the measured player has done in some games. Two of these can be added."""

    games: int = 0
    wins: int = 0
    winners: int = 0
    """The winners of all games, summed. A game has several if a win is shared, and none if all lose."""
    seats: int = 0
    """The seats of all games, summed."""
    contested: int = 0
    """The games in which some seats won and others lost."""

    def __add__(self, other: "WinCounts") -> "WinCounts":
        return WinCounts(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def fair_share(self) -> float:
        """The win rate of an average seat."""
        return self.winners / self.seats

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval of the win rate."""
        pull = Z_95**2 / self.games
        middle = (self.rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * self.rate * (1 - self.rate) + pull**2 / 4) / (1 + pull)
        return max(0, middle - reach), min(1, middle + reach)

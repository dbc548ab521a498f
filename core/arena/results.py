from math import sqrt

from msgspec import Struct

Z_95 = 1.96


class WinCounts(Struct, frozen=True):
    """How a match-up's player has done. Results add up."""

    games: int = 0
    wins: int = 0
    winners: int = 0
    """Of all games together: more than one a game where a win is shared, fewer where all can lose."""
    seats: int = 0
    """Of all games together."""
    contested: int = 0
    """Games that some won and some lost."""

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

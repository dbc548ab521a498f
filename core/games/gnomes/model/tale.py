"""A finished meeting's tale. The last event holds it, and it is stored as the recap's story."""

from msgspec import Struct

from core.engine import Event, Seat
from core.games.gnomes.model.events import Happening, Narrated, RoundBegan
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.story import best_quotes
from core.games.gnomes.model.tables import Role


class Part(Struct, frozen=True):
    """One g'nome of the cast."""

    role: Role
    seats: tuple[Seat, ...]
    nickname: Name
    buddy: Role | None


class Tale(Struct, frozen=True):
    scenario: str
    difficulty: str
    coins: int
    """What the till held when the collectors came."""
    debt: int
    cast: tuple[Part, ...]
    menu: tuple[Coffee, ...]
    events: tuple[Happening, ...]
    """Everything that happened, in reading order."""

    @property
    def won(self) -> bool:
        return self.coins >= self.debt

    @property
    def rounds(self) -> list[list[Happening]]:
        """The events of each round."""
        rounds: list[list[Happening]] = [[]]
        for event in self.events:
            if isinstance(event, RoundBegan):
                rounds.append([])
            else:
                rounds[-1].append(event)
        return rounds

    def quotes(self, most: int) -> tuple[Narrated, ...]:
        return best_quotes(self.events, most)


class TaleTold(Event, frozen=True):
    tale: Tale

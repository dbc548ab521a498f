"""What a room of the daily deal keeps, so that the same moves give every player the same game."""

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Chance, Seat


class Daily(Struct, frozen=True):
    """Names a deal. All the rooms that have the same name have the same cards, seats and opponents."""

    day: str
    """The date in UTC on which the room was opened, like "2027-01-04"."""
    kind: str
    """Whose deal it is: "guest" or "telegram"."""


class SharedChance(Struct, frozen=True):
    """The random numbers that all the rooms of one deal share.

    They depend on the round, the seat and how often that seat has moved in the round. A room's version would
    also count chat and visitors, and a count of all moves would let one haggle change every later round.
    """

    seed: str
    moves: dict[str, int] = {}

    def for_move(self, purpose: str, round_: int, seat: Seat) -> Chance:
        turn = f"{round_}.{seat}"
        return Chance(f"{self.seed}:{purpose}:{turn}:{self.moves.get(turn, 0)}")

    def after_move(self, round_: int, seat: Seat) -> "SharedChance":
        turn = f"{round_}.{seat}"
        return replace(self, moves={**self.moves, turn: self.moves.get(turn, 0) + 1})

"""The questions that ask a player to tell how a deed was done."""

from msgspec import Struct

from core.engine import Seat

WORDINGS = {
    **dict.fromkeys(["forage", "build", "brew", "sell", "vent", "nickname"], 3),
    **dict.fromkeys(["fight", "pass"], 2),
    **dict.fromkeys(["manage", "retune", "thank"], 1),
}
"""How many different questions each topic has."""
ANSWERS = (0, 1, 2)
"""The numbers of a question's ready answers."""


class Question(Struct, frozen=True):
    seat: Seat
    at: int
    """The deed's place in the meeting's story."""
    topic: str
    """The deed's verb."""
    variant: int
    subject: str
    """The machine, evil, role or stranger that the deed is about, or nothing."""
    things: tuple[str, ...]
    """The café's thing that each ready answer is about."""
    repeated: bool = False
    """True once an answer to it has been taken back."""
    left_open: bool = False
    """True if the move that did the deed did not answer it."""

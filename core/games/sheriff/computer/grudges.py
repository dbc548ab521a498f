"""What an officer remembers of how a merchant treated them, when that merchant held the badge."""

from collections.abc import Sequence
from typing import Literal

from core.engine import Seat
from core.games.sheriff.model.view import Sighting

Feeling = Literal["grudge", "thanks"]


def feeling(history: Sequence[Sighting], officer: Seat, merchant: Seat) -> Feeling | None:
    """Returns a grudge if the merchant last opened the officer's bag, or thanks if they passed it free."""
    last = next(
        (bag for bag in reversed(history) if bag.merchant == officer and merchant in bag.judges), None
    )
    if last is None or last.timed_out or last.dealt:
        return None
    return "grudge" if last.opened else "thanks"


def acted_on(history: Sequence[Sighting], officer: Seat, merchant: Seat, *, opens: bool) -> Feeling | None:
    """Returns the feeling that this ruling pays back, if any."""
    felt = feeling(history, officer, merchant)
    return felt if felt == ("grudge" if opens else "thanks") else None

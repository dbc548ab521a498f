"""Gives out the roles that players asked for in the lobby."""

from collections.abc import Sequence

from core.engine import Seat
from core.engine.lobby import Preferences
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.tables import Role


def seating(preferences: Sequence[Preferences]) -> list[Seat]:
    """Returns the lobby's seats in playing order. Of those who want one place, the first seated gets it."""
    seats = range(len(preferences))
    placed: dict[Seat, Seat] = {}
    for seat, wish in enumerate(preferences):
        free = [place for place in seats if place not in placed and role_of(place) == wish.get("role")]
        if free:
            placed[seat if seat in free else free[0]] = seat
    for seat in seats:
        if seat not in placed.values():
            placed.setdefault(seat, seat)
    others = (seat for seat in seats if seat not in placed.values())
    return [placed[place] if place in placed else next(others) for place in seats]


def nickname_for(role: Role, preferences: Sequence[Preferences]) -> tuple[Seat, str] | None:
    """Returns this role's first seat that chose a nickname, and the nickname. Seats are in playing order."""
    chosen = ((seat, wish.get("nickname", "")) for seat, wish in enumerate(preferences))
    return next(((seat, nickname) for seat, nickname in chosen if nickname and role_of(seat) == role), None)

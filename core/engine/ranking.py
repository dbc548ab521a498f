"""Ranks seats by place."""

from collections.abc import Sequence

from core.engine.events import Seat


def places_by(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Returns each seat's place, from 1 for the greatest merit. Equal merits share a place: 1, 1, 3."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def ranking(places: Sequence[int]) -> list[tuple[int, Seat]]:
    """Returns (place, seat) pairs, the winner first. Seats that share a place come in seat order."""
    return sorted((place, seat) for seat, place in enumerate(places))

"""Tells apart the players who have had one seat, so that nobody is credited with another's past."""

from msgspec.structs import replace

from bot.render.context import RenderContext
from core.engine import Reader, Seat
from core.games.sheriff.model.view import Sighting
from core.text import isolated


def held_since(context: RenderContext, seat: Seat) -> int:
    """Returns the round in which the seat last changed hands, or 1."""
    return max((since for since, _ in _of(context, seat)), default=1)


def by_person(context: RenderContext) -> list[Sighting]:
    """Returns the game's history, in which each later holder of a seat has a seat number of their own."""
    screen = context.screen

    def person(seat: Seat, round_: int) -> Seat:
        return seat + len(screen.seats) * sum(1 < since <= round_ for since, _ in _of(context, seat))

    return [
        replace(
            bag,
            merchant=person(bag.merchant, bag.round),
            judges=tuple(person(judge, bag.round) for judge in bag.judges),
        )
        for bag in screen.view.history
    ]


def reader_in(context: RenderContext, round_: int) -> Reader:
    """Returns a reader with the names that the seats had in this round."""
    names = list(context.presenter.names)
    for seat, seated in enumerate(context.screen.seats):
        if round_ < held_since(context, seat):
            earlier = ["", *(name for since, name in _of(context, seat) if since <= round_)]
            names[seat] = isolated(earlier[-1] or context.words(f"cast-{seated.character}"))
    return Reader(context.words, tuple(names), context.screen.you.seat)


def _of(context: RenderContext, seat: Seat) -> list[tuple[int, str]]:
    return list(context.tenures[seat]) if context.tenures else []

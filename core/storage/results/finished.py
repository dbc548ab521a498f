"""A game that has just ended, as it is handed over to be stored."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

NO_STORY = b"null"
"""The story of a game that was finished with no recap."""


class Result(Struct, frozen=True):
    """How one person or computer did in a seat or, with no `seat`, one spectator at guessing.

    `won` and `score` are the seat's. Only whoever has the seat at the end has its `character`.
    """

    person: int | None
    name: str | None
    """None for a computer, and empty for someone who asked to be forgotten."""
    seat: int | None = None
    character: str | None = None
    won: bool = False
    score: int | None = None
    counts: Mapping[str, int] = {}
    first_round: int | None = None
    """None for someone who began the game. Whoever came later is credited only with their `counts`."""
    last_round: int | None = None
    achievements: Sequence[str] = ()


class Skill(Struct, frozen=True):
    """The mean and the standard deviation of the estimate of a person's skill."""

    mu: float
    sigma: float


class FinishedGame(Struct, frozen=True):
    """A game that has just ended, with everything that it adds to the totals."""

    secret: str
    game: str
    scope: str | None
    finished_at: float
    format: int
    story: bytes
    results: Sequence[Result]
    grudges: Sequence[tuple[int, int]]
    """Pairs of people, of whom the first was bested by the second."""
    rate: Callable[[Mapping[int, Skill | None]], Mapping[int, Skill]] | None
    """Turns the players' skills before the game into those after it, by seat. None for an unrated game."""
    room: str
    host: int | None
    daily_day: str | None = None
    daily_kind: str | None = None

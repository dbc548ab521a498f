"""A family of simple strategies, in which the arena searches for the best reply to computer players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from core.engine.choices import Move, Scalar


@dataclass(frozen=True)
class Habits:
    parameters: Mapping[str, Sequence[Scalar]]
    """The values that each parameter can take, the most ordinary one first."""
    player: Callable[..., Callable[..., Move | None]]
    """Takes a value for each parameter by name, and returns a function like `Game.advise`."""

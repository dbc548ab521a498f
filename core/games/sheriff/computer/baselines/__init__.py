"""Players to measure the computers against. They play only in the arena."""

from collections.abc import Mapping, Sequence

from core.engine import Adviser, Chance, Mind, Move
from core.games.sheriff.computer.advice import decide
from core.games.sheriff.computer.baselines.fixed import FIXED
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading import READING
from core.games.sheriff.model.view import View


def _reader(view: View, mind: Mind, chance: Chance) -> Move | None:
    """Plays as `hard` would if it always read its rivals."""
    return decide(Player(view, mind, chance), READING)


BASELINES: Mapping[str, Sequence[Adviser[View]]] = {
    **{name: (player,) for name, player in FIXED.items()},
    "mixed": tuple(FIXED.values()),
    "reader": (_reader,),
}

"""Players to measure the computers against. They play only in the arena."""

from collections.abc import Mapping, Sequence

from core.engine import Adviser, Chance, Mind, Move
from core.games.sheriff.computer.advice import decide
from core.games.sheriff.computer.baselines.fixed import FIXED
from core.games.sheriff.computer.baselines.habits import Habit
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading import READING
from core.games.sheriff.model.view import View


def _reader(view: View, mind: Mind, chance: Chance) -> Move | None:
    """Plays as `hard` would if it always read its rivals."""
    return decide(Player(view, mind, chance), READING)


_SMUGGLER = Habit(lies_early="always", lies_late="always", liar_offers=3)
_HONEST = Habit(lies_early="never", lies_late="never")


def _sleeper(view: View, mind: Mind, chance: Chance) -> Move | None:
    """Is honest until everyone has held the badge, and then smuggles."""
    awake = view.round * len(view.officers) > len(view.merchants)
    return (_SMUGGLER if awake else _HONEST)(view, mind, chance)


BASELINES: Mapping[str, Sequence[Adviser[View]]] = {
    **{name: (player,) for name, player in FIXED.items()},
    "mixed": tuple(FIXED.values()),
    "reader": (_reader,),
    "honest": (_HONEST,),
    "smuggler": (_SMUGGLER,),
    "sleeper": (_sleeper,),
    "promiser": (Habit(lies_early="always", lies_late="always", promises=True),),
    "idler": (Habit(judges="by_tally", early=-6, late=-6),),
}

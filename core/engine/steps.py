"""A step is the result of a move, a timeout or a game's start. Rules build it with a `StepBuilder`."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from core.engine.chance import Chance
from core.engine.events import EVERYONE, Audience, Event, Seat, Told, all_but, only

State = TypeVar("State")
StructState = TypeVar("StructState", bound=Struct)
GameEvent = TypeVar("GameEvent", bound=Event)


class Step(Struct, Generic[State], frozen=True):
    """The new state, and the events that led to it."""

    state: State
    events: Sequence[Told] = ()


class StepBuilder(Generic[StructState, GameEvent]):
    """Collects the changes and events of one step. Each game adds its own helpers in a subclass."""

    def __init__(self, state: StructState, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self._events: list[Told] = []

    def set(self, **fields: object) -> None:
        """Replaces the state with a copy that has these values."""
        self.state = replace(self.state, **fields)

    def tell(self, event: GameEvent, audience: Audience = EVERYONE) -> None:
        self._events.append(Told(event, audience))

    def confide(self, insiders: Sequence[Seat], whole: GameEvent, public: GameEvent) -> None:
        """Tells the insiders the whole event, and everyone else its public version."""
        if whole == public:
            self.tell(public)
        else:
            self.tell(whole, only(*insiders))
            self.tell(public, all_but(*insiders))

    def build(self) -> Step[StructState]:
        return Step(self.state, tuple(self._events))

"""What a room needs of a game.

There is no current player: whoever has choices may act. Choices, computer players and wording get a
view, never the state, so they cannot give a secret away.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from core.engine.chance import Chance
from core.engine.choices import Choice, Move
from core.engine.events import Event, Seat
from core.engine.options import Option, Options
from core.engine.recap import Question, RecapWriter
from core.engine.steps import Step
from core.engine.wording import Wording

State = TypeVar("State")
View = TypeVar("View")

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Seating(Struct, frozen=True):
    """A game that is started with too few people gets computers in the empty seats."""

    least: int
    most: int


class Setup(Struct, frozen=True):
    seats: int
    options: Options
    """A value for each of the game's options."""
    carried: Any = None
    """What `Game.carry` kept from this table's last game."""


class Timer(Struct, frozen=True):
    """What the table is waiting for. A new key starts a new deadline, and the same key keeps it."""

    key: str
    awaited: tuple[Seat, ...]
    span: float = 1
    """How long it runs, as a multiple of the host's `seconds`."""
    freezes: str | None = None
    """The key of a timer that this one interrupts, and that later goes on from where it stopped."""
    optional: bool = False
    """Letting it run out is a way to say no, not a missed turn."""
    dwell: float = 0
    """Seconds that computers wait, at the natural pace, so that people can read what has just happened."""


class Round(Struct, frozen=True):
    """Where a game stands. A seat can pass to another person only as a round begins."""

    number: int
    """From 1. It never goes down, and the step that raises it has settled all of the round before."""
    last: bool
    """Whether it is certain that no other follows. A game may also end without this warning."""


class Mind(Struct, frozen=True):
    """Who a computer player is, and what it knows beside its view."""

    level: Level
    character: str
    people: frozenset[Seat] = frozenset()
    """The seats that people are playing."""
    patient: bool = True
    """False once the current timer has run for `Game.patience` seconds, or for half of its time."""
    hurried: bool = False
    """True once two thirds of those have gone: too late to ask a person anything."""


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    scores: tuple[int, ...] | None = None
    recap: str | None = None
    """The secret path of the recap's page. The room fills it in for those who may see it."""
    places: tuple[int, ...] | None = None
    """By seat, where there are scores: from 1, with ties broken or shared as the game's rules say."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, View]):
    """A game's facts and pure functions. Its title is the message `game-NAME`."""

    name: str
    seating: Seating
    options: tuple[Option, ...]
    cast: tuple[str, ...]
    """At least one character for each seat: a portrait and, for a computer, the name `cast-ID`."""
    taunts: tuple[str, ...]
    """Messages that anyone can say with one tap."""
    verbs: tuple[str, ...]
    state_type: type[State]
    event_types: tuple[type[Event], ...]
    wording: Wording[View]
    patience: float

    start: Callable[[Setup, Chance], Step[State]]
    public_view: Callable[[State], View]
    own_view: Callable[[View, State, Seat], View]
    """The public view, with what that seat knows besides."""
    choices: Callable[[View], Sequence[Choice]]
    play: Callable[[State, Seat, Move, Chance], Step[State]]
    """Only ever given a move that `Choice.fill` made from one of that seat's choices."""
    timer: Callable[[State], Timer | None]
    """`None` once the game is over."""
    time_out: Callable[[State, Chance], Step[State]]
    advise: Callable[[View, Mind, Chance], Move | None]
    """A computer's move, or `None` to wait until something changes or its patience ends."""
    outcome: Callable[[State], Outcome | None]
    round: Callable[[State], Round]
    hand_over: Callable[[State, Seat], State] = lambda state, seat: state
    """Called as a round begins, for a seat that passes to another person.

    From then on the seat's view holds what it owns, and of earlier rounds only what spectators know.
    """
    carry: Callable[[State], Any] = lambda state: None
    """What a finished game leaves to the table's next one, as plain JSON values."""
    questions: Callable[[View], Sequence[Question]] = lambda view: ()
    """What the crowd may guess at, from the public view."""
    answers: Callable[[View], Sequence[tuple[Question, str]]] = lambda view: ()
    """Those that have just come out."""
    recap_writer: RecapWriter | None = None
    large_fields: Mapping[str, Literal["separate", "omitted"]] = field(default_factory=dict)
    """Fields of the view that the JSON API takes out of `view`, so that moves do not resend them.

    A "separate" field seldom changes, and gets a key of its own. An "omitted" one only sums up past events.
    """
    typed: Mapping[str, str] = field(default_factory=dict)
    """Fields, at any depth, that keep what a person typed, and what each holds once they are forgotten."""
    baselines: Mapping[str, Sequence[Callable[[View, Mind, Chance], Move | None]]] = field(
        default_factory=dict
    )
    """Fixed strategies for the arena, by name. Where a name has several, each seat draws one."""

    @property
    def apart(self) -> tuple[str, ...]:
        return tuple(name for name, how in self.large_fields.items() if how == "separate")

    @property
    def digests(self) -> tuple[str, ...]:
        return tuple(name for name, how in self.large_fields.items() if how == "omitted")

    def view(self, state: State, seat: Seat | None) -> View:
        """`None` is a spectator."""
        public = self.public_view(state)
        return public if seat is None else self.own_view(public, state, seat)

    def checked_advice(self, view: View, mind: Mind, chance: Chance) -> Move | None:
        """A computer's move, held to its choices as a person's would be."""
        choices = [choice for choice in self.choices(view) if not choice.ahead]
        if not choices or (move := self.advise(view, mind, chance)) is None:
            return None
        for choice in choices:
            if choice.verb == move.verb and choice.about == move.about:
                return replace(choice.fill(move.values), phrase=move.phrase)
        raise AssertionError(f"a computer chose {move.verb}, which it was not offered")

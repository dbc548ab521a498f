"""The `Game` contract: everything that a room needs from a game.

There is no current player: any seat that has choices may act. Choices, computer players and wording get a
view and never the state, so they cannot give a secret away.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from core.engine.chance import Chance
from core.engine.choices import Choice, Move
from core.engine.events import Event, Seat
from core.engine.habits import Habits
from core.engine.lobby import Lobby, Preferences
from core.engine.options import Option, Options
from core.engine.recap import Question, RecapWriter
from core.engine.steps import Step
from core.engine.wording import Wording

State = TypeVar("State")
View = TypeVar("View")

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

CACHED = 2048
"""The size of each cache of a view's parts. Past some 400 busy tables, more parts are built again."""


class Seating(Struct, frozen=True):
    """How many seats a game has. If it starts with too few people, computers take the empty seats."""

    least: int
    most: int


class Setup(Struct, frozen=True):
    seats: int
    options: Options
    """A value for each of the game's options."""
    carried: Any = None
    """What `Game.carry` kept from this table's last game."""
    preferences: Sequence[Preferences] = ()
    """What each seat's player chose in the lobby. It is empty if the game has no `Lobby`."""


class Timer(Struct, frozen=True):
    """What the table is waiting for. A new key starts a new deadline, and the same key keeps it."""

    key: str
    awaited: tuple[Seat, ...]
    span: float = 1
    """How long it runs, as a multiple of the host's `seconds`."""
    freezes: str | None = None
    """The key of a timer that this one interrupts, and that later goes on from where it stopped."""
    optional: bool = False
    """True if letting it run out means "no", and does not count as a missed turn."""
    dwell: float = 0
    """Seconds that computers wait, at the natural pace, so that people can read what has just happened."""


class Round(Struct, frozen=True):
    """The round that a game is in. A seat can pass to another person only as a round begins."""

    number: int
    """Starts at 1 and never goes down. The step that raises it has settled everything in the round before."""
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
    """True once two thirds of that time have passed, when it is too late to ask a person anything."""
    stand_in: bool = False
    """True if it plays for an absent person."""


Adviser = Callable[[View, Mind, Chance], Move | None]


class Outlook(Struct, frozen=True):
    """What a lobby tells of the game that it would start."""

    rounds: int
    """How many rounds it has or, if that varies, usually has."""
    minutes: float
    """How long a round usually takes when everyone is at the table."""
    waits: int
    """How many times a round waits for someone, which sets the length of a game by post."""
    short: bool = False
    """Whether the options make it shorter than the game's usual length."""
    note: str | None = None
    """The key of a message about rules that depend on the number of players."""


class ViewLayout(Struct, frozen=True):
    """How the JSON API divides the fields of a game's view, so that a move sends and encodes little."""

    own: tuple[str, ...] = ("seat",)
    """Fields that differ for every seat. The others are encoded once where a seat sees what spectators do."""
    separate: tuple[str, ...] = ()
    """Large fields that seldom change. Each is taken out of `view` and gets a key of its own."""
    omitted: tuple[str, ...] = ()
    """Fields that only sum up past events, and are not sent."""


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    scores: tuple[int, ...] | None = None
    recap: str | None = None
    """The secret path of the recap's page. The room fills it in for those who may see it."""
    places: tuple[int, ...] | None = None
    """Each seat's place from 1, if there are scores. The game's rules break ties or share the place."""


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
    """Adds what one seat knows to the public view."""
    choices: Callable[[View], Sequence[Choice]]
    play: Callable[[State, Seat, Move, Chance], Step[State]]
    """Applies a move. It is given only moves that `Choice.fill` made from one of that seat's choices."""
    timer: Callable[[State], Timer | None]
    """Returns what the game is waiting for, or `None` once it is over."""
    time_out: Callable[[State, Chance], Step[State]]
    advise: Adviser[View]
    """Returns a computer's move, or `None` to wait until something changes or its patience ends."""
    outcome: Callable[[State], Outcome | None]
    round: Callable[[State], Round]
    take_over: Callable[[State, Seat], State] = lambda state, seat: state
    """Called as a round begins, for a seat that passes to another person.

    From then on the seat's view holds what it owns, and of earlier rounds only what spectators know.
    """
    release: Callable[[State, Seat, Chance], Step[State]] = lambda state, seat, chance: Step(state)
    """Called when a seat's player loses it for good, to void what was promised by them or to them.

    It does not change what the game is waiting for.
    """
    carry: Callable[[State], Any] = lambda state: None
    """What a finished game leaves to the table's next one, as plain JSON values."""
    questions: Callable[[View], Sequence[Question]] = lambda view: ()
    """Returns the questions that spectators may guess at, given the public view."""
    answers: Callable[[View], Sequence[tuple[Question, str]]] = lambda view: ()
    """Returns the questions that were settled lately, each with its right answer."""
    outlook: Callable[[int, Options], Outlook | None] = lambda seats, options: None
    """Describes the game that this many seats and these options would give."""
    recap_writer: RecapWriter | None = None
    lobby: Lobby | None = None
    cooperative: bool = False
    """Whether all seats win or lose together."""
    view_layout: ViewLayout = field(default_factory=ViewLayout)
    typed: Mapping[str, str] = field(default_factory=dict)
    """Fields, at any depth, that keep what a person typed, and what each holds once they are forgotten."""
    baselines: Mapping[str, Sequence[Adviser[View]]] = field(default_factory=dict)
    """Fixed strategies for the arena, by name. Where a name has several, each seat draws one."""
    habits: Habits | None = None
    manner: Callable[[Level, str], str | None] = lambda level, character: None
    """Returns the message that tells how a computer of this level and character plays, if there is one."""

    def view(self, state: State, seat: Seat | None) -> View:
        """Returns the view of this seat or, for `None`, of a spectator."""
        public = self.public_view(state)
        return public if seat is None else self.own_view(public, state, seat)

    def checked_advice(self, view: View, mind: Mind, chance: Chance) -> Move | None:
        """Returns a computer's move, checked against the seat's choices as a person's move would be."""
        choices = [choice for choice in self.choices(view) if not choice.ahead]
        if not choices or (move := self.advise(view, mind, chance)) is None:
            return None
        for choice in choices:
            if choice.verb == move.verb and choice.about == move.about:
                return replace(choice.fill(move.values), phrase=move.phrase, stand_in=mind.stand_in)
        raise AssertionError(f"a computer chose {move.verb}, which it was not offered")

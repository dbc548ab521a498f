"""The game's events, which are stored and are told to everyone. A `variant` picks one of several wordings."""

from typing import Literal, get_args

from msgspec.structs import replace

from core.engine import Event, Seat
from core.engine.redaction import Retraction
from core.games.gnomes.model.attempts import Attempt
from core.games.gnomes.model.cafe import Machine
from core.games.gnomes.model.orders import Coffee, Name, Order
from core.games.gnomes.model.questions import Question
from core.games.gnomes.model.recipes import Cup
from core.games.gnomes.model.tables import Role


class RoundBegan(Event, frozen=True):
    round: int


class OrderPlaced(Event, frozen=True):
    number: int
    order: Order
    rounds: int


class OrderExpired(Event, frozen=True):
    variant: int


class Rolled(Event, frozen=True):
    seat: Seat
    attempt: Attempt
    dice: tuple[int, ...]


class Shifted(Event, frozen=True):
    seat: Seat
    nickname: Name
    up: bool
    line: str
    variant: int


class DiceGiven(Event, frozen=True):
    seat: Seat
    dice: tuple[int, ...]


class DiceTaken(Event, frozen=True):
    seat: Seat
    dice: tuple[int, ...]


class RollSettled(Event, frozen=True):
    seat: Seat
    verb: str
    dice: tuple[int, ...]
    result: int
    variant: int


class Found(Event, frozen=True):
    things: tuple[str, ...]
    """Any source, then any ingredient."""
    materials: tuple[str, ...]


class Built(Event, frozen=True):
    machine: Machine
    how: Literal["patched", "sound", "unstable"]
    """With no success it is patched up with one more material, and with too many it is unstable."""


class BuildFailed(Event, frozen=True):
    machine: str


class Retuned(Event, frozen=True):
    seat: Seat
    old: str
    new: str


class Brewed(Event, frozen=True):
    cup: Cup
    matches: bool


class Sold(Event, frozen=True):
    seat: Seat
    coins: int


class Lost(Event, frozen=True):
    thing: str
    evil: str | None = None


class EvilWoke(Event, frozen=True):
    evil: str


class EvilIdled(Event, frozen=True):
    evil: str


class EvilBanished(Event, frozen=True):
    seat: Seat
    evil: str


class Vented(Event, frozen=True):
    seat: Seat
    pool: int
    curse: str | None
    """The thing worked into a stock curse, if the player wrote none."""
    variant: int


class Managed(Event, frozen=True):
    seat: Seat
    role: Role
    task: str


class TurnPassed(Event, frozen=True):
    seat: Seat


class TimeRanOut(Event, frozen=True):
    """The move that follows was made for this seat."""

    seat: Seat


class Narrated(Event, frozen=True):
    seat: Seat
    line: str
    question: Question | None = None
    answer: int | None = None
    """The number of the ready answer that was picked in place of a line."""


class Retracted(Retraction, frozen=True):
    """The seat took back its latest words."""

    seat: Seat

    def blank(self, earlier: Event) -> Event | None:
        """Leaves an ellipsis, so that a reader of the history can still tell which event was taken back."""
        if not (isinstance(earlier, Spoken) and earlier.seat == self.seat and has_words(earlier)):
            return None
        return replace(earlier, line="…", **({} if isinstance(earlier, Shifted) else {"answer": None}))


class Nicknamed(Event, frozen=True):
    seat: Seat
    nickname: Name


class TrinketBought(Event, frozen=True):
    seat: Seat
    trinket: str


class TrinketUsed(Event, frozen=True):
    seat: Seat
    trinket: str


class CoffeeListed(Event, frozen=True):
    coffee: Coffee


class CoffeeNamed(Event, frozen=True):
    seat: Seat
    coffee: Coffee


class CoffeeDelisted(Event, frozen=True):
    seat: Seat
    name: Name


class SwapProposed(Event, frozen=True):
    seat: Seat
    role: Role


class SwapAnswered(Event, frozen=True):
    seat: Seat
    agreed: bool


class CollectorsCame(Event, frozen=True):
    coins: int
    debt: int
    variant: int


class Bonded(Event, frozen=True):
    role: Role
    buddy: Role
    line: str
    """What the buddy says of the help."""
    variant: int
    seat: Seat | None = None
    """Who said it, unless the game did. The last two fields are as in `Narrated`."""
    question: Question | None = None
    answer: int | None = None


Happening = (
    RoundBegan
    | OrderPlaced
    | OrderExpired
    | Rolled
    | Shifted
    | DiceGiven
    | DiceTaken
    | RollSettled
    | Found
    | Built
    | BuildFailed
    | Retuned
    | Brewed
    | Sold
    | Lost
    | EvilWoke
    | EvilIdled
    | EvilBanished
    | Vented
    | Managed
    | TurnPassed
    | TimeRanOut
    | Narrated
    | Retracted
    | Nicknamed
    | TrinketBought
    | TrinketUsed
    | CoffeeListed
    | CoffeeNamed
    | CoffeeDelisted
    | SwapProposed
    | SwapAnswered
    | CollectorsCame
    | Bonded
)
EVENT_TYPES: tuple[type[Event], ...] = get_args(Happening)
Spoken = Narrated | Shifted | Bonded


def has_words(event: Event) -> bool:
    """Whether the event holds words that a player typed or picked."""
    return isinstance(event, Spoken) and (bool(event.line) or getattr(event, "answer", None) is not None)

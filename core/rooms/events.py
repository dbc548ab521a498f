"""What happens in any room. Each but `Said` and `Typed` has the message `room-event-TYPE`."""

from core.engine import Event, Scalar, Seat


class Joined(Event, frozen=True):
    name: str


class Left(Event, frozen=True):
    name: str


class Sat(Event, frozen=True):
    name: str


class StoodUp(Event, frozen=True):
    name: str


class Removed(Event, frozen=True):
    name: str


class Hosted(Event, frozen=True):
    name: str


class HostNudged(Event, frozen=True):
    name: str


class HostAnswered(Event, frozen=True):
    pass


class HostMissed(Event, frozen=True):
    pass


class StoodIn(Event, frozen=True):
    name: str


class Returned(Event, frozen=True):
    name: str


class ComputerAdded(Event, frozen=True):
    character: str


class Said(Event, frozen=True):
    name: str | None
    character: str | None
    text: str = ""
    phrase: str | None = None


class Typed(Event, frozen=True):
    """Told to nobody. It says whose the words in a game's move are, so that they can be forgotten."""

    name: str
    texts: tuple[str, ...]


class Configured(Event, frozen=True):
    option: str
    value: Scalar


class Started(Event, frozen=True):
    match: int


class Paused(Event, frozen=True):
    deserted: bool


class Resumed(Event, frozen=True):
    pass


class Stopped(Event, frozen=True):
    pass


class Reopened(Event, frozen=True):
    pass


class GuessesScored(Event, frozen=True):
    seat: Seat
    answer: str
    tally: dict[str, int]


class Published(Event, frozen=True):
    pass


ROOM_EVENTS: tuple[type[Event], ...] = (
    Joined,
    Left,
    Sat,
    StoodUp,
    Removed,
    Hosted,
    HostNudged,
    HostAnswered,
    HostMissed,
    StoodIn,
    Returned,
    ComputerAdded,
    Said,
    Typed,
    Configured,
    Started,
    Paused,
    Resumed,
    Stopped,
    Reopened,
    GuessesScored,
    Published,
)

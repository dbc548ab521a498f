"""The events of a room itself. Each but `Said`, `Typed` and `Named` has the message `room-event-TYPE`."""

from core.engine import Event, Scalar, Seat


class Joined(Event, frozen=True):
    name: str


class Left(Event, frozen=True):
    name: str


class Sat(Event, frozen=True):
    name: str


class StoodUp(Event, frozen=True):
    name: str


class SeatPromised(Event, frozen=True):
    name: str
    seat: Seat
    next_game: bool
    """Whether they must wait for the next game, and not just for the next round."""


class SeatCancelled(Event, frozen=True):
    """The person named no longer waits for the seat that they were promised."""

    name: str


class SeatGivenAway(Event, frozen=True):
    """Told only to the person whose seat it was, whether or not they are in the room."""

    seat: Seat


class SeatRestored(Event, frozen=True):
    """Told only to the person who was told `SeatGivenAway`, if the newcomer does not take the seat."""

    seat: Seat


class Queued(Event, frozen=True):
    name: str


class Unqueued(Event, frozen=True):
    name: str


class SeatRefused(Event, frozen=True):
    """Told only to the person who asked for the seat."""


class Moved(Event, frozen=True):
    """The person named was sent to another of the group's tables."""

    name: str


class Renamed(Event, frozen=True):
    name: str
    former: str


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
    """Records who typed the text in a game's move, so that it can be erased. Nobody hears it."""

    name: str
    texts: tuple[str, ...]


class Named(Event, frozen=True):
    """Records who has this name from here on, so that namesakes can be told apart. Nobody hears it."""

    name: str
    person: int


class Erased(Event, frozen=True):
    """Someone was forgotten, so earlier events have changed. Whoever kept any must read them again."""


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
    SeatPromised,
    SeatCancelled,
    SeatGivenAway,
    SeatRestored,
    Queued,
    Unqueued,
    SeatRefused,
    Moved,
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
    Named,
    Erased,
    Configured,
    Started,
    Paused,
    Resumed,
    Stopped,
    Reopened,
    GuessesScored,
    Published,
    Renamed,
)

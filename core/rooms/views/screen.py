"""A screen is all that one viewer may see and do. The API, the page and the bot use nothing else."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from core.engine import Guesser, Level, Move, Outcome, Scalar, Seat
from core.results.achievements import Achieved
from core.rooms.model.daily import Daily
from core.rooms.model.forms import Form
from core.rooms.model.room import Bar, ChatLine, Colour, Member, Status


class You(Struct, frozen=True, gc=False):
    """The viewer's own standing in the room."""

    seat: Seat | None = None
    host: bool = False
    member: Member | None = None
    """None for the group's board, for OBS, and for someone who has left."""
    planned: Move | None = None
    """The move that this player has preselected."""
    guesses: tuple[Move, ...] = ()
    guessed: Guesser | None = None
    """This spectator's own score at guessing in the latest game."""
    promised: Seat | None = None
    """The seat that this spectator gets when the next round begins or, failing that, in the next game."""
    lost: Seat | None = None
    """The seat that was this spectator's until the host gave it away."""
    moved: str | None = None
    """The code of the table that they were sent to when the players were divided among several."""
    declined: bool = False
    """Whether the host has refused them a seat."""
    barred: Bar | None = None
    """Why they may not come in, if they are not a member."""


class Seated(Struct, frozen=True, cache_hash=True, gc=False):
    """A seat as everyone sees it."""

    name: str
    computer: bool
    """True as well while a stand-in plays for the person named."""
    character: str
    level: Level | None
    stand_in: bool
    member: int | None
    successor: Member | None = None
    """Who has been promised this seat."""


class Screen(Struct, frozen=True, gc=False):
    code: str
    version: int
    game: str
    status: Status
    match: int
    options: dict[str, Scalar]
    you: You
    host: Member | None
    seats: tuple[Seated, ...]
    spectators: int
    now: datetime
    deadline: datetime | None
    awaited: tuple[Seat, ...]
    view: Any
    """The game's own type, or an empty dict while there is no game."""
    moves: tuple[Form, ...]
    """The forms that follow the game: a player's moves, or a spectator's guesses."""
    menu: tuple[Form, ...]
    """The room's own forms, which the game's moves leave as they are."""
    outcome: Outcome | None
    published: bool
    detectors: tuple[Guesser, ...]
    """The spectators who have guessed best."""
    chat: tuple[ChatLine, ...]
    members: tuple[Member, ...]
    """Everyone in the room. Only the host's screen lists them."""
    stream: str | None
    """The secret in the OBS link. Only the host's screen has it."""
    deserted: bool = False
    """Whether the game is paused only until someone comes back."""
    achievements: tuple[Achieved, ...] = ()
    """Those of a finished game that this viewer may know of."""
    last_round: bool = False
    round_version: int = 0
    """The version at which the present round, lobby or ending began."""
    lobby: Any = None
    """What the game shows in its lobby, if it has a `Lobby`."""
    colour: Colour = "red"
    """Tells this table from the others in its group."""
    tables: int = 1
    """How many tables the players were divided among, or would be if the game started now."""
    most_players: int = 0
    """How many the next game can seat, at all the tables that it may spread over."""
    queue: tuple[Member, ...] = ()
    """The spectators whom the next game will seat."""
    invited: tuple[Member, ...] = ()
    """The last game's players who have been asked to this lobby and have not sat down."""
    requests_since: int = 0
    """The version since which requests for a seat have been waiting without a break."""
    queue_open: bool = False
    """Whether a latecomer could still get a seat in the next game."""
    daily: Daily | None = None

    @property
    def choices(self) -> tuple[Form, ...]:
        return self.moves + self.menu

    @property
    def nudged(self) -> bool:
        """Whether the deadline is the host's to answer by, and not the game's."""
        return self.deadline is not None and (self.status != "playing" or not self.options["seconds"])

    def form(self, verb: str, **about: str | int) -> Form | None:
        """Returns the first form on offer with this verb and these subjects."""
        offered = (form for form in self.choices if form.verb == verb)
        return next((form for form in offered if about.items() <= form.about.items()), None)

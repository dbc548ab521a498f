"""A room as it is stored: who is here, what they chose, and the game's state."""

import hmac
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from core.engine import Game, Level, Move, Outcome, Scalar, Seat
from core.games import GAMES
from core.rooms.model.clock import Clock

State = TypeVar("State")
PersonId = int
Status = Literal["lobby", "playing", "paused", "over"]


class Member(Struct, frozen=True):
    """Someone in the room, seated or watching."""

    number: int
    """How others refer to them. Never used twice in a room."""
    name: str
    muted: bool = False
    asking: bool = False
    """Waiting for the host to give them a seat."""
    away: bool = False
    """A host who has not answered a nudge."""


class Tenure(Struct, frozen=True, omit_defaults=True):
    """The rounds for which one person had a seat."""

    person: PersonId | None
    name: str | None
    """Both are None once the person has been removed or forgotten."""
    since: int
    until: int | None
    """The last of the rounds, or None for the game's end."""
    covered: tuple[int, ...] = ()
    """The rounds that a stand-in decided."""

    def played(self, round_: int) -> bool:
        return self.since <= round_ <= (self.until or round_) and round_ not in self.covered


class Chair(Struct, frozen=True, omit_defaults=True):
    """A seat and who has it. With no `name` it is a computer's, called after its character."""

    character: str
    person: PersonId | None = None
    name: str | None = None
    level: Level = "normal"
    stand_in: bool = False
    missed: int = 0
    """Turns in a row that ran out."""
    since: int = 1
    covered: tuple[int, ...] = ()
    """These two are the present holder's, as in `Tenure`."""
    earlier: tuple[Tenure, ...] = ()
    """The people who had the seat earlier in this game."""
    successor: PersonId | None = None
    """The member who gets the seat when the next round begins. See `core.rooms.rules.seat_changes`."""
    displaced: PersonId | None = None
    """Whose seat it was until it was promised. It keeps their name, and is theirs again if that is undone."""

    @property
    def computer(self) -> bool:
        return self.person is None or self.stand_in

    @property
    def people(self) -> dict[PersonId, str]:
        """Everyone who has had the seat in this game, and under which name."""
        return {each.person: each.name for each in self.tenures() if each.person is not None and each.name}

    def tenures(self, until: int | None = None) -> tuple[Tenure, ...]:
        """In order. The present holder's, if there is one, ends with the round `until`."""
        holder = self.displaced if self.person is None else self.person
        if holder is None:
            return self.earlier
        return (*self.earlier, Tenure(holder, self.name, self.since, until, self.covered))


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of chat: what someone typed, or a `phrase` that each reads in their own language."""

    version: int
    name: str | None
    character: str | None
    text: str = ""
    phrase: str | None = None


class Plan(Struct, frozen=True):
    """A move chosen ahead of its turn."""

    slot: str
    move: Move


class Detector(Struct, frozen=True):
    """A spectator's record at guessing."""

    name: str
    right: int
    guesses: int


class Room(Struct, Generic[State], frozen=True, kw_only=True, omit_defaults=True):
    code: str
    game_name: str
    seed: str
    """The secret that all luck in this room comes from."""
    options: dict[str, Scalar]
    circle: str | None = None
    """The secret name of the group whose statistics this room's games count towards."""
    version: int = 0
    status: Status = "lobby"

    host: PersonId | None = None
    answer_by: float | None = None
    """When a host who has been nudged will count as away. See `core.rooms.rules.nudges`."""
    members: dict[PersonId, Member] = {}
    arrivals: int = 0
    banned: tuple[PersonId, ...] = ()
    chairs: tuple[Chair, ...] = ()
    chat: tuple[Line, ...] = ()
    stream: str | None = None
    """The secret in the OBS link."""

    match: int = 0
    """How many games have been started here."""
    match_version: int = 0
    """The version at which the latest of them started."""
    state: State | None = None
    carried: Any = None
    clock: Clock | None = None
    think_at: float | None = None
    """When the computer players next look at the table."""
    plans: dict[Seat, Plan] = {}
    played: dict[PersonId, dict[str, int]] = {}
    """How often each person has lately used each slot. See `core.rooms.model.forms`."""
    guesses: dict[str, dict[PersonId, str]] = {}
    """By slot, until they are scored."""
    detectors: dict[PersonId, Detector] = {}
    published: bool = False
    """Whether those who did not play may see the last game's recap."""
    downtime: float = 0
    """The server's total downtime when the times above were last moved for it."""
    host_paused: bool = False
    """Whether the host ordered the present pause, which then does not end when someone comes back."""
    muted_absent: tuple[PersonId, ...] = ()
    """Those who left while they were muted."""
    readmitted: tuple[PersonId, ...] = ()
    """Those who left while the room was locked, and so may come back in."""

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.game_name]

    @property
    def running(self) -> bool:
        return self.status in ("playing", "paused")

    @property
    def game_began(self) -> int:
        """A game's events from before this version name seats that may have moved or gone."""
        return self.version + 1 if self.state is None else self.match_version

    @property
    def seconds(self) -> int:
        return int(self.options["seconds"])

    @property
    def deadline(self) -> float | None:
        if self.status != "playing" or not self.seconds:
            return self.answer_by
        return self.clock.deadline(self.seconds) if self.clock else None

    @property
    def wake_at(self) -> float | None:
        """When something is due that no person sets off."""
        if self.status != "playing":
            return self.answer_by
        return min((time for time in (self.deadline, self.think_at) if time is not None), default=None)

    @property
    def deserted(self) -> bool:
        """Whether no person is playing any seat, or waiting for the next round to do so."""
        waiting = any(chair.successor is not None for chair in self.chairs) and not self.in_last_round
        return all(chair.computer for chair in self.chairs) and not waiting

    @property
    def round(self) -> int:
        """0 while there is no game."""
        return 0 if self.state is None else self.game.round(self.state).number

    @property
    def in_last_round(self) -> bool:
        return self.running and self.game.round(self.state).last

    @property
    def host_away(self) -> bool:
        return self.host is not None and self.members[self.host].away

    @property
    def host_missing(self) -> bool:
        return self.answer_by is not None or self.host_away

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.status == "over" and self.state is not None else None

    @property
    def has_recap(self) -> bool:
        return self.game.recap_writer is not None and self.outcome is not None

    def seat_of(self, person: PersonId | None) -> Seat | None:
        """A seat is kept for someone who left, but is not theirs to see until they are back."""
        if person in self.members:
            for seat, chair in enumerate(self.chairs):
                if chair.person == person:
                    return seat
        return None

    def seat_promised_to(self, person: PersonId) -> Seat | None:
        return next((seat for seat, chair in enumerate(self.chairs) if chair.successor == person), None)

    def seat_lost_by(self, person: PersonId) -> Seat | None:
        """The seat of theirs that the host gave away in this game, unless they have another."""
        if any(person in (chair.person, chair.successor) for chair in self.chairs):
            return None
        return next((seat for seat, chair in enumerate(self.chairs) if person in chair.people), None)

    def secret(self, purpose: str) -> str:
        """Unguessable, and no clue to the seed."""
        return hmac.digest(self.seed.encode(), purpose.encode(), "sha256")[:16].hex()

    def numbered(self, number: int) -> PersonId:
        return next(person for person, member in self.members.items() if member.number == number)

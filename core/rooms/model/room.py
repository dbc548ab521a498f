"""A room as it is stored: its members, seats and options, and the state of its game.

A field whose stored name differs from its name in the code declares the stored one with `field(name=…)`.
"""

import hmac
import math
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct, field

from core.engine import Game, Guesser, Level, Move, Outcome, Scalar, Seat
from core.games import GAMES
from core.rooms.model.clock import Clock
from core.rooms.model.daily import Daily, SharedChance
from core.rooms.model.options import is_slow

State = TypeVar("State")
PersonId = int
Status = Literal["lobby", "playing", "paused", "over"]
Bar = Literal["removed", "locked"]
"""Why someone may not enter a room."""
Colour = Literal["red", "blue", "green"]

COLOURS: tuple[Colour, ...] = ("red", "blue", "green")
"""The names of a group's tables. A group has at most as many tables at once as there are colours."""

MOST_MEMBERS = 1200
"""The most members that a room holds, and also the most guessers."""


class Identity(Protocol):
    """What a room needs to know of a person who enters it."""

    @property
    def id(self) -> PersonId: ...

    @property
    def name(self) -> str: ...

    @property
    def character(self) -> str | None:
        """The portrait that they have chosen."""


class Member(Struct, frozen=True, gc=False):
    """A person in the room, seated or watching."""

    number: int
    """The public id by which other members refer to this one. It is never used twice in a room."""
    name: str
    muted: bool = False
    asking: bool = False
    """Whether they are waiting for the host to give them a seat."""
    away: bool = False
    """Whether they are a host who did not answer a nudge in time."""
    queued: bool = False
    """Whether the next game will seat them."""
    invited: bool = False
    """Whether they played the last game, and have been asked if they will play in the open lobby's."""


class Appearance(Struct, frozen=True):
    """How a member is shown. A spectator has no portrait."""

    name: str
    character: str | None


class Tenure(Struct, frozen=True, omit_defaults=True):
    """The rounds for which one person had a seat."""

    person: PersonId | None
    name: str | None
    """Both `person` and `name` are None once the person has been removed or forgotten."""
    since: int
    until: int | None
    """The last of the rounds, or None for the game's end."""
    covered: tuple[int, ...] = ()
    """The rounds in which a stand-in made a deciding move for this person."""

    def played(self, round_: int) -> bool:
        return self.since <= round_ <= (self.until or round_) and round_ not in self.covered


class SeatState(Struct, frozen=True, omit_defaults=True, gc=False):
    """A seat and who has it. A seat with no `name` is a computer's, which is called after its character."""

    character: str
    person: PersonId | None = None
    name: str | None = None
    level: Level = "normal"
    stand_in: bool = False
    """Whether a computer is playing for the person until they return."""
    missed: int = 0
    """How many turns in a row the person has let run out."""
    since: int = 1
    covered: tuple[int, ...] = ()
    """`since` and `covered` describe the present holder, as in `Tenure`."""
    earlier: tuple[Tenure, ...] = ()
    """The people who had the seat earlier in this game."""
    successor: PersonId | None = None
    """The member who gets the seat when the next round begins. See `core.rooms.rules.seat_changes`."""
    displaced: PersonId | None = None
    """The person who had the seat until it was promised, and gets it back if the promise is cancelled."""
    preferences: dict[str, str] = {}
    """What the person chose in the lobby. The game takes it over as it starts. See `core.engine.lobby`."""

    @property
    def computer(self) -> bool:
        return self.person is None or self.stand_in

    @property
    def people(self) -> dict[PersonId, str]:
        """Everyone who has had the seat in this game, and under which name."""
        return {each.person: each.name for each in self.tenures() if each.person is not None and each.name}

    def tenures(self, until: int | None = None) -> tuple[Tenure, ...]:
        """Lists the seat's tenures in order. The present holder's ends with the round `until`."""
        holder = self.displaced if self.person is None else self.person
        if holder is None:
            return self.earlier
        return (*self.earlier, Tenure(holder, self.name, self.since, until, self.covered))


class ChatLine(Struct, frozen=True, omit_defaults=True):
    """What someone typed, or the key of a `phrase` that each viewer reads in their own language."""

    version: int
    name: str | None
    character: str | None
    text: str = ""
    phrase: str | None = None


class Preselection(Struct, frozen=True):
    """A move chosen ahead of its turn."""

    slot: str
    move: Move


class Evening(Struct, frozen=True):
    """The tables among which one press of Start or Rematch divided a group's players."""

    id: str
    tables: tuple[str, ...]
    """The rooms' codes. The first is the room in which the button was pressed."""


class RoomInfo(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """The part of a room that an ordinary move in its game leaves alone. It holds nothing of the game."""

    code: str
    game_name: str
    options: dict[str, Scalar]
    status: Status = "lobby"
    host: PersonId | None = None
    answer_by: float | None = None
    """When a host who has been nudged will count as away. See `core.rooms.rules.nudges`."""
    members: dict[PersonId, Member] = {}
    seats: tuple[SeatState, ...] = field(default=(), name="chairs")
    stream: str | None = None
    """The secret in the OBS link."""
    match: int = 0
    """How many games have been started here."""
    preselections: dict[Seat, Preselection] = field(default={}, name="plans")
    guessers: dict[PersonId, Guesser] = field(default={}, name="detectors")
    earned: dict[PersonId, tuple[str, ...]] = {}
    """The achievements that the last game brought each player. Some are not public."""
    published: bool = False
    """Whether those who did not play may see the last game's recap."""
    colour: Colour = "red"
    """Tells this table from the others in its group."""
    evening: Evening | None = None
    """It is None unless the latest game was started together with other tables."""
    moved: dict[PersonId, str] = {}
    """The players who were sent from here to another table, each with that table's code."""
    spare: tuple[Colour, ...] = ()
    """The other tables that its group has free, over which this room's next game may spread."""
    declined: tuple[PersonId, ...] = ()
    """Those whom the host has refused a seat. They cannot ask again until a game starts or ends."""
    requests_since: int = 0
    """The version at which a request for a seat last came while no other was waiting."""
    daily: Daily | None = None
    """The daily deal that is played here. Such a room has one player, who hosts, and one game."""

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.game_name]

    @property
    def running(self) -> bool:
        return self.status in ("playing", "paused")

    @property
    def seconds(self) -> int:
        """The time for a move, or 0 for no limit."""
        return int(self.options["seconds"])

    @property
    def slow(self) -> bool:
        return is_slow(self.options)

    @property
    def most_players(self) -> int:
        return self.game.seating.most * (1 + len(self.spare))

    @property
    def has_free_seat(self) -> bool:
        return len(self.seats) < self.most_players

    @property
    def next_players(self) -> list[PersonId]:
        """The members who keep a seat for the next game, and after them those who wait for one."""
        holders = (each.person if each.successor is None else each.successor for each in self.seats)
        seated = [person for person in holders if person is not None and person in self.members]
        approving = self.options["approve_seats"]
        return seated + [
            person
            for person, member in self.members.items()
            if member.queued or (member.asking and (person == self.host or not approving))
        ]

    @property
    def takes_next_player(self) -> bool:
        return len(self.next_players) < self.most_players

    def tables_for(self, players: int) -> int:
        """Returns the fewest tables that seat this many."""
        return max(1, math.ceil(players / self.game.seating.most))

    @property
    def host_away(self) -> bool:
        return self.host is not None and self.members[self.host].away

    @property
    def host_missing(self) -> bool:
        """Whether the host has been nudged and has not answered, in time or at all."""
        return self.answer_by is not None or self.host_away

    def seat_of(self, person: PersonId | None) -> Seat | None:
        """Returns a member's seat. Someone who has left has none, even while one is kept for them."""
        if person in self.members:
            for seat, holder in enumerate(self.seats):
                if holder.person == person:
                    return seat
        return None

    def seat_promised_to(self, person: PersonId) -> Seat | None:
        return next((seat for seat, holder in enumerate(self.seats) if holder.successor == person), None)

    def seat_lost_by(self, person: PersonId) -> Seat | None:
        """Returns the seat of theirs that the host gave away in this game, unless they have another."""
        if any(person in (holder.person, holder.successor) for holder in self.seats):
            return None
        return next((seat for seat, holder in enumerate(self.seats) if person in holder.people), None)

    def person_with_number(self, number: int) -> PersonId:
        return next(person for person, member in self.members.items() if member.number == number)


class Room(RoomInfo, Generic[State], frozen=True, kw_only=True, omit_defaults=True):
    """One version of a whole room, secrets included."""

    seed: str
    """The secret that all chance in this room comes from."""
    scope: str | None = field(default=None, name="circle")
    """The secret name of the group whose statistics this room's games count towards."""
    version: int = 0
    chat: tuple[ChatLine, ...] = ()

    arrivals: int = 0
    """How many times someone has joined."""
    banned: tuple[PersonId, ...] = ()
    muted_absent: tuple[PersonId, ...] = ()
    """Those who left while they were muted."""
    readmitted: tuple[PersonId, ...] = ()
    """Those who left while the room was locked, and so may come back in."""

    match_version: int = 0
    """The version at which the latest game started."""
    state: State | None = None
    carried: Any = None
    """What the last game left to the next one. See `Game.carry`."""
    played: dict[PersonId, dict[str, int]] = {}
    """How often each person has lately used each slot. See `core.rooms.model.keys`."""
    guesses: dict[str, dict[PersonId, str]] = {}
    """The spectators' answers that are not scored yet, by the question's slot."""

    clock: Clock | None = None
    think_at: float | None = None
    """When the computer players are next asked for a move."""
    downtime: float = 0
    """The server's total downtime when this room's deadlines were last moved to allow for it."""
    host_paused: bool = False
    """Whether the host ordered the present pause, which then does not end when someone comes back."""
    round_version: int = 0
    """The version at which the present round, lobby or ending began."""
    ended_at: float = 0
    """When the latest game to end here did so. It is 0 if none has, or if the time was not recorded."""
    guessed_right: dict[str, tuple[PersonId, ...]] = {}
    """The first few who answered each of the latest questions correctly, by the question's slot."""
    portraits: dict[PersonId, str] = {}
    """The portraits that members have chosen. A seat has another if the chosen one was taken."""
    former: dict[PersonId, tuple[Appearance, ...]] = {}
    """How people were shown earlier in the latest game. See `core.rooms.rules.profiles`."""
    shared_chance: SharedChance | None = None
    """In a daily deal, the game and the computers draw on this in place of `seed`."""

    @property
    def game_began(self) -> int:
        """The present game's first version. Earlier game events name seats that may have moved or gone."""
        return self.version + 1 if self.state is None else self.match_version

    @property
    def deadline(self) -> float | None:
        """When the game's timer runs out or, if no timer is running, the host's time to answer a nudge."""
        if self.status != "playing" or not self.seconds:
            return self.answer_by
        return self.clock.deadline(self.seconds) if self.clock else None

    @property
    def wake_at(self) -> float | None:
        """When the next deadline or computer's move is due."""
        if self.status != "playing":
            return self.answer_by
        deadline, think_at = self.deadline, self.think_at
        return deadline if think_at is None else think_at if deadline is None else min(deadline, think_at)

    @property
    def deserted(self) -> bool:
        """Whether no person is playing any seat, or waiting for the next round to do so."""
        waiting = any(holder.successor is not None for holder in self.seats) and not self.in_last_round
        return all(holder.computer for holder in self.seats) and not waiting

    @property
    def round(self) -> int:
        """The number of the present round, or 0 while there is no game."""
        return 0 if self.state is None else self.game.round(self.state).number

    @property
    def in_last_round(self) -> bool:
        return self.running and self.game.round(self.state).last

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.status == "over" and self.state is not None else None

    @property
    def has_recap(self) -> bool:
        writer = self.game.recap_writer
        # Only a game that ended in format 1 has no `ended_at`.
        written = writer is not None and (writer.in_first_format or self.ended_at > 0)
        return written and self.outcome is not None

    @property
    def recap_secret(self) -> str:
        """The secret in the link to the latest game's recap."""
        return self.secret(f"recap {self.match}")

    def waits_for(self, person: PersonId) -> bool:
        """Whether it is this person's move, a stand-in is playing for them, or they have been nudged."""
        if person == self.host and self.answer_by is not None:
            return True
        if not self.running or (seat := self.seat_of(person)) is None:
            return False
        awaited = self.status == "playing" and self.clock is not None and seat in self.clock.awaited
        return awaited or self.seats[seat].stand_in

    def uses_of(self, person: PersonId) -> dict[str, int]:
        return self.played.get(person, {})

    def secret(self, purpose: str) -> str:
        """Derives an unguessable token that reveals nothing of the seed."""
        return hmac.digest(self.seed.encode(), purpose.encode(), "sha256")[:16].hex()

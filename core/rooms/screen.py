"""All that one viewer may see and do. The API, the page and the bot are drawn from this alone."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Level, Move, Outcome, Scalar, Seat
from core.rooms import crowd, recaps
from core.rooms.forms import Form
from core.rooms.moves import game_forms, room_forms
from core.rooms.room import Chair, Detector, Line, Member, PersonId, Room, Status
from core.text import Words


class You(Struct, frozen=True):
    seat: Seat | None = None
    host: bool = False
    member: Member | None = None
    """None for the group's board, for OBS, and for someone who has left."""
    planned: Move | None = None
    guesses: tuple[Move, ...] = ()


class Seated(Struct, frozen=True):
    name: str
    computer: bool
    """True as well while a stand-in plays for the person named."""
    character: str
    level: Level | None
    stand_in: bool
    member: int | None


class Screen(Struct, frozen=True):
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
    choices: list[Form]
    outcome: Outcome | None
    published: bool
    detectors: tuple[Detector, ...]
    """The spectators who have guessed best."""
    chat: tuple[Line, ...]
    members: tuple[Member, ...]
    """For the host only."""
    stream: str | None
    """The secret in the OBS link, for the host only."""

    def form(self, verb: str, **about: str | int) -> Form | None:
        offered = (form for form in self.choices if form.verb == verb)
        return next((form for form in offered if about.items() <= form.about.items()), None)


class Screens:
    """The screens of one version of a room. What viewers have in common is worked out once."""

    def __init__(self, room: Room[Any], now: float) -> None:
        self._room = room
        self._now = datetime.fromtimestamp(now, UTC)
        self._deadline = None if room.deadline is None else datetime.fromtimestamp(room.deadline, UTC)
        timer = room.game.timer(room.state) if room.running else None
        self._awaited = timer.awaited if timer else ()
        self._outcome = self._players_outcome = room.outcome
        if self._outcome and room.has_recap:
            self._players_outcome = replace(self._outcome, recap=f"/recap/{recaps.secret_of(room)}")
        self._detectors = tuple(crowd.best_detectors(room).values()) if room.detectors else ()
        self._spectators = len(room.members) - sum(chair.person in room.members for chair in room.chairs)
        self._views: dict[Seat | None, Any] = {}
        self._seats: dict[Words, tuple[Seated, ...]] = {}

    def of(self, person: PersonId | None, words: Words) -> Screen:
        """`None` is the public."""
        room = self._room
        seat = room.seat_of(person)
        view = self._view(seat)
        you = You()
        choices = []
        if person is not None and person in room.members:
            plan = None if seat is None else room.plans.get(seat)
            guesses = crowd.guesses_of(room, person) if room.guesses else ()
            you = You(seat, person == room.host, room.members[person], plan.move if plan else None, guesses)
            if seat is not None and room.status == "playing":
                choices = game_forms(room, person, view)
            choices += room_forms(room, person, seat)
        if words not in self._seats:
            self._seats[words] = tuple(self._seated(chair, words) for chair in room.chairs)
        return Screen(
            code=room.code,
            version=room.version,
            game=room.game_name,
            status=room.status,
            match=room.match,
            options=room.options,
            you=you,
            host=None if room.host is None else room.members[room.host],
            seats=self._seats[words],
            spectators=self._spectators,
            now=self._now,
            deadline=self._deadline,
            awaited=self._awaited,
            view=view,
            choices=choices,
            outcome=self._outcome if seat is None and not room.published else self._players_outcome,
            published=room.published,
            detectors=self._detectors,
            chat=room.chat,
            members=tuple(room.members.values()) if you.host else (),
            stream=room.stream if you.host else None,
        )

    def _view(self, seat: Seat | None) -> Any:
        if seat not in self._views:
            room = self._room
            self._views[seat] = {} if room.state is None else room.game.view(room.state, seat)
        return self._views[seat]

    def _seated(self, chair: Chair, words: Words) -> Seated:
        member = None if chair.person is None else self._room.members.get(chair.person)
        return Seated(
            name=chair.name or words(f"cast-{chair.character}"),
            computer=chair.computer,
            character=chair.character,
            level=chair.level if chair.computer else None,
            stand_in=chair.stand_in,
            member=member.number if member else None,
        )

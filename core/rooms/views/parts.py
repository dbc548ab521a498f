"""The parts of screens that outlast a version. Each is worked out again only when its inputs change."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from core.engine import Choice, Question
from core.rooms.model.forms import Forms, Uses, make_forms, standing_uses
from core.rooms.model.room import PersonId, Room, RoomInfo, SeatState
from core.rooms.rules import guessing
from core.rooms.rules.offers import Actor
from core.rooms.rules.verbs import menu_choices
from core.rooms.views.screen import Seated, You
from core.text import Words

_inputs_of = attrgetter(*RoomInfo.__struct_fields__, "in_last_round", "has_recap")


class RoomParts:
    """The parts that depend on a `RoomInfo`, which an ordinary move in the game leaves alone."""

    def __init__(self, whole: Room[Any]) -> None:
        self._inputs = _inputs_of(whole)
        *info, self.last_round, self._has_recap = self._inputs
        self._room = room = RoomInfo(**dict(zip(RoomInfo.__struct_fields__, info, strict=True)))
        self.members = tuple(room.members.values())
        self.spectators = len(room.members) - sum(holder.person in room.members for holder in room.seats)
        self.best_guessers = tuple(guessing.best_guessers(room).values())
        self.queue = tuple(member for member in self.members if member.queued)
        self.invited = tuple(member for member in self.members if member.invited and room.status == "lobby")
        self.queue_open = room.status != "lobby" and room.takes_next_player and room.daily is None
        self.tables = len(room.evening.tables) if room.evening else room.tables_for(len(room.seats))
        self.most_players = room.most_players
        self._seats: dict[Words, tuple[Seated, ...]] = {}
        self._members: dict[PersonId, MemberParts] = {}
        self._asked: Sequence[Question] = ()
        self._questions: guessing.Questions = {}

    def suit(self, room: Room[Any]) -> bool:
        """Says whether these parts are right for that version too."""
        return _inputs_of(room) == self._inputs

    def seats(self, words: Words) -> tuple[Seated, ...]:
        if words not in self._seats:
            self._seats[words] = tuple(_seated(self._room, holder, words) for holder in self._room.seats)
        return self._seats[words]

    def questions(self, asked: Sequence[Question]) -> guessing.Questions:
        if asked != self._asked:
            self._asked, self._questions = asked, guessing.by_slot(self._room, asked)
        return self._questions

    def member(self, person: PersonId) -> "MemberParts":
        if person not in self._members:
            actor = Actor(self._room, person, self._room.seat_of(person), self.last_round, self._has_recap)
            self._members[person] = MemberParts(actor)
        return self._members[person]


class MemberParts:
    """One member's standing and forms. Another player's move usually leaves all of them as they are."""

    def __init__(self, actor: Actor) -> None:
        self.you = _you(actor)
        self._actor = actor
        self._choices: Sequence[Choice] = ()
        self._uses: Uses | None = None
        self._standing: Uses | None = None
        self._moves: Forms = ()
        self._menu: Forms = ()

    def forms(self, choices: Sequence[Choice], uses: Uses) -> tuple[Forms, Forms]:
        """Returns the forms of these choices in the game, and those of the room's menu."""
        actor, has_moved = self._actor, uses != self._uses
        if has_moved or choices != self._choices:
            self._moves = make_forms(choices, actor.room.match, uses, game=actor.seat is not None)
        if has_moved and (standing := standing_uses(uses)) != self._standing:
            self._menu = make_forms(menu_choices(actor), actor.room.match, standing, game=False)
            self._standing = standing
        self._choices, self._uses = choices, uses
        return self._moves, self._menu


def _you(actor: Actor) -> You:
    room, person, seat = actor.room, actor.person, actor.seat
    you = You(seat, actor.hosts, room.members[person], guessed=room.guessers.get(person))
    if seat is None:
        you = replace(you, declined=person in room.declined)
        return replace(you, promised=room.seat_promised_to(person), lost=room.seat_lost_by(person))
    return replace(you, planned=chosen.move) if (chosen := room.preselections.get(seat)) else you


def _seated(room: RoomInfo, holder: SeatState, words: Words) -> Seated:
    member = None if holder.person is None else room.members.get(holder.person)
    return Seated(
        name=holder.name or words(f"cast-{holder.character}"),
        computer=holder.computer,
        character=holder.character,
        level=holder.level if holder.computer else None,
        stand_in=holder.stand_in,
        member=member.number if member else None,
        successor=None if holder.successor is None else room.members[holder.successor],
    )

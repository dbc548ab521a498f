"""Builds screens. This is the one place that decides what a viewer gets to see.

The public screen is built once, from the spectators' view. A member's screen is the public one with their
own parts in place of the empty or public ones, and a seat's parts are built from that seat's view.
"""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.rooms.model.forms import Form, Uses, make_forms
from core.rooms.model.keys import is_standing
from core.rooms.model.room import PersonId, Room, RoomInfo, SeatState
from core.rooms.rules import guessing
from core.rooms.rules.membership import barred
from core.rooms.rules.moves import game_forms
from core.rooms.rules.offers import Actor
from core.rooms.rules.verbs import menu_choices
from core.rooms.views.achievements import achievements_for
from core.rooms.views.screen import Screen, Seated, You
from core.text import Words

_OwnParts = tuple[You, Any, tuple[Form, ...], tuple[Form, ...]]
"""A member's `you`, `view`, `moves` and `menu`, which are the same in every language."""


class Screens:
    """The screens of one version of a room, each stamped with the time `now`.

    The parts that a game's move leaves alone are taken over from the screens `before` if their inputs are
    equal. They are then the same objects, which also makes it cheap to find what has changed.
    """

    def __init__(self, room: Room[Any], now: float, before: "Screens | None" = None) -> None:
        self.room = room
        self._now = now
        inputs = _Inputs(room.info, room.in_last_round, room.has_recap)
        self._parts: _RoomParts = (
            before._parts if before and before._parts.inputs == inputs else _RoomParts(inputs)
        )
        self._public_view = {} if room.state is None else room.game.public_view(room.state)
        self._questions = guessing.open_questions(room, self._public_view)
        self._public: dict[Words, Screen] = {}
        self._own: dict[PersonId, _OwnParts] = {}

    def public(self, words: Words) -> Screen:
        """Returns the screen of a spectator who has not joined. Anything shared is built from this one."""
        if (screen := self._public.get(words)) is None:
            screen = self._public[words] = self._build_public(words)
        return screen

    def of(self, person: PersonId | None, words: Words) -> Screen:
        """Returns a person's screen. One who is not a member learns only why, beside the public screen."""
        room, public = self.room, self.public(words)
        if person is None:
            return public
        if person not in room.members:
            return replace(public, you=You(moved=room.moved.get(person), barred=barred(room, person)))
        you, view, moves, menu = self._own_parts(person)
        outcome = public.outcome
        if outcome and room.has_recap and (you.seat is not None or you.lost is not None or room.daily):
            outcome = replace(outcome, recap=_recap_path(room))
        return replace(
            public,
            you=you,
            view=view,
            moves=moves,
            menu=menu,
            outcome=outcome,
            achievements=achievements_for(room, room.earned, person) if outcome else (),
            members=self._parts.members if you.host else (),
            stream=room.stream if you.host else None,
        )

    def forms(self, person: PersonId) -> tuple[Form, ...]:
        """Returns every form on this person's screen."""
        if person not in self.room.members:
            return ()
        _, _, moves, menu = self._own_parts(person)
        return moves + menu

    def _own_parts(self, person: PersonId) -> _OwnParts:
        if (parts := self._own.get(person)) is None:
            room, you, view = self.room, self._parts.you(person), self._public_view
            if you.seat is not None and room.state is not None:
                view = room.game.own_view(view, room.state, you.seat)
            if room.guesses and (guesses := guessing.guesses_of(room, person, self._questions)):
                you = replace(you, guesses=guesses)
            moves = game_forms(room, person, you.seat, view, self._questions)
            parts = self._own[person] = you, view, moves, self._parts.menu(person, room.uses_of(person))
        return parts

    def _build_public(self, words: Words) -> Screen:
        room, parts = self.room, self._parts
        outcome, deadline = room.outcome, room.deadline
        if outcome and room.has_recap and room.published:
            outcome = replace(outcome, recap=_recap_path(room))
        return Screen(
            code=room.code,
            version=room.version,
            game=room.game_name,
            status=room.status,
            match=room.match,
            options=room.options,
            you=You(),
            host=None if room.host is None else room.members[room.host],
            seats=parts.seats(words),
            spectators=parts.spectators,
            now=datetime.fromtimestamp(self._now, UTC),
            deadline=None if deadline is None else datetime.fromtimestamp(deadline, UTC),
            awaited=room.clock.awaited if room.clock else (),
            view=self._public_view,
            moves=(),
            menu=(),
            outcome=outcome,
            published=room.published,
            achievements=achievements_for(room, room.earned, None) if outcome else (),
            detectors=parts.best_guessers,
            chat=room.chat,
            round_version=room.round_version,
            members=(),
            stream=None,
            deserted=room.status == "paused" and room.deserted and not room.host_paused,
            last_round=parts.inputs.last_round,
            lobby=_lobby_view(room),
            colour=room.colour,
            tables=parts.tables,
            most_players=room.most_players,
            requests_since=room.requests_since,
            queue=parts.queue,
            invited=parts.invited,
            queue_open=parts.queue_open,
            daily=room.daily,
        )


class _Inputs(Struct, frozen=True):
    room: RoomInfo
    last_round: bool
    has_recap: bool


class _RoomParts:
    """The parts of screens that are pure functions of `inputs`. Each is worked out at most once."""

    def __init__(self, inputs: _Inputs) -> None:
        room = inputs.room
        self.inputs = inputs
        self.members = tuple(room.members.values())
        self.spectators = len(room.members) - sum(holder.person in room.members for holder in room.seats)
        self.best_guessers = tuple(guessing.best_guessers(room).values())
        self.queue = tuple(member for member in self.members if member.queued)
        self.invited = tuple(member for member in self.members if member.invited and room.status == "lobby")
        self.queue_open = room.status != "lobby" and room.takes_next_player and room.daily is None
        self.tables = len(room.evening.tables) if room.evening else room.tables_for(len(room.seats))
        self._seats: dict[Words, tuple[Seated, ...]] = {}
        self._you: dict[PersonId, You] = {}
        self._menus: dict[PersonId, tuple[Uses, tuple[Form, ...]]] = {}

    def seats(self, words: Words) -> tuple[Seated, ...]:
        if words not in self._seats:
            room = self.inputs.room
            self._seats[words] = tuple(_seated(room, holder, words) for holder in room.seats)
        return self._seats[words]

    def you(self, person: PersonId) -> You:
        if person not in self._you:
            self._you[person] = _you(self.inputs.room, person)
        return self._you[person]

    def menu(self, person: PersonId, uses: Uses) -> tuple[Form, ...]:
        """The keys of a menu also depend on how often the person has played each standing slot."""
        standing = {slot: count for slot, count in uses.items() if is_standing(slot)}
        if person not in self._menus or self._menus[person][0] != standing:
            inputs = self.inputs
            actor = Actor(inputs.room, person, self.you(person).seat, inputs.last_round, inputs.has_recap)
            forms = make_forms(menu_choices(actor), inputs.room.match, standing, game=False)
            self._menus[person] = standing, forms
        return self._menus[person][1]


def _you(room: RoomInfo, person: PersonId) -> You:
    seat = room.seat_of(person)
    you = You(seat, person == room.host, room.members[person], guessed=room.guessers.get(person))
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


def _lobby_view(room: Room[Any]) -> Any:
    if room.status != "lobby" or room.game.lobby is None:
        return None
    return room.game.lobby.view(room.carried, [holder.preferences for holder in room.seats])


def _recap_path(room: Room[Any]) -> str:
    return f"/recap/{room.recap_secret}"

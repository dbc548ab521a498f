"""Builds screens. This is the one place that decides what a viewer gets to see."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Choice, Seat
from core.rooms import crowd, recaps
from core.rooms.forms import Form, forms_for
from core.rooms.menu import room_choices
from core.rooms.room import Chair, PersonId, Room
from core.rooms.screen import Screen, Seated, You
from core.text import Words


class _Setting:
    """What a move in the game leaves as it was: who is here, and what each may do with the room."""

    def __init__(self, room: Room[Any]) -> None:
        self.room = room
        self.host = None if room.host is None else room.members[room.host]
        self.members = tuple(room.members.values())
        self.spectators = len(room.members) - sum(chair.person in room.members for chair in room.chairs)
        self.detectors = tuple(crowd.best_detectors(room).values())
        self.outcome = self.players_outcome = room.outcome
        if self.outcome and room.has_recap:
            self.players_outcome = replace(self.outcome, recap=f"/recap/{recaps.secret_of(room)}")
        self._seats: dict[Words, tuple[Seated, ...]] = {}
        self._people: dict[PersonId | None, tuple[You, list[Choice]]] = {}

    def seats(self, words: Words) -> tuple[Seated, ...]:
        if words not in self._seats:
            self._seats[words] = tuple(self._seated(chair, words) for chair in self.room.chairs)
        return self._seats[words]

    def of(self, person: PersonId | None) -> tuple[You, list[Choice]]:
        room = self.room
        if person is None or person not in room.members:
            return You(), []
        if person not in self._people:
            seat = room.seat_of(person)
            plan = None if seat is None else room.plans.get(seat)
            you = You(seat, person == room.host, room.members[person], plan.move if plan else None)
            self._people[person] = you, list(room_choices(room, person, seat))
        return self._people[person]

    def _seated(self, chair: Chair, words: Words) -> Seated:
        member = None if chair.person is None else self.room.members.get(chair.person)
        return Seated(
            name=chair.name or words(f"cast-{chair.character}"),
            computer=chair.computer,
            character=chair.character,
            level=chair.level if chair.computer else None,
            stand_in=chair.stand_in,
            member=member.number if member else None,
        )


class _Offered(Struct):
    """One person's forms, and all that they were made from."""

    played: dict[str, int] | None
    choices: Sequence[Choice]
    menu_forms: list[Form]
    forms: list[Form]


class Screens:
    """The screens of one version of a room.

    What viewers have in common is worked out once, and what has not changed is taken over from the screens
    `before`. So equal parts are mostly the same objects, which makes finding what changed cheap.
    """

    def __init__(self, room: Room[Any], now: float, before: "Screens | None" = None) -> None:
        self.room = room
        self._at_rest = replace(room, version=0, state=None, clock=None, think_at=None, played={}, guesses={})
        same = before is not None and before._at_rest == self._at_rest
        self._setting: _Setting = before._setting if before and same else _Setting(room)
        self._offered: dict[PersonId, _Offered] = before._offered if before and same else {}
        self._now = datetime.fromtimestamp(now, UTC)
        self._deadline = None if (due := room.deadline) is None else datetime.fromtimestamp(due, UTC)
        self._awaited = room.clock.awaited if room.clock else ()
        self._views: dict[Seat | None, Any] = {}

    def of(self, person: PersonId | None, words: Words) -> Screen:
        """`None` is the public."""
        room, setting = self.room, self._setting
        you, _ = setting.of(person)
        if room.guesses and person is not None and you.member:
            guesses = (crowd.guess_of(room, person, question) for question in self._questions)
            you = replace(you, guesses=tuple(filter(None, guesses)))
        return Screen(
            code=room.code,
            version=room.version,
            game=room.game_name,
            status=room.status,
            match=room.match,
            options=room.options,
            you=you,
            host=setting.host,
            seats=setting.seats(words),
            spectators=setting.spectators,
            now=self._now,
            deadline=self._deadline,
            awaited=self._awaited,
            view=self._view(you.seat),
            choices=[] if person is None else self.forms(person),
            outcome=setting.outcome if you.seat is None and not room.published else setting.players_outcome,
            published=room.published,
            detectors=setting.detectors,
            chat=room.chat,
            members=setting.members if you.host else (),
            stream=room.stream if you.host else None,
        )

    def forms(self, person: PersonId) -> list[Form]:
        room = self.room
        you, menu = self._setting.of(person)
        if you.member is None:
            return []
        choices, played = self._choices(person, you.seat), room.played.get(person)
        was = self._offered.get(person)
        if was and was.played is played:
            if was.choices == choices:
                return was.forms
            menu_forms = was.menu_forms
        else:
            menu_forms = forms_for(room, person, menu, game=False)
        forms = forms_for(room, person, choices, game=you.seat is not None) + menu_forms
        self._offered[person] = _Offered(played, choices, menu_forms, forms)
        return forms

    def _choices(self, person: PersonId, seat: Seat | None) -> Sequence[Choice]:
        """Those that follow the game: a player's moves, or a spectator's guesses."""
        room = self.room
        if room.status != "playing":
            return ()
        if seat is not None:
            return room.game.choices(self._view(seat))
        if room.guesses:
            return [question for question in self._questions if not crowd.guess_of(room, person, question)]
        return self._questions

    @cached_property
    def _questions(self) -> list[Choice]:
        return crowd.open_questions(self.room, self._view(None)) if self.room.running else []

    def _view(self, seat: Seat | None) -> Any:
        if seat not in self._views:
            room = self.room
            self._views[seat] = {} if room.state is None else room.game.view(room.state, seat)
        return self._views[seat]

"""Builds screens. This is the one place that decides what a viewer gets to see."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Choice, Seat
from core.results import recaps
from core.rooms.model.forms import Form, forms_for, standing_uses
from core.rooms.model.room import Chair, PersonId, Room
from core.rooms.rules import guessing
from core.rooms.rules.menu import room_choices
from core.rooms.views.screen import Screen, Seated, You
from core.text import Words

NEVER = datetime.fromtimestamp(0, UTC)


class _Place(Struct):
    """One viewer's forms as they were last made, and what they were made from."""

    you: You
    version: int | None = None
    played: dict[str, int] | None = None
    standing: dict[str, int] | None = None
    choices: Sequence[Choice] = ()
    moves: tuple[Form, ...] = ()
    menu: tuple[Form, ...] = ()


class _Setting:
    """What a move in the game leaves as it was: who is here, and how the room is set."""

    def __init__(self, room: Room[Any]) -> None:
        self._room = room
        self._places: dict[PersonId | None, _Place] = {}
        self._public: dict[Words, Screen] = {}
        self._own: dict[tuple[PersonId | None, Words], Screen] = {}

    def place(self, person: PersonId | None) -> _Place:
        if (place := self._places.get(person)) is None:
            place = self._places[person] = _Place(self._you(person))
        return place

    def screen(self, person: PersonId | None, words: Words) -> Screen:
        """With no game on it yet, and no forms."""
        if (screen := self._own.get((person, words))) is None:
            screen = self._own[person, words] = self._for(self.place(person).you, words)
        return screen

    def _you(self, person: PersonId | None) -> You:
        room = self._room
        if person is None or person not in room.members:
            return You()
        seat = room.seat_of(person)
        plan = None if seat is None else room.plans.get(seat)
        you = You(seat, person == room.host, room.members[person], plan.move if plan else None)
        if seat is not None:
            return you
        return replace(you, promised=room.seat_promised_to(person), lost=room.seat_lost_by(person))

    def _for(self, you: You, words: Words) -> Screen:
        room = self._room
        if words not in self._public:
            self._public[words] = self._for_the_public(words)
        screen = replace(self._public[words], you=you)
        if you.host:
            screen = replace(screen, members=tuple(room.members.values()), stream=room.stream)
        played = you.seat is not None or you.lost is not None
        if screen.outcome and room.game.recap_writer and (played or room.published):
            screen = replace(
                screen, outcome=replace(screen.outcome, recap=f"/recap/{recaps.secret_of(room)}")
            )
        return screen

    def _for_the_public(self, words: Words) -> Screen:
        room = self._room
        return Screen(
            code=room.code,
            version=0,
            game=room.game_name,
            status=room.status,
            match=room.match,
            options=room.options,
            you=You(),
            host=None if room.host is None else room.members[room.host],
            seats=tuple(self._seated(chair, words) for chair in room.chairs),
            spectators=len(room.members) - sum(chair.person in room.members for chair in room.chairs),
            now=NEVER,
            deadline=None,
            awaited=(),
            view={},
            moves=(),
            menu=(),
            outcome=room.outcome,
            published=room.published,
            detectors=tuple(guessing.best_detectors(room).values()),
            chat=room.chat,
            members=(),
            stream=None,
            deserted=room.status == "paused" and room.deserted and not room.host_paused,
            last_round=room.in_last_round,
        )

    def _seated(self, chair: Chair, words: Words) -> Seated:
        member = None if chair.person is None else self._room.members.get(chair.person)
        return Seated(
            name=chair.name or words(f"cast-{chair.character}"),
            computer=chair.computer,
            character=chair.character,
            level=chair.level if chair.computer else None,
            stand_in=chair.stand_in,
            member=member.number if member else None,
            successor=None if chair.successor is None else self._room.members[chair.successor],
        )


class Screens:
    """The screens of one version of a room.

    What viewers have in common is worked out once, and what has not changed is taken over from the screens
    `before`. So equal parts are mostly the same objects, which makes finding what changed cheap.
    """

    def __init__(self, room: Room[Any], now: float, before: "Screens | None" = None) -> None:
        self.room = room
        at_rest = replace(room, version=0, state=None, clock=None, think_at=None, played={}, guesses={})
        self._at_rest = at_rest, room.in_last_round
        same = before is not None and before._at_rest == self._at_rest
        self._setting: _Setting = before._setting if before and same else _Setting(room)
        self._game = game = room.game
        self._now = datetime.fromtimestamp(now, UTC)
        self._deadline = None if (due := room.deadline) is None else datetime.fromtimestamp(due, UTC)
        self._awaited = room.clock.awaited if room.clock else ()
        self._public = {} if room.state is None else game.public_view(room.state)
        self._questions = guessing.open_questions(room, self._public) if room.running else ()

    def of(self, person: PersonId | None, words: Words) -> Screen:
        """`None` is the public."""
        room, place = self.room, self._setting.place(person)
        you = place.you
        view = self._view(you.seat)
        if person is not None and you.member:
            self._offer(person, place, view)
            if room.guesses:
                guesses = (guessing.guess_of(room, person, question) for question in self._questions)
                you = replace(you, guesses=tuple(filter(None, guesses)))
        return replace(
            self._setting.screen(person, words),
            version=room.version,
            now=self._now,
            deadline=self._deadline,
            awaited=self._awaited,
            view=view,
            moves=place.moves,
            menu=place.menu,
            you=you,
        )

    def forms(self, person: PersonId) -> tuple[Form, ...]:
        place = self._setting.place(person)
        if place.you.member and place.version != self.room.version:
            self._offer(person, place, self._view(place.you.seat))
        return place.moves + place.menu

    def _view(self, seat: Seat | None) -> Any:
        state = self.room.state
        return (
            self._public if seat is None or state is None else self._game.own_view(self._public, state, seat)
        )

    def _offer(self, person: PersonId, place: _Place, view: Any) -> None:
        """Brings a member's forms up to this version."""
        room, seat = self.room, place.you.seat
        if room.status != "playing":
            choices: Sequence[Choice] = ()
        elif seat is not None:
            choices = self._game.choices(view)
        else:
            choices = [
                question for question in self._questions if not guessing.guess_of(room, person, question)
            ]
        played = room.played.get(person)
        moved = played is not place.played or place.standing is None
        if moved and (standing := standing_uses(room, person)) != place.standing:
            place.menu = forms_for(room, person, room_choices(room, person, seat), game=False)
            place.standing = standing
        if moved or choices != place.choices:
            place.moves = forms_for(room, person, choices, game=seat is not None)
        place.version, place.played, place.choices = room.version, played, choices

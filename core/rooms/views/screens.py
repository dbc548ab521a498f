"""Builds screens. This is the one place that decides what a viewer gets to see.

The public screen is built once, from the spectators' view. A member's screen is the public one with their
own parts in place of the empty or public ones, and a seat's parts are built from that seat's view.
"""

from datetime import UTC, datetime
from typing import Any

from msgspec.structs import replace

from core.results.recaps import recap_path
from core.rooms.model.forms import Forms
from core.rooms.model.room import PersonId, Room
from core.rooms.rules import guessing
from core.rooms.rules.membership import barred
from core.rooms.rules.moves import game_choices
from core.rooms.views.achievements import achievements_for
from core.rooms.views.parts import RoomParts
from core.rooms.views.screen import Screen, You
from core.text import Words

_OwnParts = tuple[You, Any, Forms, Forms]
"""A member's `you`, `view`, `moves` and `menu`, which are the same in every language."""
_NOBODY = You()


class Screens:
    """The screens of one version of a room, each stamped with the time `now`.

    The parts that a change leaves alone are taken over from the screens `before`. They are then the same
    objects, which also makes it cheap to find what has changed.
    """

    def __init__(self, room: Room[Any], now: float, before: "Screens | None" = None) -> None:
        self.room = room
        self._now = now
        self.parts: RoomParts = before.parts if before and before.parts.suit(room) else RoomParts(room)
        """It is the same object for as long as only the game moves on."""
        self._public_view = {} if room.state is None else room.game.public_view(room.state)
        self._questions = self.parts.questions(room.game.questions(self._public_view) if room.running else ())
        self._public: dict[Words, Screen] = {}
        self._own: dict[PersonId, _OwnParts] = {}

    def public(self, words: Words) -> Screen:
        """Returns the screen of a spectator who has not joined. Anything shared is built from this one."""
        if (screen := self._public.get(words)) is None:
            screen = self._public[words] = self._build_public(words)
        return screen

    def of(self, person: PersonId | None, words: Words) -> Screen:
        """Returns a person's screen. One who is not a member learns only why, beside the public screen."""
        room, public = self.room, self._public.get(words) or self.public(words)
        if person is None:
            return public
        if person not in room.members:
            return replace(public, you=You(moved=room.moved.get(person), barred=barred(room, person)))
        you, view, moves, menu = self._own_parts(person)
        screen = replace(public, you=you, view=view, moves=moves, menu=menu)
        if you.host:
            screen = replace(screen, members=self.parts.members, stream=room.stream)
        if outcome := public.outcome:
            if room.has_recap and (you.seat is not None or you.lost is not None or room.daily):
                outcome = replace(outcome, recap=recap_path(room.recap_secret))
            screen = replace(screen, outcome=outcome, achievements=achievements_for(room, person))
        return screen

    def forms(self, person: PersonId) -> Forms:
        """Returns every form on this person's screen."""
        if person not in self.room.members:
            return ()
        _, _, moves, menu = self._own_parts(person)
        return moves + menu

    def _own_parts(self, person: PersonId) -> _OwnParts:
        if (parts := self._own.get(person)) is None:
            room, member, view = self.room, self.parts.member(person), self._public_view
            you = member.you
            if you.seat is not None and room.state is not None:
                view = room.game.own_view(view, room.state, you.seat)
            if room.guesses and (guesses := guessing.guesses_of(room, person, self._questions)):
                you = replace(you, guesses=guesses)
            choices = game_choices(room, person, you.seat, view, self._questions)
            parts = self._own[person] = you, view, *member.forms(choices, room.uses_of(person))
        return parts

    def _build_public(self, words: Words) -> Screen:
        room, parts = self.room, self.parts
        outcome, deadline = room.outcome, room.deadline
        if outcome and room.has_recap and room.published:
            outcome = replace(outcome, recap=recap_path(room.recap_secret))
        return Screen(
            code=room.code,
            version=room.version,
            game=room.game_name,
            status=room.status,
            match=room.match,
            options=room.options,
            you=_NOBODY,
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
            achievements=achievements_for(room, None) if outcome else (),
            detectors=parts.best_guessers,
            chat=room.chat,
            round_version=room.round_version,
            members=(),
            stream=None,
            deserted=room.status == "paused" and room.deserted and not room.host_paused,
            last_round=parts.last_round,
            lobby=_lobby_view(room),
            colour=room.colour,
            tables=parts.tables,
            most_players=parts.most_players,
            requests_since=room.requests_since,
            queue=parts.queue,
            invited=parts.invited,
            queue_open=parts.queue_open,
            daily=room.daily,
        )


def _lobby_view(room: Room[Any]) -> Any:
    if room.status != "lobby" or room.game.lobby is None:
        return None
    return room.game.lobby.view(room.carried, [holder.preferences for holder in room.seats])

"""Plays a person's move: finds the form by its key, checks the values against it, and applies the move."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from core.engine import Choice, Move, Seat
from core.engine.errors import Conflict, Forbidden, Unfit
from core.rooms.model.change import Change
from core.rooms.model.forms import Form, make_forms, was_played, with_use
from core.rooms.model.keys import slot_in
from core.rooms.model.room import PersonId, Preselection, Room
from core.rooms.rules import chat, computers, guessing, match, nudges
from core.rooms.rules.offers import Actor
from core.rooms.rules.verbs import VERBS, menu_choices


def game_choices(
    room: Room[Any], person: PersonId, seat: Seat | None, view: Any, questions: guessing.Questions
) -> Sequence[Choice]:
    """Returns a player's moves, from their seat's view, or the questions that a spectator may answer."""
    if room.status != "playing":
        return ()
    return guessing.unanswered(room, person, questions) if seat is None else room.game.choices(view)


def forms_of(room: Room[Any], person: PersonId) -> Iterator[Form]:
    """Yields every form that a person is offered, the game's first."""
    if person not in room.members:
        return
    seat = room.seat_of(person)
    if room.status == "playing":
        view = room.game.view(room.state, seat)
        questions = guessing.open_questions(room, view) if seat is None else {}
        choices = game_choices(room, person, seat, view, questions)
        yield from make_forms(choices, room.match, room.uses_of(person), game=seat is not None)
    actor = Actor(room, person, seat, room.in_last_round, room.has_recap)
    yield from make_forms(menu_choices(actor), room.match, room.uses_of(person), game=False)


def key_for(room: Room[Any], person: PersonId, verb: str) -> str:
    """Returns the key of the first form with this verb, and refuses a person who is offered none."""
    if form := next((form for form in forms_of(room, person) if form.verb == verb), None):
        return form.key
    raise Conflict("not_offered") if person in room.members else Forbidden("not_joined")


def play(
    change: Change,
    person: PersonId,
    key: str,
    values: Mapping[str, object],
    offered: Iterable[Form] | None = None,
    earlier: Iterable[Room[Any]] = (),
) -> None:
    """`offered` is this person's `forms_of` the room, for a caller that has them already.

    The `earlier` versions of the room tell a form that has shrunk from values that never fitted it.
    """
    room = change.room
    if person not in room.members:
        raise Forbidden("not_joined")
    if (form := _with_key(forms_of(room, person) if offered is None else offered, key)) is None:
        paused = room.status == "paused"
        raise Conflict("already_played" if was_played(room, person, key) else "paused" if paused else "stale")
    if room.daily and (form.game or form.ahead):
        # The computers' moves that are due come first, so that being quick does not change a daily deal.
        computers.take_all_turns(change)
        room, earlier = change.room, (room, *earlier)
        if (form := _with_key(forms_of(room, person), key)) is None:
            raise Conflict("stale")
    move = _filled(form, values, (_with_key(forms_of(past, person), key) for past in earlier))
    if form.game or form.ahead:
        move = chat.record_typed_text(change, person, move)

    slot = slot_in(key)
    change.played = person, key
    change.set(played={**room.played, person: with_use(room.uses_of(person), slot)})
    if host_is_back := person == room.host and room.host_missing:
        nudges.answer(change, person)
    seat = room.seat_of(person)
    if form.verb == guessing.GUESS:
        guessing.guess(change, person, slot, move)
        change.private = not (host_is_back or change.moves_timers)
    elif seat is None or not (form.game or form.ahead):
        VERBS[move.verb].apply(change, person, move)
    elif form.ahead:
        match.take_back(change, seat)
        match.preselect(change, seat, Preselection(slot, move))
    else:
        match.take_back(change, seat)
        match.play(change, seat, move)


def _filled(form: Form, values: Mapping[str, object], earlier: Iterable[Form | None]) -> Move:
    try:
        return form.choice.fill(values)
    except Unfit:
        if any(was and was.choice.fits(values) for was in earlier):
            raise Conflict("shrunk") from None
        raise


def _with_key(forms: Iterable[Form], key: str) -> Form | None:
    return next((form for form in forms if form.key == key), None)

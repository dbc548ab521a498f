"""A person's move: found by its key, checked against its form, and carried out."""

from collections.abc import Iterable, Mapping
from typing import Any

from core.engine import Move, Seat
from core.engine.errors import Conflict, Forbidden, Unfit
from core.rooms.model.change import Change
from core.rooms.model.events import Published
from core.rooms.model.forms import Form, slot_in, use_up, was_played
from core.rooms.model.room import PersonId, Plan, Room
from core.rooms.rules import guessing, hosting, match, nudges, seating, talk
from core.rooms.views.screens import Screens


def forms_of(room: Room[Any], person: PersonId) -> tuple[Form, ...]:
    return Screens(room, 0).forms(person)


def play(
    change: Change,
    person: PersonId,
    key: str,
    values: Mapping[str, object],
    screens: Screens | None = None,
    earlier: Iterable[Room[Any]] = (),
) -> None:
    """`screens` are the room's as it stands, if they are at hand.

    `earlier` versions of the room tell a form that has shrunk from values that never fitted it.
    """
    room = change.room
    if person not in room.members:
        raise Forbidden("not_joined")
    form = _with_key(screens.forms(person) if screens else forms_of(room, person), key)
    if form is None:
        paused = room.status == "paused"
        raise Conflict("already_played" if was_played(room, person, key) else "paused" if paused else "stale")
    try:
        move = form.choice.fill(values)
    except Unfit:
        if any(
            (was := _with_key(forms_of(past, person), key)) and was.choice.fits(values) for past in earlier
        ):
            raise Conflict("shrunk") from None
        raise
    if form.game or form.ahead:
        move = talk.publish_typed(change, person, move)

    use_up(change, person, key)
    if host_is_back := person == room.host and room.host_missing:
        nudges.answer(change, person)
    seat = room.seat_of(person)
    if form.verb == "guess":
        guessing.guess(change, person, slot_in(key), move.one("guess"))
        change.private = not host_is_back
    elif seat is None or not (form.game or form.ahead):
        _carry_out(change, person, seat, move)
    elif form.ahead:
        match.take_back(change, seat)
        match.plan(change, seat, Plan(slot_in(key), move))
    else:
        match.take_back(change, seat)
        match.play(change, seat, move)


def _with_key(forms: Iterable[Form], key: str) -> Form | None:
    return next((form for form in forms if form.key == key), None)


def _carry_out(change: Change, person: PersonId, seat: Seat | None, move: Move) -> None:
    room = change.room
    match move.verb:
        case "say":
            talk.say(change, person, text=move.values["text"])
        case "taunt":
            talk.say(change, person, phrase=move.one("phrase"))
        case "sit":
            seating.sit(change, person)
        case "stand_up":
            seating.stand_up(change, person)
        case "leave":
            seating.leave(change, person)
        case "take_back" if seat is not None:
            match.take_back(change, seat)
        case "unselect" if seat is not None:
            match.plan(change, seat, None)
        case "start" | "rematch":
            seating.clear_table(change)
            seating.fill_seats(change)
            match.start(change)
            nudges.cover_for_host(change)
        case "publish":
            change.set(published=True)
            change.tell(Published())
        case "reopen":
            seating.reopen(change)
        case "pause":
            match.pause(change)
        case "resume":
            match.resume(change)
            if seat is not None:
                match.take_back(change, seat)
            nudges.cover_for_host(change)
        case "nudge_host":
            nudges.nudge(change, person)
        case "answer_nudge":
            pass  # As any move of the host's does.
        case "stop":
            match.stop(change)
        case "configure":
            value = move.values["value"]
            match.configure(change, move.about["option"], value[0] if isinstance(value, tuple) else value)
        case "add_computer":
            seating.add_computer(change, move.one("level") or "normal")
        case "remove_computer":
            seating.remove_computer(change, move.one("character"))
        case "approve" if room.running:
            seating.promise_seat(change, room.numbered(move.about["member"]), move.one("seat"))
        case "approve":
            seating.give_seat(change, room.numbered(move.about["member"]))
        case "cancel_seat":
            seating.cancel_seat(change, room.numbered(move.about["member"]))
        case "decline":
            change.set_member(room.numbered(move.about["member"]), asking=False)
        case "mute" | "unmute":
            change.set_member(room.numbered(move.one("member")), muted=move.verb == "mute")
        case "remove":
            seating.remove(change, room.numbered(move.one("member")))
        case "make_host":
            hosting.make_host(change, room.numbered(move.one("member")))
        case "new_stream":
            change.set(stream=room.secret(f"stream {room.version}"))
        case "end_stream":
            change.set(stream=None)
        case verb:
            raise AssertionError(f"{verb} is offered, but nothing carries it out")

"""Guessing without joining, as the people in a group do. The room neither lists nor announces them."""

from functools import partial

from sqlmodel import Session

from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden
from core.rooms.model.change import Change
from core.rooms.model.codes import mask_code
from core.rooms.model.forms import slot_of
from core.rooms.model.names import distinct
from core.rooms.model.room import Detector, PersonId
from core.rooms.rules import guessing
from core.rooms.rules.seating import MOST_MEMBERS
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.tables import MemberRow


async def guess(rooms: Rooms, database: Database, code: str, person: Person, slot: str, answer: str) -> None:
    """The caller vouches that this person may see the room."""
    rooms.limits.moves.spend(person.id)
    room = await rooms.get(code)
    if person.id not in room.detectors:
        await database.write(partial(_leave_a_trace, code=room.code, person=person.id))
    await rooms.change(code, partial(_guess, person=person, slot=slot, answer=answer))


def _guess(change: Change, person: Person, slot: str, answer: str) -> None:
    room = change.room
    if person.id in room.banned:
        raise Forbidden("removed")
    if any(chair.person == person.id for chair in room.chairs):
        raise Forbidden("ledger_players_do_not_guess")
    if room.status != "playing":
        raise Conflict("paused" if room.status == "paused" else "ledger_too_late")
    if person.id in room.guesses.get(slot, ()):
        raise Conflict("ledger_guessed")
    questions = guessing.open_questions(room, room.game.public_view(room.state))
    question = next((each for each in questions if slot_of(room, each) == slot), None)
    if question is None:
        raise Conflict("ledger_too_late")
    if person.id not in room.detectors:
        _enrol(change, person)
    guessing.guess(change, person.id, slot, question.fill({"guess": [answer]}).one("guess"))
    # Someone who has joined as well may be looking at the form that this has used up.
    change.private = person.id not in room.members


def _enrol(change: Change, person: Person) -> None:
    room = change.room
    if len(room.detectors) >= MOST_MEMBERS:
        raise Conflict("room_full")
    taken = [chair.name or "" for chair in room.chairs] + [each.name for each in room.detectors.values()]
    name = distinct(mask_code(person.name, room.code), taken)
    change.set(detectors={**room.detectors, person.id: Detector(name, 0, 0)})


def _leave_a_trace(session: Session, code: str, person: PersonId) -> None:
    """So that the room is found if they ask to be forgotten. No event of it bears their name."""
    session.merge(MemberRow(person=person, room=code, name="", present=False))

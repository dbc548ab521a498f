"""Removes a person's name, words and records. The games they played in stay whole for the others."""

from contextlib import suppress
from functools import partial

import msgspec
from sqlmodel import Session, col, delete, select, update

from core.engine.errors import NotFound
from core.rooms import seating
from core.rooms.change import Change
from core.rooms.events import ROOM_EVENTS
from core.rooms.room import PersonId
from core.rooms.service import Rooms
from core.storage.database import Database
from core.storage.tables import ChangeRow, MemberRow, PersonRow, ResultRow

_NAMING = {kind.__struct_config__.tag for kind in ROOM_EVENTS if "name" in kind.__struct_fields__}


async def forget(rooms: Rooms, database: Database, person: PersonId) -> None:
    """The person goes last, so that asking again finishes the job if this was cut short."""
    visits = select(MemberRow.room, MemberRow.name).where(MemberRow.person == person)
    for code, name in await database.read(lambda session: session.exec(visits).all()):
        with suppress(NotFound):
            await rooms.change(code, partial(_from_room, person=person, name=name))
        if name:
            await database.write(partial(_from_history, code=code, name=name))
    await database.write(partial(_from_records, person=person))


def _from_room(change: Change, person: PersonId, name: str) -> None:
    if person in change.room.members:
        seating.leave(change, person)
    room = change.room
    for seat, chair in enumerate(room.chairs):
        if chair.person == person:
            change.set_chair(seat, person=None, name=None, stand_in=False)
    change.set(
        chat=tuple(line for line in room.chat if line.name != name),
        detectors={other: record for other, record in room.detectors.items() if other != person},
    )


def _from_history(session: Session, code: str, name: str) -> None:
    quoted = msgspec.json.encode(name)
    for row in session.exec(select(ChangeRow).filter_by(room=code)).all():
        if quoted in row.events:
            told = msgspec.json.decode(row.events)
            theirs = [
                each for each in told if each["event"]["type"] in _NAMING and each["event"]["name"] == name
            ]
            row.events = msgspec.json.encode([each for each in told if each not in theirs])


def _from_records(session: Session, person: PersonId) -> None:
    session.exec(update(ResultRow).where(col(ResultRow.person) == person).values(name=""))
    session.exec(delete(PersonRow).where(col(PersonRow.id) == person))

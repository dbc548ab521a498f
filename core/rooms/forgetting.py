"""Removes a person's name, words and records. The games they played in stay whole for the others."""

from contextlib import suppress
from functools import partial

import msgspec
from sqlmodel import Session, delete, select, update

from core.engine.errors import NotFound
from core.rooms import seating
from core.rooms.change import Change
from core.rooms.events import ROOM_EVENTS
from core.rooms.room import PersonId
from core.rooms.service import Rooms
from core.storage.database import Database
from core.storage.tables import ChangeRow, MemberRow, PersonRow, ResultRow

Visit = tuple[str, str]
"""A room's code, and the name that the person had there."""

_NAMING = {kind.__struct_config__.tag for kind in ROOM_EVENTS if "name" in kind.__struct_fields__}


async def forget(rooms: Rooms, database: Database, person: PersonId) -> None:
    """The person goes last, so that asking again finishes the job if this was cut short."""
    wiped: set[Visit] = set()
    while visits := await database.write(partial(_delete_if_all_wiped, person=person, wiped=wiped)):
        for code, name in visits:
            with suppress(NotFound):
                await rooms.change(code, partial(_from_room, person=person, name=name))
            if name:
                versions = await database.read(partial(_versions_naming, code=code, name=name))
                await database.write(partial(_from_history, code=code, name=name, versions=versions))
        wiped.update(visits)


def _delete_if_all_wiped(session: Session, person: PersonId, wiped: set[Visit]) -> list[Visit]:
    """Or else says which visits are left: they may have joined a room since the last look."""
    # The lock holds back a join on another server, which then fails for want of the person.
    session.exec(select(PersonRow.id).where(PersonRow.id == person).with_for_update())
    visits = session.exec(select(MemberRow).filter_by(person=person))
    left = [(row.room, row.name) for row in visits if row.present or (row.room, row.name) not in wiped]
    if not left:
        session.exec(update(ResultRow).filter_by(person=person).values(name=""))
        session.exec(delete(PersonRow).filter_by(id=person))
    return left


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


def _versions_naming(session: Session, code: str, name: str) -> list[int]:
    """Searched for apart from the writing, which every table's moves wait behind."""
    quoted = msgspec.json.encode(name)
    history = session.exec(select(ChangeRow.version, ChangeRow.events).filter_by(room=code))
    return [version for version, events in history if quoted in events]


def _from_history(session: Session, code: str, name: str, versions: list[int]) -> None:
    found = (session.get(ChangeRow, (code, version), with_for_update=True) for version in versions)
    for row in filter(None, found):
        told = msgspec.json.decode(row.events)
        theirs = [each for each in told if each["event"]["type"] in _NAMING and each["event"]["name"] == name]
        row.events = msgspec.json.encode([each for each in told if each not in theirs])

"""Removes a person's name, words and records. The games they played in stay whole for the others."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from sqlmodel import Session, delete, select, update

from core.engine.errors import NotFound
from core.rooms import match, seating
from core.rooms.change import Change
from core.rooms.events import ROOM_EVENTS, Typed
from core.rooms.room import PersonId
from core.rooms.service import Rooms
from core.storage.database import Database
from core.storage.tables import ChangeRow, MemberRow, PersonRow, ResultRow

FORGOTTEN = "forgotten"
"""The topic on which every server hears the id of someone who has been forgotten."""

Visit = tuple[str, str]
"""A room's code, and the name that the person had there."""
Unsay = Callable[[Any], Any]
"""Gives plain JSON values back without the person's words."""

_NAMING = {kind.__struct_config__.tag for kind in ROOM_EVENTS if "name" in kind.__struct_fields__}


async def forget(rooms: Rooms, database: Database, person: PersonId) -> None:
    """The person goes last, so that asking again finishes the job if this was cut short."""
    wiped: set[Visit] = set()
    while visits := await database.write(partial(_delete_if_all_wiped, person=person, wiped=wiped)):
        for code, name in visits:
            with suppress(NotFound):
                await _wipe(rooms, database, person, code, name)
        wiped.update(visits)
    await rooms.peers.publish(FORGOTTEN, str(person))


async def _wipe(rooms: Rooms, database: Database, person: PersonId, code: str, name: str) -> None:
    """The history goes last, since only it knows which words are theirs."""
    room = await rooms.change(code, partial(_from_room, person=person, name=name))
    if not name:
        return
    texts = await database.read(partial(_typed_by, code=code, name=name))
    unsay = partial(_unsaid, texts=texts, blanks=room.game.typed)
    if texts:
        await rooms.change(code, partial(_from_game, unsay=unsay))
    versions = list(await database.read(partial(_history_quoting, code=code, texts={name, *texts})))
    await database.write(partial(_from_history, code=code, name=name, versions=versions, unsay=unsay))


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
            match.plan(change, seat, None)
    change.set(
        chat=tuple(line for line in room.chat if line.name != name),
        detectors={other: record for other, record in room.detectors.items() if other != person},
    )


def _from_game(change: Change, unsay: Unsay) -> None:
    room = change.room
    change.set(carried=unsay(room.carried))
    if room.state is not None:
        change.set(state=msgspec.convert(unsay(msgspec.to_builtins(room.state)), room.game.state_type))


def _unsaid(value: Any, texts: Collection[str], blanks: Mapping[str, str], field: str = "") -> Any:
    """Only the game's fields for typed words change: a person may well have typed one of its codes."""
    match value:
        case dict():
            return {key: _unsaid(each, texts, blanks, key) for key, each in value.items()}
        case list() | tuple():
            return [_unsaid(each, texts, blanks, field) for each in value]
    return blanks.get(field, value) if value in texts else value


def _typed_by(session: Session, code: str, name: str) -> set[str]:
    naming = _history_quoting(session, code, {name}).values()
    events = (each["event"] for told in naming for each in msgspec.json.decode(told))
    typed = (event for event in events if event["type"] == Typed.__struct_config__.tag)
    return {text for event in typed if event["name"] == name for text in event["texts"]}


def _history_quoting(session: Session, code: str, texts: Collection[str]) -> dict[int, bytes]:
    """By version. Searched for apart from the writing, which every table's moves wait behind."""
    quoted = [msgspec.json.encode(text) for text in texts]
    history = session.exec(select(ChangeRow.version, ChangeRow.events).filter_by(room=code))
    return {version: events for version, events in history if any(text in events for text in quoted)}


def _from_history(session: Session, code: str, name: str, versions: list[int], unsay: Unsay) -> None:
    found = (session.get(ChangeRow, (code, version), with_for_update=True) for version in versions)
    for row in filter(None, found):
        told = msgspec.json.decode(row.events)
        theirs = [each for each in told if each["event"]["type"] in _NAMING and each["event"]["name"] == name]
        row.events = msgspec.json.encode([unsay(each) for each in told if each not in theirs])

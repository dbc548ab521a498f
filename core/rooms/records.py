"""Rooms and their history as bytes."""

from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.json import Decoder, Encoder

from core.engine import Audience, Event
from core.games import GAMES
from core.rooms.change import Change
from core.rooms.events import ROOM_EVENTS
from core.rooms.room import PersonId, Room
from core.storage.journal import Entry

FORMAT = 1

E = TypeVar("E", bound=Event)

_encode = Encoder().encode


class _Told(Struct, Generic[E]):
    event: E
    audience: Audience


def entry_for(change: Change) -> Entry:
    room, before = change.room, change.before
    same_members = room.members is before.members
    return Entry(
        code=room.code,
        game=room.game_name,
        version=room.version,
        status=room.status,
        wake_at=room.wake_at,
        at=change.now,
        format=FORMAT,
        snapshot=_encode(room),
        events=_encode(change.told),
        joined=() if same_members else tuple(room.members.keys() - before.members.keys()),
        left=() if same_members else tuple(before.members.keys() - room.members.keys()),
        links={} if room.stream == before.stream else {"stream": room.stream},
    )


def read_room(game: str, snapshot: bytes) -> Room[Any]:
    return _room_decoder(game).decode(snapshot)


def read_events(game: str, events: bytes, person: PersonId | None) -> list[Event]:
    """Those of one version's events that this person may hear."""
    return [told.event for told in _events_decoder(game).decode(events) if person in told.audience]


@cache
def _room_decoder(game: str) -> Decoder[Room[Any]]:
    state: Any = GAMES[game].state_type
    return Decoder(Room[state])


@cache
def _events_decoder(game: str) -> Decoder[list[_Told[Event]]]:
    any_event: Any = reduce(or_, (*ROOM_EVENTS, *GAMES[game].event_types))
    return Decoder(list[_Told[any_event]])

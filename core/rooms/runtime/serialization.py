"""Encodes a change for the journal, and decodes stored rooms and events."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial, reduce
from operator import or_
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, Struct, json, msgpack
from msgspec.structs import replace

from core.engine import Audience, Event, Told
from core.engine.errors import NotSaved
from core.engine.redaction import Retraction
from core.games import GAMES
from core.rooms.model.change import Change
from core.rooms.model.events import ROOM_EVENTS, Removed, Said
from core.rooms.model.options import with_defaults
from core.rooms.model.room import Room
from core.rooms.runtime.finished_games import finished_in, try_ended_in
from core.storage.journal import Entry, Snapshot

log = logging.getLogger(__name__)

FORMAT = 2
UNREADABLE = ("broken_room", "newer_room")
"""The codes with which a stored room that cannot be read is refused."""

E = TypeVar("E", bound=Event)

# A snapshot is written at every move, and MessagePack makes it a third smaller.
_pack = msgpack.Encoder().encode
_encode = json.Encoder().encode


class _Told(Struct, Generic[E]):
    event: E
    audience: Audience


def entry_for(change: Change) -> Entry:
    """Returns all that the journal stores for one change, in one transaction."""
    room, before = change.room, change.before
    removed = any(isinstance(told.event, Removed) for told in change.told)
    retraction = next((told.event for told in change.told if isinstance(told.event, Retraction)), None)
    return Entry(
        code=room.code,
        game=room.game_name,
        version=room.version,
        status=room.status,
        wake_at=room.wake_at,
        at=change.now,
        format=FORMAT,
        snapshot=_pack(room),
        events=_encode(change.told),
        chat=any(isinstance(told.event, Said) and told.event.text != "" for told in change.told),
        joined=_names_missing_from(before, room),
        left=tuple(_names_missing_from(room, before)),
        links={} if room.stream == before.stream else {"stream": room.stream},
        unnamed=(before.recap_secret, room.banned[-1]) if removed and before.has_recap else None,
        published=room.recap_secret if room.published and not before.published else None,
        finished=None if change.last_step is None else finished_in(change, change.last_step),
        daily=try_ended_in(change),
        amend=partial(_without_words, room.game_name, retraction) if retraction else None,
    )


def _without_words(game: str, retraction: Retraction, stored: bytes) -> bytes | None:
    """Returns a version's events without the words that are taken back, or None if it does not hold them."""
    with suppress(DecodeError):
        events = _events_decoder(game).decode(stored)
        for told in reversed(events):
            if blanked := retraction.blank(told.event):
                told.event = blanked
                return _encode(events)
    return None


def _names_missing_from(one: Room[Any], other: Room[Any]) -> dict[int, str]:
    """Returns the members of the other version whom the one lacks, or has under a different name."""
    if one.members is other.members:
        return {}
    return {
        person: member.name
        for person, member in other.members.items()
        if person not in one.members or one.members[person].name != member.name
    }


def read_room(stored: Snapshot) -> Room[Any]:
    if stored.format > FORMAT or stored.game not in GAMES:
        raise NotSaved("newer_room")
    try:
        room = _room_decoder(stored.game).decode(stored.snapshot)
    except DecodeError:
        log.error("The snapshot of room %s cannot be read", stored.code)
        raise NotSaved("broken_room") from None
    return replace(room, options=with_defaults(room.game, room.options))


def read_events(room: Room[Any], stored: Iterable[tuple[int, bytes]]) -> list[tuple[int, Told]]:
    decode = _events_decoder(room.game_name).decode
    try:
        return [(version, Told(each.event, each.audience)) for version, raw in stored for each in decode(raw)]
    except DecodeError:
        log.error("The history of room %s cannot be read", room.code)
        raise NotSaved("broken_room") from None


@cache
def _room_decoder(game: str) -> msgpack.Decoder[Room[Any]]:
    state: Any = GAMES[game].state_type
    return msgpack.Decoder(Room[state])


@cache
def _events_decoder(game: str) -> json.Decoder[list[_Told[Event]]]:
    any_event: Any = reduce(or_, (*ROOM_EVENTS, *GAMES[game].event_types))
    return json.Decoder(list[_Told[any_event]])

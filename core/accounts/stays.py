"""Works out whose each event in a room's history is.

Events carry names, and a name passes to a namesake once its owner has left. A `Named` event says who has it
from then on. History stored in format 1 has none, so there the owner is inferred.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from core.engine import Audience, Event
from core.rooms.model.events import ROOM_EVENTS, Left, Named, Removed, Returned, StoodIn, Typed
from core.rooms.model.room import PersonId
from core.storage import erasure
from core.storage.database import Database


class StoredEvent(Struct):
    """An event as plain values, so that a history is readable here even if its game is not."""

    event: dict[str, Any]
    audience: Audience

    def is_a(self, *kinds: type[Event]) -> bool:
        return any(self.event.get("type") == kind.__struct_config__.tag for kind in kinds)

    @property
    def name(self) -> str | None:
        """The person that it names."""
        return self.event.get("name") if self.event.get("type") in _ROOM_TYPES else None


_ROOM_TYPES = {kind.__struct_config__.tag for kind in ROOM_EVENTS}
_decode = msgspec.json.Decoder(list[StoredEvent]).decode


def read_stored(events: bytes) -> list[StoredEvent] | None:
    """None if they are damaged."""
    try:
        return _decode(events)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


@dataclass(eq=False)
class Stay:
    """A stretch of a room's history in which one person had a name."""

    name: str
    owners: set[PersonId] = field(default_factory=set)
    """One person or, where format 1 does not tell namesakes apart, each who it may have been."""
    versions: list[int] = field(default_factory=list)
    """Those with an event that bears the name."""
    limits: set[int] = field(default_factory=set)
    """Those of the versions that say whose the stay is or where it ends."""
    left_at: float | None = None
    texts: set[str] = field(default_factory=set)
    """What they typed into a game's moves."""
    quoting: list[dict[str, Any]] = field(default_factory=list)
    """The events of those moves."""


class Stays:
    """All of one room's, up to the version `until`."""

    def __init__(self, visitors: Sequence[tuple[PersonId, str, bool, float]]) -> None:
        self.until = 0
        self.damaged: dict[int, bytes] = {}
        self._by_name: dict[str, list[Stay]] = defaultdict(list)
        self._created: dict[str, dict[PersonId, float]] = defaultdict(dict)
        for person, name, _, created_at in visitors:
            self._created[name][person] = created_at
        self._present = {name: person for person, name, present, _ in visitors if present}
        names_had = Counter(person for person, name, _, _ in visitors if name)
        self._addressed: dict[PersonId | None, list[int]] = {
            person: [] for person, name, _, _ in visitors if names_had[person] == 1 < len(self._created[name])
        }
        """For namesakes who had no other name: the versions whose secrets were addressed to them."""

    @classmethod
    async def read(cls, database: Database, code: str) -> "Stays":
        stays = cls(await database.read(partial(erasure.visitors, code=code)))
        async for version, at, events in erasure.history(database, code):
            stays._take_in(version, at, events)
        for name in stays._by_name:
            stays._infer_owners(name)
        return stays

    def __iter__(self) -> Iterator[Stay]:
        return (stay for stays in self._by_name.values() for stay in stays)

    def belongs_to(self, person: PersonId, name: str | None, version: int) -> bool:
        """Whether the person had this name at this version."""
        if name is None or version > self.until:
            return False
        if not (stays := self._by_name.get(name)):
            return person in self._created.get(name, ())
        begun = bisect_right(stays, version, key=lambda stay: stay.versions[0])
        return person in stays[max(0, begun - 1)].owners

    def _take_in(self, version: int, at: float, events: bytes) -> None:
        self.until = version
        if (stored := read_stored(events)) is None:
            self.damaged[version] = events
            return
        for each in stored:
            for person in self._addressed.keys() & each.audience.listed:
                self._addressed[person].append(version)
            if not (name := each.name):
                continue
            stay = self._stay_for(name, each)
            stay.versions.append(version)
            if each.is_a(Named):
                stay.owners = {each.event["person"]}
                stay.limits.add(version)
            elif each.is_a(Left, Removed):
                stay.left_at = at
                stay.limits.add(version)
            elif each.is_a(Returned):
                stay.left_at = None
            elif each.is_a(Typed):
                stay.texts.update(each.event["texts"])
                stay.quoting += [other.event for other in stored]

    def _stay_for(self, name: str, stored: StoredEvent) -> Stay:
        stays = self._by_name[name]
        if not (stays and _continues(stays[-1], stored)):
            stays.append(Stay(name))
        return stays[-1]

    def _infer_owners(self, name: str) -> None:
        stays, namesakes = self._by_name[name], self._created[name]
        if name in self._present and not stays[-1].owners and stays[-1].left_at is None:
            stays[-1].owners = {self._present[name]}
        for stay in stays:
            stay.owners = stay.owners or self._possible_owners(stay, namesakes)
        # Everyone had a stay. If the doubtful ones only just go round, none belongs to someone who has one.
        doubtful = [stay for stay in stays if len(stay.owners) > 1]
        unplaced = set(namesakes).difference(*(stay.owners for stay in stays if len(stay.owners) == 1))
        if len(doubtful) <= len(unplaced):
            for stay in doubtful:
                stay.owners = stay.owners & unplaced or stay.owners

    def _possible_owners(self, stay: Stay, namesakes: Mapping[PersonId, float]) -> set[PersonId]:
        first, last = stay.versions[0], stay.versions[-1]
        addressed = {
            person
            for person in namesakes
            if any(first <= version <= last for version in self._addressed.get(person, ()))
        }
        existing = {person for person, at in namesakes.items() if stay.left_at is None or at <= stay.left_at}
        return addressed or existing or set(namesakes)


def _continues(stay: Stay, stored: StoredEvent) -> bool:
    if stored.is_a(Named):
        return stay.owners == {stored.event["person"]} if stay.owners else stay.left_at is None
    # A seat that is kept for someone who left keeps their name as well.
    return bool(stay.owners) or stay.left_at is None or stored.is_a(StoodIn, Returned)

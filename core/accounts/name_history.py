"""Works out which person each event in a room's history belongs to.

Events carry names, and a name passes to a namesake once its owner has left. A `Named` event says who has it
from then on. History stored in format 1 has no such events, so there the owner is inferred.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import msgspec
from msgspec import Struct

from core.engine import Audience, Event
from core.rooms.model.events import ROOM_EVENTS, Left, Named, Removed, Returned, StoodIn, Typed
from core.rooms.model.room import PersonId
from core.storage.erasure import ErasureStore, Visitor


class StoredEvent(Struct):
    """An event as plain values, so that a history is readable here even if its game is not."""

    event: dict[str, Any]
    audience: Audience

    def is_a(self, *kinds: type[Event]) -> bool:
        return any(self.event.get("type") == kind.__struct_config__.tag for kind in kinds)

    @property
    def name(self) -> str | None:
        """The name of the person that a room's event is about. A game's events name only seats."""
        return self.event.get("name") if self.event.get("type") in _ROOM_TYPES else None


_ROOM_TYPES = {kind.__struct_config__.tag for kind in ROOM_EVENTS}
_decode = msgspec.json.Decoder(list[StoredEvent]).decode


def decode_events(events: bytes) -> list[StoredEvent] | None:
    """Returns None if the events are damaged."""
    try:
        return _decode(events)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


@dataclass(eq=False)
class NamePeriod:
    """A stretch of a room's history in which one person had a name."""

    name: str
    owners: set[PersonId] = field(default_factory=set)
    """One person or, where format 1 does not tell namesakes apart, everyone it may have been."""
    versions: list[int] = field(default_factory=list)
    """The versions with an event that bears the name."""
    bounds: set[int] = field(default_factory=set)
    """The versions that say whose the period is or where it ends."""
    left_at: float | None = None
    texts: set[str] = field(default_factory=set)
    """What they typed into a game's moves."""
    typing_events: list[dict[str, Any]] = field(default_factory=list)
    """The events of those moves."""


class NameHistory:
    """Every period of every name in one room."""

    def __init__(self, visitors: Sequence[Visitor]) -> None:
        self.damaged: dict[int, bytes] = {}
        """The events that cannot be decoded, by version."""
        self._last_version = 0
        self._by_name: dict[str, list[NamePeriod]] = defaultdict(list)
        self._signed_in: dict[str, dict[PersonId, float]] = defaultdict(dict)
        """For each name, everyone who has had it, and when they first signed in."""
        for each in visitors:
            self._signed_in[each.name][each.person] = each.created_at
        self._present = {each.name: each.person for each in visitors if each.present}
        names_had = Counter(each.person for each in visitors if each.name)
        self._addressed: dict[PersonId | None, list[int]] = {
            each.person: []
            for each in visitors
            if names_had[each.person] == 1 and len(self._signed_in[each.name]) > 1
        }
        """For namesakes who had no other name: the versions with an event that was addressed to them."""

    @classmethod
    async def read(cls, store: ErasureStore, code: str) -> Self:
        history = cls(await store.visitors_of(code))
        async for version, at, events in store.history(code):
            history._add_version(version, at, events)
        for name in history._by_name:
            history._infer_owners(name)
        return history

    def __iter__(self) -> Iterator[NamePeriod]:
        return (period for periods in self._by_name.values() for period in periods)

    def had_name(self, person: PersonId, name: str | None, version: int) -> bool:
        """Tells whether the person had this name at this version."""
        if name is None or version > self._last_version:
            return False
        if not (periods := self._by_name.get(name)):
            return person in self._signed_in.get(name, ())
        begun = bisect_right(periods, version, key=lambda period: period.versions[0])
        return person in periods[max(0, begun - 1)].owners

    def _add_version(self, version: int, at: float, events: bytes) -> None:
        self._last_version = version
        if (stored := decode_events(events)) is None:
            self.damaged[version] = events
            return
        for each in stored:
            for person in self._addressed.keys() & each.audience.listed:
                self._addressed[person].append(version)
            if not (name := each.name):
                continue
            period = self._period_for(name, each)
            period.versions.append(version)
            if each.is_a(Named):
                period.owners = {each.event["person"]}
                period.bounds.add(version)
            elif each.is_a(Left, Removed):
                period.left_at = at
                period.bounds.add(version)
            elif each.is_a(Returned):
                period.left_at = None
            elif each.is_a(Typed):
                period.texts.update(each.event["texts"])
                period.typing_events += [other.event for other in stored]

    def _period_for(self, name: str, stored: StoredEvent) -> NamePeriod:
        periods = self._by_name[name]
        if not (periods and _continues(periods[-1], stored)):
            periods.append(NamePeriod(name))
        return periods[-1]

    def _infer_owners(self, name: str) -> None:
        periods, namesakes = self._by_name[name], self._signed_in[name]
        if name in self._present and not periods[-1].owners and periods[-1].left_at is None:
            periods[-1].owners = {self._present[name]}
        for period in periods:
            period.owners = period.owners or self._possible_owners(period, namesakes)
        # Each namesake had a period. If there are no more ambiguous periods than namesakes who still lack
        # one, those periods must be theirs.
        ambiguous = [period for period in periods if len(period.owners) > 1]
        unplaced = set(namesakes).difference(
            *(period.owners for period in periods if len(period.owners) == 1)
        )
        if len(ambiguous) <= len(unplaced):
            for period in ambiguous:
                period.owners = period.owners & unplaced or period.owners

    def _possible_owners(self, period: NamePeriod, namesakes: Mapping[PersonId, float]) -> set[PersonId]:
        """Prefers those who were sent a secret during the period, and then those who existed by its end."""
        first, last = period.versions[0], period.versions[-1]
        addressed = {
            person
            for person in namesakes
            if any(first <= version <= last for version in self._addressed.get(person, ()))
        }
        existing = {
            person for person, at in namesakes.items() if period.left_at is None or at <= period.left_at
        }
        return addressed or existing or set(namesakes)


def _continues(period: NamePeriod, stored: StoredEvent) -> bool:
    if stored.is_a(Named):
        return period.owners == {stored.event["person"]} if period.owners else period.left_at is None
    # A seat that is kept for someone who left keeps their name as well.
    return bool(period.owners) or period.left_at is None or stored.is_a(StoodIn, Returned)

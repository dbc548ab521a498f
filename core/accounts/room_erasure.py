"""Erases one person's name and words from one room's snapshot and history."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

import msgspec

from core.accounts.name_history import NameHistory, NamePeriod, StoredEvent, decode_events
from core.engine import Told, only
from core.engine.errors import NotFound, NotSaved
from core.engine.redaction import Quote, Redaction, quotes_in
from core.games import GAMES
from core.rooms.model.change import Change
from core.rooms.model.events import Erased, Named
from core.rooms.model.room import PersonId
from core.rooms.rules import membership
from core.rooms.runtime.live_room import Work
from core.rooms.runtime.serialization import UNREADABLE
from core.rooms.runtime.service import Rooms
from core.storage.erasure import ErasureStore

log = logging.getLogger(__name__)


@dataclass
class RoomErasure:
    """The public methods are the steps, in the order in which they must be called."""

    rooms: Rooms
    store: ErasureStore
    person: PersonId
    code: str
    names: set[str] = field(default_factory=set)
    """The names that the person had here. An onlooker's is empty, and someone who never came has none."""
    texts: set[str] = field(default_factory=set)
    """What the person typed into a game, here or in an earlier room of the same group."""
    scope: str | None = None
    _readable: bool = True
    _blanks: Mapping[str, str] = field(default_factory=dict)
    _history: NameHistory = field(init=False)

    async def leave(self) -> None:
        await self._change(self._leave)

    async def read_history(self) -> None:
        game = await self.store.game_of(self.code)
        self._blanks = GAMES[game].typed if game in GAMES else {}
        self._history = await NameHistory.read(self.store, self.code)
        self.texts.update(text for period in self._own_periods() for text in period.texts)

    async def erase_from_snapshot(self) -> None:
        await self._change(partial(self._redact_room, redaction=self._redaction()))
        if not self._readable:
            log.warning(
                "Room %s cannot be read, so a forgotten person's words are overwritten in it", self.code
            )
            await self._overwrite_snapshot()

    async def erase_from_history(self) -> None:
        redaction, own = self._redaction(), self._own_periods()
        versions = {version for period in own for version in period.versions}
        versions.update(await self._versions_quoting(redaction), self._damaged_versions())
        # A retry needs the versions that bound a period to tell whose the others are, so those go last.
        bounds = {version for period in own for version in period.bounds}
        order = sorted(versions, key=lambda version: (version in bounds, -version))
        await self.store.rewrite_history(self.code, order, partial(self._rewrite, redaction))
        if versions or self.names:
            await self._change(lambda change: change.tell(Erased()))

    async def _change(self, work: Work) -> None:
        try:
            self.scope = (await self.rooms.change(self.code, work)).scope
        except NotFound:
            pass  # The room has expired meanwhile.
        except NotSaved as refusal:
            if refusal.code not in UNREADABLE:
                raise
            self._readable = False

    def _leave(self, change: Change) -> None:
        member = change.room.members.get(self.person)
        if member:
            change.tell(Named(member.name, self.person), only())
        membership.forget(change, self.person)
        # Nobody hears the events that bear their name, since a message in Telegram could not be erased.
        change.told = [
            Told(told.event, only()) if member and getattr(told.event, "name", None) == member.name else told
            for told in change.told
        ]

    def _own_periods(self) -> list[NamePeriod]:
        return [period for period in self._history if self.person in period.owners]

    def _redaction(self) -> Redaction:
        """Blanks the person's texts, except where only someone else can have typed the same text."""
        others = [period for period in self._history if self.person not in period.owners]
        own = self._quotes(self._own_periods())
        return Redaction(self.texts, self._blanks, [each for each in self._quotes(others) if each not in own])

    def _quotes(self, periods: list[NamePeriod]) -> list[Quote]:
        """Returns the quotes of `texts` that were typed during these periods."""
        return [
            quote
            for period in periods
            if (typed := period.texts & self.texts)
            for text, quote in quotes_in(period.typing_events, self._blanks)
            if text in typed
        ]

    def _redact_room(self, change: Change, redaction: Redaction) -> bool:
        room, history = change.room, self._history
        chat = tuple(line for line in room.chat if not history.had_name(self.person, line.name, line.version))
        change.set(chat=chat, carried=redaction.applied_to(room.carried))
        if quoted := redaction.changes(state := msgspec.to_builtins(room.state)):
            change.set(state=msgspec.convert(redaction.applied_to(state), room.game.state_type))
        return quoted or chat != room.chat or redaction.changes(room.carried)

    async def _overwrite_snapshot(self) -> None:
        """Replaces each text with question marks of the same length, which keeps the encoding intact."""
        texts = self.names | self.texts
        async for version, _, events in self.store.history(self.code):
            theirs = (each for each in decode_events(events) or () if self._is_theirs(each, version))
            texts.update(each.event.get("text", "") for each in theirs)

        def overwrite(snapshot: bytes) -> bytes:
            for text in texts:
                filler = "?" * len(text.encode())
                snapshot = snapshot.replace(msgspec.msgpack.encode(text), msgspec.msgpack.encode(filler))
            return snapshot

        await self.store.rewrite_snapshot(self.code, self.person, overwrite)

    async def _versions_quoting(self, redaction: Redaction) -> list[int]:
        if not self.texts:
            return []
        return [
            version
            async for version, _, events in self.store.history(self.code)
            if redaction.changes([each.event for each in decode_events(events) or ()])
        ]

    def _damaged_versions(self) -> list[int]:
        """Returns the versions that cannot be decoded and whose bytes hold a name or a text of theirs."""
        texts = [msgspec.json.encode(text) for text in self.names | self.texts if text]
        damaged = self._history.damaged
        return [version for version, raw in damaged.items() if any(each in raw for each in texts)]

    def _rewrite(self, redaction: Redaction, version: int, events: bytes) -> bytes:
        """Drops the person's own events and redacts the rest. A damaged version loses all its events."""
        others = [each for each in decode_events(events) or () if not self._is_theirs(each, version)]
        for each in others:
            each.event = redaction.applied_to(each.event)
        return msgspec.json.encode(others)

    def _is_theirs(self, stored: StoredEvent, version: int) -> bool:
        return self._history.had_name(self.person, stored.name, version)

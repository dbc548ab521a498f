"""Tracks who is looking at a room's page, so that the bot need not notify them."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count

import msgspec
from cachetools import TTLCache

from core.engine.errors import NotSaved
from core.rooms.model.room import PersonId
from core.storage.peers import Peers

Viewer = tuple[str, PersonId]
"""A room's code and a person."""

TOPIC = "presence"
BEAT_SECONDS = 1.0
BEATS_A_RENEWAL = 5
"""Each beat publishes who came and went. Once in so many beats, it lists everyone who is looking."""
LAPSE_SECONDS = 12.0
"""How long a page counts as looked at after it last said so. It says so every five seconds."""
MOST_ELSEWHERE = 100_000


class Presence:
    """Who has a room's page open in front of them, on any of their devices and any server."""

    def __init__(self, beat_seconds: float = BEAT_SECONDS) -> None:
        self._beat_seconds = beat_seconds
        self.lapse_seconds = LAPSE_SECONDS
        self._pages: Counter[Viewer] = Counter()
        # Entries expire, since the server that reported them may have died.
        self._elsewhere: TTLCache[Viewer, None] = TTLCache(MOST_ELSEWHERE, 2 * BEATS_A_RENEWAL * beat_seconds)
        self.on_look_away: list[Callable[[str, PersonId], None]] = []

    def is_looking(self, code: str, person: PersonId) -> bool:
        return (code, person) in self._pages or (code, person) in self._elsewhere

    @contextmanager
    def looking(self, code: str, person: PersonId) -> Iterator[None]:
        self._pages[code, person] += 1
        try:
            yield
        finally:
            self._pages[code, person] -= 1
            if not self._pages[code, person]:
                del self._pages[code, person]
                self._looked_away((code, person))

    async def share(self, peers: Peers) -> None:
        """Tells the other servers who has come and gone, and hears from them, until it is cancelled."""
        published: set[Viewer] = set()
        with peers.listening(TOPIC, self._hear):
            for beat in count():
                self._forget_lapsed()
                here = set(self._pages)
                update = here - published if beat % BEATS_A_RENEWAL else here, published - here
                if any(update):
                    with suppress(NotSaved):
                        await peers.publish(TOPIC, msgspec.json.encode(update).decode())
                        published = here
                await asyncio.sleep(self._beat_seconds)

    def _hear(self, update: str) -> None:
        came, gone = msgspec.json.decode(update, type=tuple[list[Viewer], list[Viewer]])
        self._forget_lapsed()
        self._elsewhere.update(dict.fromkeys(came))
        for viewer in gone:
            self._looked_away(viewer)

    def _forget_lapsed(self) -> None:
        for viewer, _ in self._elsewhere.expire():
            self._looked_away(viewer)

    def _looked_away(self, viewer: Viewer) -> None:
        self._elsewhere.pop(viewer, None)
        for listener in self.on_look_away:
            listener(*viewer)

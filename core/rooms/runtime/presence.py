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

Look = tuple[str, PersonId]

TOPIC = "presence"
BEAT_SECONDS = 1.0
BEATS_A_RENEWAL = 5
LAPSE_SECONDS = 12.0
"""How long a page counts as looked at after it last said so. It says so every five seconds."""
MOST_HEARD_OF = 100_000


class Presence:
    """Who has a room's page open in front of them, on any of their devices and any server."""

    def __init__(self) -> None:
        self.lapse_seconds = LAPSE_SECONDS
        self._pages: Counter[Look] = Counter()
        # Word from a server that has died lapses.
        self._heard_of: TTLCache[Look, None] = TTLCache(MOST_HEARD_OF, 2 * BEATS_A_RENEWAL * BEAT_SECONDS)
        self.on_look_away: list[Callable[[str, PersonId], None]] = []

    def is_looking(self, code: str, person: PersonId) -> bool:
        return (code, person) in self._pages or (code, person) in self._heard_of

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
        told: set[Look] = set()
        with peers.listening(TOPIC, self._hear):
            for beat in count():
                self._forget_lapsed()
                here = set(self._pages)
                news = here - told if beat % BEATS_A_RENEWAL else here, told - here
                if any(news):
                    with suppress(NotSaved):
                        await peers.publish(TOPIC, msgspec.json.encode(news).decode())
                        told = here
                await asyncio.sleep(BEAT_SECONDS)

    def _hear(self, news: str) -> None:
        came, gone = msgspec.json.decode(news, type=tuple[list[Look], list[Look]])
        self._forget_lapsed()
        self._heard_of.update(dict.fromkeys(came))
        for look in gone:
            self._looked_away(look)

    def _forget_lapsed(self) -> None:
        for look, _ in self._heard_of.expire():
            self._looked_away(look)

    def _looked_away(self, look: Look) -> None:
        self._heard_of.pop(look, None)
        for listener in self.on_look_away:
            listener(*look)

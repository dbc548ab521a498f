from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.rooms.room import PersonId


class Presence:
    """Who has a room's page open in front of them, on any of their devices."""

    def __init__(self) -> None:
        self._pages: Counter[tuple[str, PersonId]] = Counter()
        self.on_look_away: list[Callable[[str, PersonId], None]] = []

    def is_looking(self, code: str, person: PersonId) -> bool:
        return (code, person) in self._pages

    @contextmanager
    def looking(self, code: str, person: PersonId) -> Iterator[None]:
        self._pages[code, person] += 1
        try:
            yield
        finally:
            self._pages[code, person] -= 1
            if not self._pages[code, person]:
                del self._pages[code, person]
                for listener in self.on_look_away:
                    listener(code, person)

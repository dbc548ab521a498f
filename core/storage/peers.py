"""Messages and leadership among the servers that share a database."""

import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection

log = logging.getLogger(__name__)

Listener = Callable[[str], None]


class Peers:
    """The single server that SQLite allows. `PostgresPeers` overrides this for several."""

    alone = True
    """Whether no other server can ever change the data."""

    def __init__(self) -> None:
        self.first = True
        """Whether no server was running when this one started."""
        self.leading = True
        self._listeners: dict[str, list[Listener]] = {}

    async def open(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def lead(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Runs `work` on one server at a time, cancelling it if the lead is lost."""
        await work()

    async def publish(self, topic: str, message: str) -> None:
        """Sends a message to the listeners of every server, including this one. Order is kept."""
        self._deliver(topic, message)

    def publish_on_commit(self, connection: Connection, topic: str, message: str) -> None:
        """Sends a message that only other servers need, when the connection's transaction commits."""

    @contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        self._listeners.setdefault(topic, []).append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)

    def _deliver(self, topic: str, message: str) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            try:
                listener(message)
            except Exception:
                log.exception("A listener to %s failed", topic)

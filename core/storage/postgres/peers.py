"""Several servers on one PostgreSQL: messages go by NOTIFY, and the lead is an advisory lock.

A lock lasts as long as its connection, so a killed server gives the lead up at once, and a frozen or
unreachable one when PostgreSQL drops its idle session. The leader therefore holds a lease, which each
answered query renews and which ends before that session can be dropped.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Protocol

import psycopg
from sqlalchemy import Connection, Engine
from sqlmodel import func, select

from core.storage.peers import Peers
from core.storage.postgres.backend import NETWORK_TIMEOUTS

log = logging.getLogger(__name__)

CHANNEL = "nottingham"
RUNNING_LOCK, LEADING_LOCK = 1, 2
PULSE_SECONDS = 1
LEASE_PULSES = 5
IDLE_SESSION_PULSES = 7
PIECE = 1900
"""Characters in one NOTIFY, which holds 8,000 bytes. A transaction's pieces arrive together."""


class SharedDatabase(Protocol):
    """What the peers need of a `Database`."""

    @property
    def engine(self) -> Engine: ...

    async def write_without_session(self, work: Callable[[Connection], None]) -> None: ...


class PostgresPeers(Peers):
    alone = False

    def __init__(self, database: SharedDatabase, pulse_seconds: float = PULSE_SECONDS) -> None:
        super().__init__()
        self.leading = False
        self._database = database
        self._pulse = pulse_seconds
        self._lease: asyncio.TimerHandle | None = None
        self._lead_changed = asyncio.Event()
        self._pieces: list[str] = []
        self._sent = 0

    async def open(self) -> None:
        connection = await self._connect()
        self._task = asyncio.create_task(self._stay_connected(connection))

    async def close(self) -> None:
        self._lead_until(None)
        self._task.cancel()
        await asyncio.wait([self._task])

    async def lead(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            await self._until_leading(True)
            async with asyncio.TaskGroup() as group:
                working = group.create_task(work())
                await self._until_leading(False)
                working.cancel()

    async def publish(self, topic: str, message: str) -> None:
        await self._database.write_without_session(
            lambda connection: self.publish_on_commit(connection, topic, message)
        )

    def publish_on_commit(self, connection: Connection, topic: str, message: str) -> None:
        # Pieces are numbered, since PostgreSQL merges equal notifications. Only the last names the topic.
        for start in range(0, len(message) or 1, PIECE):
            self._sent += 1
            last = start + PIECE >= len(message)
            piece = f"{self._sent} {topic if last else ''} {message[start : start + PIECE]}"
            connection.execute(select(func.pg_notify(CHANNEL, piece)))

    async def _connect(self) -> psycopg.AsyncConnection:
        url = self._database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
        connection = await psycopg.AsyncConnection.connect(url, autocommit=True, **NETWORK_TIMEOUTS)  # type: ignore[arg-type]
        idle_ms = round(IDLE_SESSION_PULSES * self._pulse * 1000)
        try:
            async with asyncio.timeout(NETWORK_TIMEOUTS["connect_timeout"]):
                await connection.execute(f"SET idle_session_timeout = {idle_ms}; LISTEN {CHANNEL}")
                # Every server holds this lock shared, so the exclusive lock succeeds only if none is running.
                cursor = await connection.execute(
                    "SELECT pg_try_advisory_xact_lock(%(lock)s), pg_advisory_lock_shared(%(lock)s)",
                    {"lock": RUNNING_LOCK},
                )
        except BaseException:
            await connection.close()
            raise
        self.first = await cursor.fetchone() == (True, "")
        return connection

    async def _stay_connected(self, connection: psycopg.AsyncConnection) -> None:
        while True:
            try:
                await self._listen(connection)
            except (psycopg.Error, TimeoutError):
                log.warning("PostgreSQL is away; this server will keep trying to reach it")
            finally:
                self._lead_until(None)
                await connection.close()
            while connection.closed:
                await asyncio.sleep(self._pulse)
                with suppress(psycopg.Error, TimeoutError):
                    connection = await self._connect()

    async def _listen(self, connection: psycopg.AsyncConnection) -> None:
        self._pieces.clear()
        while True:
            # The lease counts from before the query, since the session cannot have been idle any earlier.
            lease_end = asyncio.get_running_loop().time() + LEASE_PULSES * self._pulse
            async with asyncio.timeout_at(lease_end):
                cursor = await connection.execute("SELECT pg_try_advisory_lock(%s)", (LEADING_LOCK,))
            self._lead_until(lease_end if await cursor.fetchone() == (True,) else None)
            async for notice in connection.notifies(timeout=self._pulse):
                _, topic, piece = notice.payload.split(" ", 2)
                self._pieces.append(piece)
                if topic:
                    message, self._pieces = "".join(self._pieces), []
                    self._deliver(topic, message)

    def _lead_until(self, lease_end: float | None) -> None:
        """A timer ends the lease, because psycopg takes up to ten seconds to give up a query."""
        loop = asyncio.get_running_loop()
        if self._lease:
            self._lease.cancel()
        self.leading = lease_end is not None and lease_end > loop.time()
        self._lease = None if lease_end is None else loop.call_at(lease_end, self._lead_until, None)
        self._lead_changed.set()

    async def _until_leading(self, leading: bool) -> None:
        while self.leading != leading:
            self._lead_changed.clear()
            await self._lead_changed.wait()

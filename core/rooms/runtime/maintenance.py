"""A server's periodic tasks: following other servers, freeing memory, and deleting what has expired."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from core.engine.errors import Refusal
from core.rooms.runtime.scheduler import GRACE_SECONDS
from core.rooms.runtime.service import Rooms
from core.storage import expiry
from core.storage.journal import CHANGED
from core.storage.telegram.subscriptions import StoredSubscription

log = logging.getLogger(__name__)

POLL_SECONDS = 2
UNLOAD_SECONDS = 5 * 60
EXPIRE_SECONDS = 60 * 60


async def run_maintenance(rooms: Rooms) -> None:
    """Runs the periodic tasks until it is cancelled."""
    async with asyncio.TaskGroup() as tasks:

        def on_notification(payload: str) -> None:
            for item in payload.split():
                code, _, version = item.partition(":")
                tasks.create_task(_hear_of(rooms, code, int(version)))

        tasks.create_task(_every(UNLOAD_SECONDS, partial(unload, rooms)))
        tasks.create_task(_every(EXPIRE_SECONDS, partial(expire, rooms)))
        if not rooms.peers.alone:
            tasks.create_task(rooms.presence.share(rooms.peers))
            with rooms.peers.listening(CHANGED, on_notification):
                await _every(POLL_SECONDS, partial(poll, rooms))


async def poll(rooms: Rooms) -> None:
    """Catches up on notifications that were lost, and on the timers of a server that has died."""
    now = rooms.now()
    for code, version in await rooms.journal.versions(
        list(rooms.live), changed_since=now - 30 * POLL_SECONDS
    ):
        await _hear_of(rooms, code, version)
    if rooms.peers.leading:
        for code in await rooms.journal.due(before=now - GRACE_SECONDS):
            if code not in rooms.live and code not in rooms.scheduler.timers:
                await rooms.wake(code)


async def unload(rooms: Rooms) -> None:
    rooms.registry.unload(unused_since=rooms.now() - UNLOAD_SECONDS)


async def expire(rooms: Rooms) -> None:
    if not rooms.peers.leading:
        return
    await rooms.uptime.refresh()
    await expiry.delete_expired(rooms.database, rooms.now(), partial(_room_deleted, rooms))


def _room_deleted(rooms: Rooms, code: str, lobby_subscriptions: list[StoredSubscription]) -> None:
    rooms.live.pop(code, None)
    for subscription in lobby_subscriptions:
        for listener in rooms.on_lobby_expired:
            listener(subscription)


async def _hear_of(rooms: Rooms, code: str, version: int) -> None:
    with _logging_failures():
        await rooms.hear_of(code, version)


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        with _logging_failures():
            await task()


@contextmanager
def _logging_failures() -> Iterator[None]:
    """Keeps a failure from ending the task group that all the periodic tasks share."""
    try:
        yield
    except Refusal:
        pass  # Its cause has been logged, and the next round tries again.
    except Exception:
        log.exception("A maintenance task failed")

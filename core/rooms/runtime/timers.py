"""Timers on the event loop, at most one for each room."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

SAME_MOMENT_SECONDS = 0.001


class RoomTimers:
    """Calls `on_due` with a room's code when that room's timer fires."""

    def __init__(self, on_due: Callable[[str], Coroutine[Any, Any, None]], now: Callable[[], float]) -> None:
        self._on_due = on_due
        self._now = now
        self._handles: dict[str, asyncio.TimerHandle] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, code: str, at: float | None) -> None:
        """Sets a timer, unless an earlier one is set. Waking early costs less than a timer for every move."""
        if at is None or self._closed:
            return
        # Times are compared on the event loop's clock, which is monotonic.
        loop = asyncio.get_running_loop()
        when = loop.time() + at - self._now()
        if handle := self._handles.get(code):
            if handle.when() <= when + SAME_MOMENT_SECONDS:
                return
            handle.cancel()
        self._handles[code] = loop.call_at(when, self._fire, code)

    def __contains__(self, code: str) -> bool:
        return code in self._handles

    def any_within(self, seconds: float) -> bool:
        horizon = asyncio.get_running_loop().time() + seconds
        return any(handle.when() < horizon for handle in self._handles.values())

    async def close(self) -> None:
        self._closed = True
        for handle in self._handles.values():
            handle.cancel()
        await asyncio.gather(*self._running)

    def _fire(self, code: str) -> None:
        del self._handles[code]
        task = asyncio.create_task(self._on_due(code))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

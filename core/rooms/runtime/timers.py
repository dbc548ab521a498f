import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

SAME_MOMENT_SECONDS = 0.001


class RoomTimers:
    """At most one alarm for each room."""

    def __init__(self, ring: Callable[[str], Coroutine[Any, Any, None]], now: Callable[[], float]) -> None:
        self._ring = ring
        self._now = now
        self._set: dict[str, asyncio.TimerHandle] = {}
        self._ringing: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, code: str, at: float | None) -> None:
        """An earlier alarm stands: waking early costs less than setting a timer for every move."""
        if at is None or self._closed:
            return
        # RoomTimers are compared on the event loop's clock, which nobody can set.
        loop = asyncio.get_running_loop()
        when = loop.time() + at - self._now()
        if standing := self._set.get(code):
            if standing.when() <= when + SAME_MOMENT_SECONDS:
                return
            standing.cancel()
        self._set[code] = loop.call_at(when, self._fire, code)

    def __contains__(self, code: str) -> bool:
        return code in self._set

    def any_within(self, seconds: float) -> bool:
        horizon = asyncio.get_running_loop().time() + seconds
        return any(handle.when() < horizon for handle in self._set.values())

    async def close(self) -> None:
        self._closed = True
        for handle in self._set.values():
            handle.cancel()
        await asyncio.gather(*self._ringing)

    def _fire(self, code: str) -> None:
        del self._set[code]
        task = asyncio.create_task(self._ring(code))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

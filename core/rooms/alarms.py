import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


class Alarms:
    """At most one alarm for each room."""

    def __init__(self, ring: Callable[[str], Coroutine[Any, Any, None]], now: Callable[[], float]) -> None:
        self._ring = ring
        self._now = now
        self._set: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._ringing: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, code: str, at: float | None) -> None:
        """An earlier alarm stands: waking early costs less than setting a timer for every move."""
        if at is None or self._closed:
            return
        if code in self._set:
            earlier, handle = self._set[code]
            if earlier <= at:
                return
            handle.cancel()
        self._set[code] = at, asyncio.get_running_loop().call_later(at - self._now(), self._fire, code)

    async def close(self) -> None:
        self._closed = True
        for _, handle in self._set.values():
            handle.cancel()
        await asyncio.gather(*self._ringing)

    def _fire(self, code: str) -> None:
        del self._set[code]
        task = asyncio.create_task(self._ring(code))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

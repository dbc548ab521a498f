"""Waiting for a condition."""

import asyncio
from contextlib import suppress

PATIENCE = 15  # seconds
RECHECK = 0.05  # seconds; a condition may depend on things that send no signal


class Signal:
    def __init__(self):
        self._event = asyncio.Event()

    def fire(self):
        self._event.set()
        self._event = asyncio.Event()

    async def wait(self, seconds):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()

    async def until(self, condition, explain, within):
        """The condition's first true value, or a failure worded by `explain()`."""
        __tracebackhide__ = True
        now = asyncio.get_running_loop().time
        deadline = now() + within
        while not (value := condition()):
            if now() >= deadline:
                raise AssertionError(f"Waited {within} s for {explain()}")
            await self.wait(RECHECK)
        return value


def name_of(condition):
    code = getattr(condition, "__code__", None)
    return f"the condition at {code.co_filename}:{code.co_firstlineno}" if code else repr(condition)

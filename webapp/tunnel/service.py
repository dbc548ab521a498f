"""Keeps a quick tunnel open, and the server's public address in step with it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import aiohttp

from webapp.http.addresses import Addresses
from webapp.tunnel import cloudflared
from webapp.tunnel.cloudflared import Output

log = logging.getLogger(__name__)

_IF_BLOCKED = "If Cloudflare is blocked here, use another tunnel and give its address as PUBLIC_URL."


@dataclass(frozen=True, kw_only=True)
class TunnelTiming:
    """All of these are seconds."""

    poll: float = 0.2
    """How often the output is looked at."""
    check: float = 2
    """How often `cloudflared` is asked whether it is connected."""
    starting: float = 60
    """How long Cloudflare may take to give an address."""
    connecting: float = 10
    """How long to wait for the output to report a connection, before asking."""
    dns: float = 6
    """How long a new name takes to resolve. A lookup before that is cached as missing for half an hour."""
    patience: float = 60
    """How long a new or deleted tunnel may go without a connection before it is replaced."""
    reconnecting: float = 15 * 60
    """The same for one that has worked. A new address would sign out every guest in a browser."""
    first_pause: float = 1
    longest_pause: float = 120

    def patience_for(self, output: Output, published: bool) -> float:
        return self.reconnecting if published and not output.deleted else self.patience


DEFAULT_TIMING = TunnelTiming()


class _Lost(Exception):
    """The tunnel has to be replaced. The message is a sentence for the log."""


class Tunnel:
    def __init__(
        self, program: str, origin: str, addresses: Addresses, timing: TunnelTiming = DEFAULT_TIMING
    ) -> None:
        self._program = program
        self._origin = origin
        self._addresses = addresses
        self._timing = timing
        self._now = asyncio.get_running_loop().time

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_open())
        try:
            yield
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def _keep_open(self) -> None:
        """Pauses longer after each short-lived tunnel, since Cloudflare refuses repeated starts."""
        pause = self._timing.first_pause
        while True:
            began = self._now()
            try:
                async with cloudflared.running(self._program, self._origin) as output:
                    await self._watch(output)
            except (_Lost, OSError) as cause:
                if self._addresses.public and self._now() - began > self._timing.patience:
                    pause = self._timing.first_pause
                self._addresses.set_public(None)
                log.warning("%s Another tunnel starts in %g s, and games go on.", cause, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, self._timing.longest_pause)

    async def _watch(self, output: Output) -> None:
        """Publishes the tunnel's address once it works, and raises `_Lost` when it no longer does."""
        timing = self._timing
        await self._wait(output, timing.starting, lambda: output.address is not None)
        if output.address is None:
            raise _Lost(f"Cloudflare gave the tunnel no address. {_IF_BLOCKED}")
        await self._wait(output, timing.connecting, lambda: output.connected)
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(timing.patience)) as http:
            await self._until_connected(output, http)
            await self._wait(output, timing.dns)
            self._addresses.set_public(output.address)
            while True:
                await self._wait(output, timing.check)
                await self._until_connected(output, http)

    async def _until_connected(self, output: Output, http: aiohttp.ClientSession) -> None:
        began = self._now()
        while await _is_disconnected(output, http):
            if self._now() - began >= self._timing.patience_for(output, bool(self._addresses.public)):
                raise _Lost(f"The tunnel cannot connect to Cloudflare. {_IF_BLOCKED}")
            await self._wait(output, self._timing.check)

    async def _wait(self, output: Output, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        end = self._now() + seconds
        while not output.ended:
            if until() or self._now() >= end:
                return
            await asyncio.sleep(self._timing.poll)
        if output.rate_limited:
            raise _Lost("Cloudflare refuses a new tunnel for now, after too many from this network.")
        if self._addresses.public:
            raise _Lost("The tunnel has closed.")
        raise _Lost(f"cloudflared stopped before it had a tunnel: check the network. {_IF_BLOCKED}")


async def _is_disconnected(output: Output, http: aiohttp.ClientSession) -> bool:
    """Asks `cloudflared` itself, since its process can outlive its tunnel."""
    if output.readiness_url is None:
        return False
    try:
        async with http.get(output.readiness_url) as response:
            return not response.ok
    except TimeoutError:
        return True
    except aiohttp.ClientError:
        # The process is ending, which its output will show.
        return False

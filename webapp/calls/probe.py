"""Tests a relay or a STUN server as a browser would. A probe returns the fault and how to fix it, or None."""

import asyncio
import ssl
import time
from contextlib import AsyncExitStack, closing, suppress
from typing import Any

from aioice import stun, turn
from pydantic import SecretStr

from webapp.calls.relay import credentials
from webapp.config.ice_addresses import IceAddress
from webapp.http.certificates import trusted_certificates

_SILENT = "does not answer. Start coturn, and open its port in the firewall for UDP and TCP."
_BLOCKED = (
    "does not carry a packet between two callers. Start it with deploy/turnserver.sh, which sets external-ip "
    "behind NAT, and check the addresses in its first line. Open ports 49152 to 65535 for UDP."
)


class _Receiver(asyncio.DatagramProtocol):
    def __init__(self) -> None:
        self.received, self.closed = asyncio.Event(), asyncio.Event()
        self.error: Exception | None = None

    def datagram_received(self, data: bytes, addr: Any) -> None:
        self.received.set()

    def error_received(self, exc: Exception) -> None:
        self.error = exc

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    async def send_until_received(self, *datagrams: tuple[Any, bytes, Any]) -> None:
        """Sends again and again, since any one datagram may be lost."""
        while not self.received.is_set():
            if self.error:
                raise self.error
            for transport, data, address in datagrams:
                transport.sendto(data, address)
            await asyncio.sleep(0.1)


async def relay_fault(address: IceAddress, secret: SecretStr, seconds: float) -> str | None:
    """Plays both ends of a call, since a relay may take credentials and still relay nothing."""
    name, password = credentials(secret, "doctor", time.time())
    ends: list[tuple[turn.TurnTransport, _Receiver]] = []
    try:
        async with asyncio.timeout(seconds), AsyncExitStack() as exits:
            for _ in range(2):
                transport, receiver = await turn.create_turn_endpoint(
                    _Receiver,
                    _server(address),
                    name,
                    password,
                    ssl=address.scheme == "turns" and trusted_certificates(),
                    transport=address.transport,
                )
                ends.append((transport, receiver))
                exits.push_async_callback(_release, transport, receiver)
            (one, receiver), (other, _) = ends
            here, there = one.get_extra_info("sockname"), other.get_extra_info("sockname")
            await receiver.send_until_received((one, b"ping", there), (other, b"ping", here))
    except stun.TransactionFailed as refusal:
        if len(ends) == 2:
            return _BLOCKED
        code = refusal.response.attributes["ERROR-CODE"][0]
        if code == 401:
            return "refuses our credentials. Make TURN_SECRET its static-auth-secret, and check both clocks."
        return f"refuses to relay (error {code}). Compare its configuration with deploy/turnserver.conf."
    except ssl.SSLError:
        return "has no valid certificate. Give coturn one for this name, or write turn: instead of turns:."
    except (stun.TransactionError, OSError):
        return _BLOCKED if len(ends) == 2 else _SILENT
    return None


async def stun_fault(address: IceAddress, seconds: float) -> str | None:
    request = bytes(stun.Message(stun.Method.BINDING, stun.Class.REQUEST))
    try:
        async with asyncio.timeout(seconds):
            loop = asyncio.get_running_loop()
            transport, receiver = await loop.create_datagram_endpoint(_Receiver, remote_addr=_server(address))
            with closing(transport):
                await receiver.send_until_received((transport, request, None))
    except OSError:
        return _SILENT
    return None


async def _release(transport: turn.TurnTransport, receiver: _Receiver) -> None:
    transport.close()
    with suppress(TimeoutError):
        await asyncio.wait_for(receiver.closed.wait(), 1)


def _server(address: IceAddress) -> tuple[str, int]:
    return address.host.strip("[]"), address.port

"""Parses the addresses of STUN and TURN servers, in the various forms in which people write them."""

import re
from typing import NamedTuple

_ICE_ADDRESS = re.compile(
    r"(?:(stun|turns?):(?://)?)?([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?/?(?:\?transport=(udp|tcp))?", re.ASCII
)


class IceAddress(NamedTuple):
    """A STUN or TURN server, and one way of reaching it."""

    scheme: str
    host: str
    port: int
    transport: str

    def __str__(self) -> str:
        query = "" if self.scheme == "stun" else f"?transport={self.transport}"
        return f"{self.scheme}:{self.host}:{self.port}{query}"


def read_ice_addresses(written: str, kind: str) -> list[IceAddress]:
    """Returns an address for each transport. A relay gets both by default, since some networks block UDP."""
    found = _ICE_ADDRESS.fullmatch(written.lower())
    scheme, host, port, transport = found.groups() if found else (None,) * 4
    scheme = scheme or kind
    transports = {"stun": ["udp"], "turn": ["udp", "tcp"], "turns": ["tcp"]}[scheme]
    port = int(port or (5349 if scheme == "turns" else 3478))
    if not (host and scheme.startswith(kind) and 0 < port < 65536 and transport in (None, *transports)):
        raise ValueError(f"write {kind}:HOST:PORT, such as {kind}:play.example.org:3478")
    return [IceAddress(scheme, host, port, each) for each in transports if transport in (None, each)]

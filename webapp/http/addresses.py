"""The addresses at which other people reach this server."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr
from yarl import URL

from webapp.config.settings import Settings

_VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "vir", "vmnet", "vbox", "hyper-v", "tun", "wg")
"""Parts of the names of adapters that lead to containers, virtual machines and VPNs."""


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self.public = settings.public_url
        """`PUBLIC_URL`, or the address of the tunnel while one is open."""
        self.on_change: list[Callable[[str | None], None]] = []
        self.nearby: list[str] = []
        """The addresses for devices on the same network, with the likeliest first."""

    def set_public(self, url: str | None) -> None:
        if url != self.public:
            self.public = url
            for listener in self.on_change:
                listener(url)

    def for_invitations(self, origin: str) -> str:
        """Returns the address that a visitor who came by `origin` can give to friends."""
        return self.public or (self.nearby[0] if self.nearby and is_loopback_url(origin) else origin)


def http_url(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=host, port=port))


def own_url(listen_host: str, port: int) -> str:
    """Returns the server's address for this machine. Windows cannot connect to 0.0.0.0."""
    return http_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listen_host, listen_host), port)


def is_loopback_url(url: str) -> bool:
    with suppress(ValueError):
        host = URL(url).host or ""
        return host == "localhost" or ip_address(host).is_loopback
    return False


def nearby_urls(listen_host: str, port: int, adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    if listen_host != "0.0.0.0":
        url = own_url(listen_host, port)
        return [] if is_loopback_url(url) else [url]
    ranked = []
    for adapter in adapters:
        virtual = any(part in adapter.nice_name.lower() for part in _VIRTUAL_ADAPTERS)
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                like_a_home = str(address).startswith("192.168.")
                ranked.append((virtual, not like_a_home, not address.is_private, address))
    return [http_url(str(address), port) for *_, address in sorted(ranked)]

"""Which address a request comes from, and the limits on each address."""

from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from core.engine.errors import NotFound
from webapp.services import SERVICES


def address_of(request: web.Request) -> str:
    hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
    return client_address(request.remote or "", hops, request.app[SERVICES].settings.proxies)


def client_address(peer: str, hops: Sequence[str], proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """The nearest hop that is not a proxy of ours. Anything further out is the client's own word."""
    nearest = peer
    for hop in (peer, *reversed(hops)):
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        address = getattr(address, "ipv4_mapped", None) or address
        # One home has a whole /64 of IPv6 addresses.
        nearest = str(address if address.version == 4 else ip_network((int(address), 64), strict=False))
        if not any(address in network for network in proxies):
            break
    return nearest


@web.middleware
async def limit_each_address(request: web.Request, handler: Handler) -> web.StreamResponse:
    limits = request.app[SERVICES].rooms.limits
    if not limits.on:
        return await handler(request)
    address = address_of(request)
    limits.requests.spend(address)
    if request.path.endswith("/join"):
        limits.misses.check(address)
    try:
        return await handler(request)
    except NotFound:
        limits.misses.spend(address)
        raise

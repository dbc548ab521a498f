"""Which address a request comes from, and the limits on each address."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from core.engine.errors import Forbidden, NotFound, TooFast
from webapp.http.services import SERVICES

_ADDRESS = web.RequestKey("address", str)
_MISSED = web.RequestKey("missed", bool)


def address_of(request: web.Request) -> str:
    if _ADDRESS not in request:
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        request[_ADDRESS] = client_address(request.remote or "", hops, request.app[SERVICES].settings.proxies)
    return request[_ADDRESS]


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


@contextmanager
def guessing(request: web.Request, open_to_all: bool = True) -> Iterator[None]:
    """Around looking a code up. An address with too many misses is not told which codes are right.

    What is for members only goes on working for them, whatever someone else at their address has tried.
    """
    misses, address = request.app[SERVICES].rooms.limits.misses, address_of(request)
    try:
        if open_to_all:
            misses.check(address)
        yield
    except (NotFound, Forbidden, TooFast) as refusal:
        request[_MISSED] = True
        if isinstance(refusal, NotFound):
            misses.spend(address)
        elif isinstance(refusal, Forbidden):
            misses.check(address)
        raise


@web.middleware
async def limit_each_address(request: web.Request, handler: Handler) -> web.StreamResponse:
    requests, address = request.app[SERVICES].rooms.limits.requests, address_of(request)
    requests.spend(address)
    try:
        with guessing(request, open_to_all=False):
            return await handler(request)
    finally:
        # Wrong codes have a limit of their own, and must not use up the requests of a player at that address.
        if _MISSED in request:
            requests.refund(address)

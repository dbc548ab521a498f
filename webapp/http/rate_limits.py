"""Finds the address that a request comes from, and limits each address's requests and wrong room codes."""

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
    """Returns the nearest hop that is not one of our proxies. The client can forge any further one."""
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
def limit_wrong_codes(request: web.Request, members_only: bool = False) -> Iterator[None]:
    """Counts a wrong room code in the block, and hides from an address with too many which codes are right.

    With `members_only`, the block runs even then, so that members can play whatever a neighbour has tried.
    """
    misses, address = request.app[SERVICES].rooms.limits.misses, address_of(request)
    try:
        if not members_only:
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
        with limit_wrong_codes(request, members_only=True):
            return await handler(request)
    finally:
        # Wrong codes have a limit of their own, and must not use up the requests of a player at that address.
        if _MISSED in request:
            requests.refund(address)

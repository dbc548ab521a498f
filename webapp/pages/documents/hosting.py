"""What the front page tells the person who runs the server on their own machine about inviting others."""

from dataclasses import dataclass

from aiohttp import hdrs, web

from webapp.config.invocation import command_name
from webapp.http.addresses import http_url, is_loopback_url
from webapp.http.services import SERVICES


@dataclass(frozen=True)
class HostGuide:
    command: str
    sharing: bool
    public: str | None
    nearby: str | None


def host_guide(request: web.Request) -> HostGuide | None:
    """Returns None for a visitor from another machine, and on a server that has an address of its own."""
    services = request.app[SERVICES]
    settings, addresses = services.settings, services.addresses
    here = is_loopback_url(f"http://{request.host}") and is_loopback_url(http_url(request.remote or "-", 80))
    if not here or settings.public_url or hdrs.X_FORWARDED_FOR in request.headers:
        return None
    return HostGuide(command_name(), settings.share, addresses.public, next(iter(addresses.nearby), None))

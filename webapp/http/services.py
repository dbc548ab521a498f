from dataclasses import dataclass

from aiohttp import web

from core.accounts.people import People
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.peers import Peers
from webapp.config.settings import Settings


@dataclass(frozen=True)
class Services:
    """What handlers work with: `request.app[SERVICES]`."""

    settings: Settings
    database: Database
    peers: Peers
    people: People
    rooms: Rooms


SERVICES = web.AppKey("services", Services)

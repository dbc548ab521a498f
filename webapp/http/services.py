"""The application's long-lived objects, and the keys under which handlers find them."""

from dataclasses import dataclass

from aiohttp import web

from core.accounts.people import People
from core.results.picture.painter import Painter
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.peers import Peers
from webapp.config.settings import Settings
from webapp.http.addresses import Addresses


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    peers: Peers
    people: People
    rooms: Rooms
    addresses: Addresses


SERVICES = web.AppKey("services", Services)
PAINTER = web.AppKey("painter", Painter)

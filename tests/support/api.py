"""A player who uses the JSON API."""

from types import SimpleNamespace

import msgspec

from core.engine import Field
from tests.support.random_play import random_values
from tests.support.table import NAMES


class Player:
    def __init__(self, http, token, base=""):
        self.http, self.token, self.base = http, token, base
        self.code = None

    @classmethod
    async def guest(cls, http, name, base="", **more):
        async with http.post(f"{base}/api/guests", json={"name": name, **more}) as response:
            return cls(http, (await response.json())["token"], base)

    async def call(self, method, path, **request):
        headers = {"Authorization": f"Bearer {self.token}"}
        async with self.http.request(method, self.base + path, headers=headers, **request) as response:
            return response.status, await response.json()

    async def ok(self, method, path, **request):
        status, body = await self.call(method, path, **request)
        assert status == 200, body
        return body

    async def create(self, game="sheriff", **options):
        self.code = (await self.ok("POST", "/api/rooms", json={"game": game, "options": options}))["code"]

    async def join(self, code, play=True):
        self.code = code
        return await self.ok("POST", f"/api/rooms/{code}/join", json={"play": play})

    async def screen(self):
        return await self.ok("GET", f"/api/rooms/{self.code}")

    async def move(self, key, values):
        return await self.call("POST", f"/api/rooms/{self.code}/moves", json={"key": key, "values": values})

    async def do(self, verb, **values):
        status, body = await self.move(key_of(await self.screen(), verb), values)
        assert status == 200, body
        return body

    async def socket(self):
        socket = await self.http.ws_connect(f"{self.base}/api/rooms/{self.code}/live")
        await socket.send_json({"token": self.token})
        return socket


def key_of(screen, verb):
    return next(choice["key"] for choice in screen["choices"] + screen["extras"] if choice["verb"] == verb)


def random_move(screen, rng):
    """A key and values for one of the game's choices, or None."""
    if choices := [choice for choice in screen["choices"] if choice["game"]]:
        choice = rng.choice(choices)
        form = SimpleNamespace(fields=msgspec.convert(choice["fields"], list[Field]))
        return choice["key"], random_values(form, rng)
    return None


async def seated(http, count=3, base="", game="sheriff", **options):
    """A lobby whose host is the first of these."""
    players = [await Player.guest(http, name, base) for name in NAMES[:count]]
    await players[0].create(game, **options)
    for player in players[1:]:
        await player.join(players[0].code)
    return players

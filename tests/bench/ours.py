"""Nottingham under the benchmark's workload: the real command, real rules, sign-in and storage."""

import json
from contextlib import asynccontextmanager
from itertools import islice
from tempfile import TemporaryDirectory

from sqlmodel import Session

from core.rooms.model.change import Change
from core.rooms.rules import moves
from core.rooms.runtime import serialization
from core.rooms.views.screens import Screens
from core.storage.database import Database
from core.storage.tables import RoomRow
from core.text import words_in
from tests.bench.driver import ScriptedTable
from tests.support.api import Player
from tests.support.server import Server

SOCKETS = {"json": "/api/rooms/{}/live", "page": "/r/{}/live"}


class Ours:
    def __init__(self, servers, database_url, http, socket):
        self.servers, self.http, self.socket = servers, http, socket
        self.pids = [server.process.pid for server in servers]
        self.database = Database(database_url)
        self._made = 0

    async def table(self, spectators=1, moves=None):
        self._made += 1
        url = self.servers[self._made % len(self.servers)].url
        # No two tables share a name, or one would find the other's sentences in a cache.
        viewers = [
            await Player.guest(self.http, f"Player {self._made}.{number}", url)
            for number in range(5 + spectators)
        ]
        await viewers[0].create("sheriff", seconds=3600)
        for number, viewer in enumerate(viewers[1:], 1):
            await viewer.join(viewers[0].code, play=number < 5)
        code = (await viewers[0].do("start"))["code"]
        sockets = []
        for viewer in viewers:
            sockets.append(
                await self.http.ws_connect(url + SOCKETS[self.socket].format(code), decode_text=False)
            )
            await sockets[-1].send_json({"token": viewer.token})
            await sockets[-1].receive()
            if self.socket == "page":
                # A page asks for its sheets at the first touch, and from then on is sent their changes too.
                await sockets[-1].send_json({"kind": "sheets"})
                while "sheets" not in json.loads((await sockets[-1].receive()).data):
                    pass
        with Session(self.database.engine) as session:
            room = serialization.read_room(session.get(RoomRow, code))
        return ScriptedTable(sockets, list(islice(script(room), moves)), viewers)


@asynccontextmanager
async def ours(http, socket="json"):
    with TemporaryDirectory() as folder:
        async with Server(folder, RATE_LIMITS="off") as server:
            yield Ours([server], f"sqlite:///{folder}/test.db", http, socket)


def script(room):
    """Yields the moves of a whole game, worked out in advance from the room's seed."""
    while room.status == "playing":
        screens = Screens(room, 0)
        seat, form, values = next_move([screens.of(seat.person, words_in("en")) for seat in room.seats])
        change = Change(room, 0)
        moves.play(change, room.seats[seat].person, form.key, values)
        room = change.room
        yield seat, json.dumps({"key": form.key, "values": values})


def next_move(screens):
    """Merchants exchange 3, pack 4, declare and offer. The sheriff asks each, opens two and accepts two."""
    view = screens[0].view
    for seat, screen in enumerate(screens):
        for verb, count in (("open_market", 1), ("exchange", 3), ("pack", 4), ("declare", 1), ("pay", 1)):
            if form := screen.form(verb):
                [field] = form.fields
                return seat, form, {field.name: field.options[: min(count, field.most)]}
        if (form := screen.form("offer_pass")) and form.key.endswith(".0"):
            return seat, form, {"coins": min(3, view.merchants[seat].coins)}
    sheriff = screens[view.sheriff]
    for form in sheriff.choices:
        if form.verb == "ask" and form.key.endswith(".0"):
            return view.sheriff, form, {"coins": min(7, form.fields[0].most)}
    unsettled = sum(form.verb == "inspect" for form in sheriff.choices)
    return view.sheriff, (unsettled <= 2 and sheriff.form("accept")) or sheriff.form("inspect"), {}

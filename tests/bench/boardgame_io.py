"""boardgame.io under the same workload, spoken to in socket.io's own frames."""

import asyncio
import json
import os
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.driver import ScriptedTable
from tests.support.server import free_port

FOLDER = Path(__file__).with_name("peer")


class PeerTable(ScriptedTable):
    async def answer_ping(self, socket, frame):
        if frame == b"2":
            await socket.send_str("3")
        return frame == b"2"

    async def hear_of_move(self, mover):
        size = 0
        for socket in self.sockets:
            while not (frame := await self.next_frame(socket)).startswith(b'42/sheriff,["update"'):
                pass
            size += len(frame)
        return size


class Peer:
    def __init__(self, process, url, http):
        self.pids, self.url, self.http = [process.pid], url, http

    async def table(self):
        match = (await self._post("create", numPlayers=5))["matchID"]
        joined = [await self._post(f"{match}/join", playerID=str(seat), playerName="P") for seat in range(5)]
        secrets = [each["playerCredentials"] for each in joined]
        sockets = []
        for player, secret in [*zip("01234", secrets, strict=True), (None, None)]:
            socket = await self.http.ws_connect(
                f"{self.url}/socket.io/?EIO=4&transport=websocket", decode_text=False
            )
            await socket.send_str("40/sheriff,")
            await expect(socket, b"40/sheriff,")
            await socket.send_str(event("sync", match, player, secret, 5))
            await expect(socket, b'42/sheriff,["sync"')
            sockets.append(socket)

        def update(number, seat, verb, *arguments):
            payload = {"type": verb, "args": arguments, "playerID": str(seat), "credentials": secrets[seat]}
            return seat, event("update", {"type": "MAKE_MOVE", "payload": payload}, number, match, str(seat))

        return PeerTable(sockets, [update(number, *move) for number, move in enumerate(script())])

    async def _post(self, path, **body):
        async with self.http.post(f"{self.url}/games/sheriff/{path}", json=body) as response:
            return await response.json()


@asynccontextmanager
async def peer(http, files=False):
    port = free_port()
    with TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            *("node", FOLDER / "server.js", str(port), *[folder] * files),
            env=os.environ | {"NODE_ENV": "production"},
            stdout=subprocess.PIPE,
        )
        try:
            await process.stdout.readuntil(b"ready")
            yield Peer(process, f"http://127.0.0.1:{port}", http)
        finally:
            process.kill()
            await process.wait()


def install():
    subprocess.run(["npm", "install", "--no-package-lock", "--silent"], cwd=FOLDER, check=True)


def script():
    for round_ in range(10):
        sheriff = round_ % 5
        merchants = [(sheriff + step) % 5 for step in range(1, 5)]
        yield sheriff, "open", merchants[0]
        for verb, argument in (("exchange", 3), ("pack", 4), ("declare", "apples"), ("offer", 3)):
            yield from ((seat, verb, argument) for seat in merchants)
        yield from ((sheriff, "ask", seat, 7) for seat in merchants)
        yield from ((sheriff, "settle", seat, seat in merchants[:2]) for seat in merchants)


def event(*parts):
    return "42/sheriff," + json.dumps(parts)


async def expect(socket, start):
    while not (await socket.receive()).data.startswith(start):
        pass

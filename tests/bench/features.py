"""Every feature through each interface, on small and large inputs.

    python -m tests.bench.features [rooms] [commands] [pictures] [bot] [taps] [--cpu]

A small room has the fewest players, the shortest game and one spectator. A large one has the most players,
every module, the longest game and 1,000 spectators, who are members but hold no socket. Moves are random.
`tests.bench.records` times the history, the statistics and the seasons on large databases.
"""

import argparse
import asyncio
import time
from itertools import count
from random import Random
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from core.games import GAMES
from tests.bench.features_bot import bot, taps
from tests.bench.features_pictures import pictures
from tests.bench.stopwatch import Stopwatch, cpu_clock_of, cpu_with_children, print_table
from tests.support.api import Player, key_of, random_move, seated
from tests.support.server import Server, nottingham
from tests.telegram.standin import Telegram

ROOMS = {
    ("sheriff", "small"): {"laps": 1},
    ("sheriff", "large"): {"laps": 3, "hand": 7, "royal": True, "black_market": True},
    ("gnomes", "small"): {"scenario": "three_orders"},
    ("gnomes", "large"): {"scenario": "rush"},
}
SPECTATORS = {"small": 1, "large": 1000}
REPEATS = 7
PAGE, JSON = "/r/{}/live", "/api/rooms/{}/live"


class RoomRun:
    """One room, from its lobby to its recap."""

    def __init__(self, http, url, game, size, clock):
        self.http, self.url, self.game, self.size = http, url, game, size
        self.timed = Stopwatch(f"{game}, {size}", clock)
        self.rng = Random()

    async def get(self, name, path, player=None, repeats=REPEATS):
        headers = {"Authorization": f"Bearer {player.token}"} if player else {}
        for _ in range(repeats):
            with self.timed(name):
                async with self.http.get(self.url + path, headers=headers, raise_for_status=True) as answer:
                    await answer.read()

    async def connect(self, path, player, name=None):
        with self.timed(name):
            socket = await self.http.ws_connect(self.url + path)
            await socket.send_json({"token": player.token})
            assert "error" not in await socket.receive_json()
        return socket

    async def ask(self, socket, name, answer, **message):
        with self.timed(name):
            await socket.send_json(message)
            while answer not in (frame := await socket.receive_json()):
                assert "error" not in frame, frame

    async def fill_room(self):
        seating = GAMES[self.game].seating
        seats = seating.least if self.size == "small" else seating.most
        options = ROOMS[self.game, self.size]
        self.players = await seated(self.http, seats, self.url, self.game, seconds=0, **options)
        self.host, self.code = self.players[0], self.players[0].code
        for number in range(SPECTATORS[self.size]):
            with self.timed("API: sign in"):
                self.watcher = await Player.guest(self.http, f"Зритель {number}", self.url)
            with self.timed("API: join to watch"):
                await self.watcher.join(self.code, play=False)
        await self.host.do("new_stream")
        await (await self.connect(PAGE.format(self.code), self.host, "Page: the lobby's first frame")).close()
        await self.host.do("start")

    async def play(self):
        """Plays the game, sending moves in turn over HTTP, the JSON socket and the page's socket."""
        for step in count():
            for player in self.rng.sample(self.players, len(self.players)):
                with self.timed("API: read the screen"):
                    screen = await player.screen()
                if move := random_move(screen, self.rng):
                    break
            else:
                return
            key, values = move
            if way := (None, JSON, PAGE)[step % 3]:
                socket = await self.connect(way.format(self.code), player)
                if way == PAGE:
                    await self.ask(
                        socket, "Page: preview a draft", "preview", kind="preview", key=key, values=values
                    )
                name = f"{'Page' if way == PAGE else 'JSON socket'}: a move"
                await self.ask(socket, name, "played", key=key, values=values)
                await socket.close()
            else:
                with self.timed("API: a move"):
                    assert (await player.move(key, values))[0] == 200
            if step % 10 == 9:
                await self.use_side_features()

    async def use_side_features(self):
        screen = await self.watcher.screen()
        for verb, values in (("say", {"text": "Я" * 300}), ("guess", {"guess": ["lying"]})):
            if any(choice["verb"] == verb for choice in screen["choices"]):
                with self.timed(f"API: {verb}"):
                    assert (await self.watcher.move(key_of(screen, verb), values))[0] == 200
        stream = f"/obs/{(await self.host.screen())['stream']}/live"
        await (await self.connect(stream, self.host, "Page: open the OBS view")).close()
        socket = await self.connect(PAGE.format(self.code), self.host, "Page: the host's first frame")
        await self.ask(socket, "Page: recall the log", "earlier", kind="recall")
        await socket.close()

    async def use_profile(self):
        await self.get("Page: the profile's form", f"/r/{self.code}/profile", self.host)
        for number in range(REPEATS):
            with self.timed("API: change a name"):
                await self.host.ok("PATCH", "/api/me", json={"name": f"Хозяйка {number}"})

    async def read_results(self):
        screen = await self.host.screen()
        await self.get("API: 200 versions of events", f"/api/rooms/{self.code}/events", self.host)
        await self.get("Page: the room's document", f"/r/{self.code}")
        await self.get("Page: the rules", f"/rules/{self.game}")
        await self.get("Page: statistics", "/stats/own", self.host)
        await self.get("Page: the history", "/stats/own/games", self.host)
        await self.get("Page: the visitor's tables", "/tables", self.host)
        for name in ("stats", "games", "achievements"):
            await self.get(f"API: {name}", f"/api/{name}", self.host)
        if recap := screen["outcome"]["recap"]:
            await self.get("API: the recap", f"/api{recap}")
            await self.get("Page: the recap", recap)
            await self.get("Page: the picture, first time", f"{recap}/scores.png", repeats=1)
        with self.timed("API: a rematch"):
            await self.host.move(key_of(screen, "rematch"), {})
        with self.timed("API: start the daily deal"):
            await self.watcher.create(daily=True)
        await self.get("API: the daily deal's standing", "/api/daily", self.watcher)
        with self.timed("API: forget a player"):
            await self.host.ok("DELETE", "/api/me")


async def rooms(folder, cpu):
    async with Server(folder, RATE_LIMITS="off") as server, ClientSession() as http:
        clock = cpu_clock_of(server.process.pid) if cpu else time.perf_counter
        runs = [RoomRun(http, server.url, game, size, clock) for game, size in ROOMS]
        for run in runs:
            for stage in (run.fill_room, run.play, run.use_profile, run.read_results):
                await stage()
        print_table(*(run.timed for run in runs))


async def commands(folder, cpu):
    timed = Stopwatch("nottingham", cpu_with_children if cpu else time.perf_counter)
    async with Telegram(speed=None) as telegram, Server(folder):
        for line in (
            "--help",
            "doctor",
            "setup --yes --token {token}",
            "doctor, with a bot",
            "backup copy.db",
            "arena --jobs 1 --player hard --against easy --games 10",
            "arena --jobs 1 --player hard --against easy --games 100 --seats 6",
            "arena --jobs 1 --game gnomes --games 10",
        ):
            arguments = line.format(token=telegram.token).partition(",")[0].split()
            with timed(line):
                code, output = await nottingham(folder, *arguments, TELEGRAM_API_URL=telegram.url)
            assert code == 0, output
    print_table(timed)


PARTS = {each.__name__: each for each in (rooms, commands, pictures, bot, taps)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, which suits a busy machine")
    given = parser.parse_args()
    for part in given.parts:
        with TemporaryDirectory() as scratch:
            asyncio.run(PARTS[part](scratch, given.cpu))

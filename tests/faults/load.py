"""Tables that keep playing whatever happens to their servers, and remember what they were told."""

import asyncio
from random import Random

from aiohttp import ClientError

from tests.support.api import key_of, random_move, seated


class BusyTable:
    def __init__(self, players, seed):
        self.players = players
        self.rng = Random(seed)
        self.acknowledged = 0
        self.lines = []
        self.games_finished = 0
        self.rematch = True

    @classmethod
    async def open(cls, http, url, seed):
        players = await seated(http, 4, url, laps=1, seconds=0)
        await players[0].do("start")
        return cls(players, seed)

    async def play(self, urls):
        """Plays until the game is over and no rematch is wanted. Each request goes to any of the servers."""
        while True:
            player = self.rng.choice(self.players)
            player.base = self.rng.choice(urls)
            try:
                if await self._turn(player) == "over" and not self.rematch:
                    return
            except ClientError:
                await asyncio.sleep(0.05)

    async def _turn(self, player):
        status, screen = await player.call("GET", f"/api/rooms/{player.code}")
        if status == 503:
            return await asyncio.sleep(0.05)
        assert screen["version"] >= self.acknowledged, "an acknowledged move was lost"
        if screen["status"] == "over":
            self.games_finished = screen["match"]
            move = (key_of(screen, "rematch"), {}) if self.rematch and screen["you"]["host"] else None
        else:
            line = (key_of(screen, "say"), {"text": f"at {screen['version']}"})
            move = line if self.rng.random() < 0.1 else random_move(screen, self.rng)
        if move:
            status, answer = await player.move(*move)
            # A move that was cut off may be stored after this screen was read.
            assert status in (200, 409, 503), answer
            if status == 200:
                self.acknowledged = answer["version"]
                self.lines += [
                    (answer["version"], text) for text in move[1].values() if isinstance(text, str)
                ]
        return screen["status"]

    async def check_history(self, url):
        """Checks that every line that was acknowledged is there, at the version it was given."""
        host, after, said = self.players[0], 0, set()
        host.base = url
        while after is not None:
            page = await host.ok("GET", f"/api/rooms/{host.code}/events?after={after}")
            said |= {(event["version"], event["text"]) for event in page["events"] if event["type"] == "said"}
            after = page["next"]
        assert said >= set(self.lines)


class Load:
    """Inside the block the tables play. Leaving it plays every game to its end and checks it."""

    def __init__(self, http, urls, tables=8):
        self._http, self._urls, self._count = http, urls, tables

    async def __aenter__(self):
        self.tables = [await BusyTable.open(self._http, self._urls[0], seed) for seed in range(self._count)]
        self._playing = asyncio.gather(*(table.play(self._urls) for table in self.tables))
        return self

    async def __aexit__(self, kind, *_error):
        if kind:
            self._playing.cancel()
            return
        for table in self.tables:
            table.rematch = False
        await asyncio.wait_for(self._playing, 180)
        for table in self.tables:
            assert table.games_finished
            await table.check_history(self._urls[-1])

    @property
    def moves(self):
        return sum(table.acknowledged for table in self.tables)

    async def more_moves(self, count):
        goal = self.moves + count
        async with asyncio.timeout(60):
            while self.moves < goal:
                if (await asyncio.wait([self._playing], timeout=0.01))[0]:
                    self._playing.result()

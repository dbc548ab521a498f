"""Runs a release's own `nottingham` against the stand-in for Telegram, plays on it, and kills it."""

import asyncio
import re
import sys
import time
import tomllib

import aiohttp

from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE, code_on
from tests.support.api import Player, seated
from tests.support.server import environment, free_port
from tests.telegram.standin import Telegram
from tests.upgrade import sample
from tests.upgrade.playing import is_over, play_until

SECONDS = 600
"""For a move. It is long enough for no timer to run out while the sample is made."""
QUIET_SECONDS = 6
"""A bot that has changed no chat for this long has sent everything."""
FILL = """
import asyncio, os
from core.storage.database import Database
from tests.core.storage.make_sample import fill
database = Database(os.environ["DATABASE_URL"])
database.migrate()
asyncio.run(fill(database))
database.close()
"""


def at(phase, round_number):
    return lambda screen: (screen["view"]["phase"], screen["view"]["round"]) == (phase, round_number)


class Recording:
    def __init__(self, telegram, http):
        self.telegram, self.http = telegram, http
        self.tables = {}

    async def quiet(self):
        def sent():
            return sum(len(chat.log) for chat in self.telegram.chats.values())

        while True:
            before = sent()
            await asyncio.sleep(QUIET_SECONDS)
            if sent() == before:
                return

    async def of_guests(self, situation, count, game="sheriff", **options):
        self.tables[situation] = await seated(self.http, count, game=game, seconds=SECONDS, **options)
        return self.tables[situation]

    async def of_group(self, situation, group, members, command="new"):
        members[0].add_bot(group)
        members[0].command(command, group)
        board = await group.until(lambda: group.last and "<code>" in group.last.html and group.last)
        self.tables[situation] = players = []
        for member in members:
            await member.press(board.buttons[0])
            await member.dm.until(lambda: panel_of(member))  # noqa: B023
            response = await self.http.post("/api/telegram", json={"init_data": member.launch_data()})
            players.append(Player(self.http, (await response.json())["token"]))
            players[-1].code = code_on(board)
        extras = (await players[0].screen())["extras"]
        [timer] = (each for each in extras if each["about"] == {"option": "seconds"})
        await players[0].move(timer["key"], {"value": SECONDS})
        return players

    async def lobby(self):
        host, _ = await self.of_guests("lobby", 2, laps=1, pace="instant")
        await host.do("add_computer", level=["hard"])
        await host.do("say", text="Is anyone else coming?")

    async def haggle(self, players):
        """Leaves a price, a bribe with a promise of contraband, and a payment to open a rival's bag."""
        screen = await play_until(players, at("inspection", 2))
        first, second, *_ = screen["traders"]
        await players[first].do("offer_pass", coins=2, bag=["crossbows"])
        await players[second].do("offer_inspect", coins=3)
        await players[screen["officers"][0]].do("ask", coins=7)

    async def guests_haggle(self):
        players = await self.of_guests("haggle", 4, laps=1)
        await players[0].do("start")
        await self.haggle(players)

    async def six(self):
        players = await self.of_guests("six", 6, laps=1, royal=True, black_market=True, burn=True, hand=7)
        await players[0].do("start")
        await self.haggle(players)
        await players[(await players[0].screen())["officers"][0]].do("inspect")

    async def finished(self, group, members):
        players = await self.of_group("finished", group, members)
        await members[0].press("▶️", group)
        screen = await play_until(players, at("inspection", 1))
        await players[screen["officers"][0]].do("inspect")
        await play_until(players, is_over)
        await players[0].do("publish")
        await self.quiet()
        members[1].command("stats", group)
        await members[1].press("📜")

    async def group_game(self, group, members):
        players = await self.of_group("group_game", group, members)
        await members[0].press("▶️", group)
        for phase in ("market", "packing", "inspection"):
            await play_until(players, at(phase, 1))
            await self.quiet()
        await self.haggle(players)

    async def group_meeting(self, group, members):
        players = await self.of_group("group_meeting", group, members, "gnomes")
        await members[0].press("▶️", group)
        await self.quiet()
        screen = await play_until(players, at("turn", 2))
        await players[screen["awaited"][0]].do("pass", line="I polish the counter.")
        await play_until(players, lambda screen: screen["view"]["phase"] == "roll")

    async def play(self):
        groups = sample.make_groups(self.telegram)
        await asyncio.gather(
            self.lobby(),
            self.guests_haggle(),
            self.six(),
            self.of_group("group_lobby", *groups.pop("group_lobby")),
            *(getattr(self, situation)(*group) for situation, group in groups.items()),
        )
        await self.quiet()

    async def notes(self):
        async def seen_by(player):
            events = await player.ok("GET", f"/api/rooms/{player.code}/events")
            return {"token": player.token, "screen": await player.screen(), "events": events["events"]}

        winner = self.tables["finished"][0]
        recap = (await winner.screen())["outcome"]["recap"]
        return {
            "tables": {name: [await seen_by(each) for each in table] for name, table in self.tables.items()},
            "recap": await winner.ok("GET", f"/api{recap}"),
            "stats": [await each.ok("GET", "/api/stats") for each in self.tables["finished"]],
            "links": sorted(
                {
                    button.url.removeprefix(SITE)
                    for chat in self.telegram.chats.values()
                    for message in chat.messages
                    for button in message.buttons
                    if (button.url or "").startswith(SITE)
                }
            ),
            "chats": sample.chats_of(self.telegram),
            "last_update": self.telegram.updates.last.id,
            "killed_at": time.time(),
        }


async def record(tree, format_number, folder):
    """Writes the sample of the release whose source is in `tree`."""
    project = tomllib.loads((tree / "pyproject.toml").read_text("utf-8"))["project"]
    module = project["scripts"]["nottingham"].partition(":")[0]
    port = free_port()
    async with Telegram() as telegram, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        bot = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url, "PUBLIC_URL": SITE}
        settings = environment(folder, PORT=port, **bot) | {"PYTHONPATH": str(tree)}

        def python(*arguments):
            return asyncio.create_subprocess_exec(sys.executable, *arguments, cwd=folder, env=settings)

        assert await (await python("-c", FILL)).wait() == 0
        server = await python("-m", module)
        try:
            await telegram.until(lambda: telegram.updates.polling, within=120)
            await (recording := Recording(telegram, http)).play()
            notes = await recording.notes()
        finally:
            server.kill()
            await server.wait()
    example = re.search(r"```python\n(.*?)```", (tree / "docs/api.md").read_text("utf-8"), re.DOTALL)[1]
    sample.pack(format_number, folder, notes | {"api_example": example})

"""What stored games and pictures cost everyone else.

    python -m tests.bench.records [--games 10000 100000] [--samples 60] [--cpu] [--no-pictures]

One real game is copied: its record, its finished room and the chats that followed it. There is a group of
eight for every fifty games, and the group that is asked about has forty people and one game in a hundred.
The servers take turns within one run, in this process, and the bot's flood budgets are lifted.
"""

import argparse
import asyncio
import gc
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import permutations, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from aiohttp.test_utils import TestClient, TestServer
from sqlmodel import SQLModel

from bot.delivery.tracker import RESUMED_SECONDS
from bot.timing import Timing
from core.results import seasons
from core.results.picture.scores import Scoreboard
from core.results.recaps import Finisher
from core.storage.expiry import DAY
from core.storage.results.seasons import claim_champions, month_of
from core.storage.telegram.subscriptions import SubscriptionStore
from tests.support.clock import Clock
from tests.support.settings import settings_for
from tests.support.table import Table
from tests.support.waiting import until
from tests.telegram.standin import Telegram
from webapp.bot_runner import BOT
from webapp.http.services import PAINTER, SERVICES
from webapp.main import make_app

TABLES = SQLModel.metadata.tables
FIRST_PERSON = 100
COUNTS = {"bags": 8, "lies": 4, "got_away": 2, "lies_faced": 4, "catches": 2}


@asynccontextmanager
async def served(url, telegram=None):
    bot = {"bot_token": telegram.token, "telegram_api_url": telegram.url} if telegram else {}
    app = make_app(settings_for(url, rate_limits=False, **bot), bot_timing=Timing(budget_second=0.00001))
    async with TestClient(TestServer(app)) as client:
        yield client


def table_at(client):
    return Table(client.app[SERVICES].rooms, client.app[SERVICES].people, Clock())


def copies(model, games, asker, chat):
    """Rows by table. The first person and the first group are those who ask."""
    rng, rows, played = Random(1), defaultdict(list), Counter()
    circles, monthly, best = [], Counter(), Counter()
    for number in range(games // 50):
        first = FIRST_PERSON + len(rows["person"])
        circles.append(range(first, first + (8 if number else 40)))
        group = {"chat": -number if number else chat, "circle": f"circle{number}", "habits": b"{}"}
        rows["chat_group"].append(group | {"title": "Friends", "language": "en", "greeted": True})
        for person in circles[-1]:
            known = {"id": person, "telegram_id": asker if person == FIRST_PERSON else 10**10 + person}
            rows["person"].append(known | {"name": f"P{person}", "language": "en", "created_at": 0})
    for game in range(games):
        number = rng.randrange(1, len(circles)) if game % 100 else 0
        people = [circles[number][0], *rng.sample(circles[number][1:], 2)]
        code = f"R{game}"
        # The games are spread evenly over the last year, and the latest ends now.
        finished = model["game"]["finished_at"] - 365 * DAY * (1 - game / games)
        stored = {"secret": code, "id": code, "circle": f"circle{number}", "finished_at": finished}
        rows["game"].append(model["game"] | stored | {"room": code})
        rows["room"].append(model["room"] | {"code": code})
        feed = {"room": code, "live": True, "settled": True, "touched_at": game, "sent": b'{"heard":0}'}
        rows["chat_feed"].append(feed | {"chat": rows["chat_group"][number]["chat"], "person": None})
        for seat, person in enumerate(people):
            played[number, person] += 1
            rows["result"].append(model["result"] | {"game": code, "number": seat, "person": person})
            monthly[number, month_of(finished), person] += 1
            part = {"game": code, "person": person, "finished_at": finished, "seated": True}
            rows["participant"].append(part | {"hosted": seat == 0})
            rows["member"].append({"person": person, "room": code, "name": f"P{person}", "present": True})
            own = rows["person"][person - FIRST_PERSON]["telegram_id"]
            rows["chat_feed"].append(feed | {"chat": own, "person": person})
    for (number, person), count in played.items():
        totals = {"games": count, "wins": count // 3, "mu": rng.gauss(25, 3), "sigma": 2, "counts": COUNTS}
        for circle in ("", f"circle{number}"):
            rows["standing"].append(totals | {"circle": circle, "game": "sheriff", "person": person})
    for (number, month, person), count in monthly.items():
        score = {"person": person, "games": count, "wins": count // 3, "points": count}
        rows["season_score"].append(score | {"circle": f"circle{number}", "month": month})
        best[number, month] = max(best[number, month], count)
    for (number, month), points in best.items():
        rows["season"].append({"circle": f"circle{number}", "month": month, "most_points": points})
    for number, people in enumerate(circles):
        for person, rival in permutations(people, 2):
            pair = {"person": person, "rival": rival, "game": "sheriff", "stings": rng.randint(1, 30)}
            rows["rivalry"] += [pair | {"circle": circle} for circle in ("", f"circle{number}")]
    return rows


async def fill(url, games, asker, chat):
    async with served(url) as client:
        await (await table_at(client).start(laps=1)).finish()
        with client.app[SERVICES].database.engine.begin() as connection:
            model = {
                name: connection.execute(TABLES[name].select()).first()._asdict()
                for name in ("game", "room", "result")
            }
            rows = copies(model, games, asker, chat)
            for table in SQLModel.metadata.sorted_tables:
                if batch := rows[table.name]:
                    connection.execute(table.insert(), batch)


class Site:
    def __init__(self, games, clock):
        self.games, self.clock = games, clock
        self.times = defaultdict(list)

    async def prepare(self, stack, folder):
        self.url = f"sqlite:///{folder}/{self.games}.db"
        self.telegram = telegram = await stack.enter_async_context(Telegram(speed=None))
        self.asker = telegram.person("Asker", started=True)
        self.group = telegram.group("Friends", self.asker)
        await fill(self.url, self.games, self.asker.id, self.group.id)

    async def open(self, stack):
        self.client = await stack.enter_async_context(served(self.url, self.telegram))
        await until(lambda: self.client.app[BOT].services and not self.telegram.updates.pending)
        self.services = self.client.app[SERVICES]
        self.headers = {"Authorization": f"Bearer {await self.services.people.issue_token(FIRST_PERSON)}"}

    @contextmanager
    def timed(self, name):
        began = self.clock()
        yield
        self.times[name].append(1000 * (self.clock() - began))

    async def sample(self):
        places = ("in private", self.asker.dm), ("in the group", self.group)
        for (command, sign), (place, chat) in product((("stats", "rating"), ("games", "5.")), places):
            await until(lambda: self.client.app[BOT].services.delivery.idle)
            with self.timed(f"/{command} {place}"):
                before = chat.counts.messages
                self.asker.command(command, chat)
                await chat.until(lambda: chat.counts.messages > before)  # noqa: B023
            assert sign in chat.last.text
        for path in ("/stats/own", "/stats/circle0", "/api/stats"):
            with self.timed(f"GET {path}"):
                assert "rating" in await (await self.client.get(path, headers=self.headers)).text()
        for name, query in (("latest", ""), ("half-way back", f"?before=R{self.games // 2}")):
            with self.timed(f"GET /api/games, {name}"):
                page = await (await self.client.get(f"/api/games{query}", headers=self.headers)).json()
            assert page["next"]
        database, now = self.services.database, self.services.rooms.now()
        with self.timed("A group's seasons"):
            assert len((await seasons.of_scope(database, "circle0", now)).champions) >= 11
        with self.timed("Announcing a champion"):
            assert await claim_champions(database, "circle0", month_of(now), "R0.1")
        table = await table_at(self.client).open(1)
        with self.timed("Joining a room"):
            assert (await self.client.post(f"/api/rooms/{table.code}/join", headers=self.headers)).ok
        await table.rooms.stop(table.code)
        await until(lambda: self.client.app[BOT].services.delivery.idle)
        async with AsyncExitStack() as stack:
            with self.timed("Start-up, imports aside"):
                client = await stack.enter_async_context(served(self.url))
                assert (await client.get("/readyz")).ok
        with self.timed("The bot's look for unfinished chats"):
            await SubscriptionStore(self.services.database).unsettled_rooms(
                self.services.rooms.now() - RESUMED_SECONDS
            )


async def moves(client, count):
    times, table = [], None
    while len(times) < count:
        if table is None or (await table.room()).status == "over":
            table = await table_at(client).start(seconds=0)
        began = time.perf_counter()
        await table.step()
        times.append(1000 * (time.perf_counter() - began))
    return times


async def beside_pictures(url):
    """Each picture differs, so that none comes from the cache."""
    async with served(url) as client:
        # Sweeping what this program has made would be counted against the server.
        gc.freeze()
        quiet, busy, drawing = [], [], []
        for score in range(12):
            seats = tuple(
                Finisher(f"Игрок {seat}", "tuck", False, score + seat, seat == 5, 6 - seat)
                for seat in range(6)
            )
            began, before = time.perf_counter(), len(busy)
            picture = asyncio.create_task(client.app[PAINTER].paint(Scoreboard("sheriff", "ru", seats, ())))
            while not picture.done():
                busy += await moves(client, 40)
            drawing.append(time.perf_counter() - began)
            assert picture.result()
            quiet += await moves(client, len(busy) - before)
    print(f"A picture takes {median(drawing):.1f} s. A stored move at another table, ms (p50, p99, worst):")
    for name, times in (("with no picture", quiet), ("during a picture", busy)):
        figures = f"{median(times):.1f}, {quantiles(times, n=100)[98]:.1f}, {max(times):.0f}"
        print(f"  {name} ({len(times)}): {figures}")


async def measure(games, samples, cpu, pictures):
    sites = [Site(count, time.process_time if cpu else time.perf_counter) for count in games]
    with TemporaryDirectory() as folder:
        async with AsyncExitStack() as stack:
            for site in sites:
                await site.prepare(stack, folder)
            for site in sites:
                await site.open(stack)
            for _ in range(samples):
                for site in sites:
                    await site.sample()
        print(f"{'Median (p95), ms':38}", *(f"{count:>14,}" for count in games), "  ratio")
        for name in sites[0].times:
            times = [site.times[name] for site in sites]
            cells = (f"{median(each):.1f} ({quantiles(each, n=20)[18]:.0f})".rjust(14) for each in times)
            print(f"{name:38}", *cells, f"{median(times[-1]) / median(times[0]):7.2f}")
        if pictures:
            await beside_pictures(f"sqlite:///{Path(folder) / 'pictures.db'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--samples", type=int, default=60)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, which suits a busy machine")
    parser.add_argument("--no-pictures", dest="pictures", action="store_false")
    asyncio.run(measure(**vars(parser.parse_args())))

"""Many groups at once, in real time, through the real server and a stand-in with Telegram's flood limits.

    python -m tests.bench.bot_tables [--tables 20] [--rounds 2] [--round-seconds 180]

Each group of five plays the round of `tests.bot.reference_round` over and over. The stand-in answers at
once, so the times leave out the network and Telegram's own.
"""

import argparse
import asyncio
import os
import resource
import time
from collections import Counter
from itertools import chain
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

from bot.delivery.budgets import ALL_CALLS, ALL_SECONDS
from bot.render.taps import Op, Tap
from tests.bot import reference_round
from tests.bot.dm_player import panel_of
from tests.support.server import Server
from tests.telegram.standin import Telegram, waiting

TICK_SECONDS = 0.8
"""Between one card and the next."""
TICKS_IN_A_ROW, DECISIONS_IN_A_ROW = 16, 17
"""A round's length in waits. Packing and offering go on side by side, and count for about one and a half."""
BUDGETED = ("sendMessage", "editMessageText")


class Players:
    """Take their time, and note how long the bot takes."""

    def __init__(self, round_seconds):
        self.decision_seconds = (round_seconds - TICKS_IN_A_ROW * TICK_SECONDS) / DECISIONS_IN_A_ROW
        self.waits = {"ticks": [], "moves": []}
        self.round_lengths = []
        self._rng = Random(1)

    async def press(self, person, button):
        op = Tap.unpack(button.data).op
        ticking = any(label.startswith("✓") for label in panel_of(person).labels)
        await asyncio.sleep(
            (TICK_SECONDS if ticking else self.decision_seconds) * self._rng.uniform(0.5, 1.5)
        )
        before, began = panel_of(person).labels, time.perf_counter()
        person.tap(button)
        await person.dm.until(lambda: panel_of(person).labels != before, "new buttons", within=60)
        self.waits["ticks" if op is Op.TICK else "moves"].append(time.perf_counter() - began)

    async def play(self, group, people, rounds, delay):
        await asyncio.sleep(delay)
        await people[0].press("Start", group)
        for number in range(1, rounds + 1):
            began = time.perf_counter()
            await reference_round.play(people, number, press=self.press, within=600)
            self.round_lengths.append(time.perf_counter() - began)


async def seat(telegram, number):
    people = [telegram.person(f"Player {number}-{seat}", started=True) for seat in range(5)]
    group = telegram.group(f"Group {number}", *people)
    people[0].command("new", group)
    for person in people[1:]:
        await person.press("Join", group, within=60)
    await group.shows("5 of 6", within=60)
    return group, people


async def measure(tables, rounds, round_seconds):
    # Every wait here ends with a signal, and a hundred players polling would slow what is measured.
    waiting.RECHECK = 5
    players = Players(round_seconds)
    with TemporaryDirectory() as folder:
        async with (
            Telegram(speed=1) as telegram,
            Server(folder, BOT_TOKEN=telegram.token, TELEGRAM_API_URL=telegram.url) as server,
        ):
            seated = await asyncio.gather(*(seat(telegram, number) for number in range(tables)))
            before = telegram.calls
            # The starts are spread over a third of a round, so that the busiest phases still overlap.
            gap = round_seconds / 3 / tables
            await asyncio.gather(*(players.play(*table, rounds, at * gap) for at, table in enumerate(seated)))
            await asyncio.gather(*(group.shows(f"Round {rounds + 1} of", within=60) for group, _ in seated))
            assert not telegram.violations, telegram.violations
            assert all(" INFO " in line for line in server.log.read_text().splitlines()), (
                server.log.read_text()
            )
    report(players, telegram, telegram.calls - before, tables * rounds)


def report(players, telegram, calls, rounds):
    length = mean(players.round_lengths)
    print(f"{rounds} rounds of {length:.0f} s on average; answers with status 429: {telegram.floods}")
    for name, waits in {"all taps": [*chain(*players.waits.values())], **players.waits}.items():
        cuts = quantiles(waits, n=100)
        figures = (
            f"p50 {cuts[49] * 1000:.0f} ms, p95 {cuts[94] * 1000:.0f} ms, worst {max(waits) * 1000:.0f} ms"
        )
        print(f"Tap to updated panel, {name} ({len(waits)}): {figures}")
    print("Calls a round:", ", ".join(f"{name} {count / rounds:.1f}" for name, count in calls.most_common()))
    budgeted = sum(calls[name] for name in BUDGETED) / rounds
    busiest = max(Counter(int(call.at) for call in telegram.log if call.method in BUDGETED).values())
    rate = max(ALL_CALLS.values()) / ALL_SECONDS
    print(f"Of those, flood limits count {budgeted:.0f}; the busiest second had {busiest}")
    print(
        f"At {rate:.0f} calls a second, one token carries at most {rate * length / budgeted:.0f} such tables"
    )
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"The server used {used.ru_utime + used.ru_stime:.0f} s of CPU, starting up included")
    print(f"Load over the last five minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=2, choices=range(1, 5))
    parser.add_argument("--round-seconds", type=float, default=180)
    asyncio.run(measure(**vars(parser.parse_args())))

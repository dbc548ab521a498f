"""Many groups at once, through the whole server and a stand-in with Telegram's flood limits.

    python -m tests.bench.bot_tables [--tables 48] [--rounds 1] [--round-seconds 180] [--delay 0.1] [--page]
        [--spread 60] [--spectators]

Each group of five plays the round of `tests.bot.reference_round`. Time is virtual, so the figures show what
the flood limits and the delay of a call cost, and leave out the server's CPU. Calls are counted from a
table's first move, which leaves out the messages of the game's start.
"""

import argparse
import asyncio
from bisect import bisect_left
from collections import Counter, defaultdict
from random import Random
from statistics import mean
from typing import NamedTuple

from bot.delivery.budgets import ALL_CALLS, ALL_SECONDS
from core.games.sheriff.model.events import BagOpened, BagPassed, Declared, Defaulted, Exchanged, MarketOpened
from core.text import words_in
from tests.bot import reference_round
from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on
from tests.telegram.standin import waiting
from tests.transcript.server import serving
from tests.transcript.shared_chat import percentile
from tests.transcript.virtual_time import VirtualTimeLoop

TICK_SECONDS = 0.8
"""Between one card and the next."""
TICKS_IN_A_ROW, DECISIONS_IN_A_ROW = 16, 17
"""A round's length in waits. Packing and offering go on side by side, and count for about one and a half."""
PATIENCE_SECONDS = 600
LAST_MESSAGES_SECONDS = 20


class Figures(NamedTuple):
    round_lengths: list[float]
    floods: int
    timeouts: int
    lags: dict[str, list[float]]
    calls: list
    """Those that flood limits count."""


class Players:
    """Take their time, and note how long the bot takes."""

    def __init__(self, telegram, rooms, round_seconds):
        self.decision_seconds = (round_seconds - TICKS_IN_A_ROW * TICK_SECONDS) / DECISIONS_IN_A_ROW
        self.waits, self.round_lengths, self.timeouts = [], [], 0
        self.first_move, self.news = {}, defaultdict(list)
        self._now, self._rooms, self._rng = telegram.now, rooms, Random(1)

    def follow(self, change):
        if any(isinstance(told.event, MarketOpened) for told in change.told):
            self.first_move.setdefault(change.room.code, self._now())
        self.news[change.room.code].append((self._now(), [told.event for told in change.told]))
        self.timeouts += sum(isinstance(told.event, Defaulted) for told in change.told)

    async def play(self, group, people, rounds, delay, page):
        await asyncio.sleep(delay)
        code = code_on(group.last)
        await people[0].press("Start", group)
        for number in range(1, rounds + 1):
            began = self._now()
            if page:
                await self._play_on_page(code, number)
            else:
                await reference_round.play(people, number, press=self._press, within=PATIENCE_SECONDS)
            self.round_lengths.append(self._now() - began)

    async def _press(self, person, button):
        ticking = any("✓" in label for label in panel_of(person).labels)
        await self._think(TICK_SECONDS if ticking else self.decision_seconds)
        before, began = panel_of(person).labels, self._now()
        person.tap(button)
        await person.dm.until(
            lambda: panel_of(person).labels != before, "new buttons", within=PATIENCE_SECONDS
        )
        self.waits.append(self._now() - began)

    async def _play_on_page(self, code, number):
        """Makes the same round's moves. Each player opens the page for a move, and closes it at once."""
        for verb in ("open_market", *["exchange"] * 4, *["pack"] * 4, *["declare"] * 4, *["offer_pass"] * 2):
            await self._move_on_page(code, verb)
        for verb in ("accept", "accept", "inspect", "pass"):
            await self._move_on_page(code, verb)
        assert (await self._rooms.get(code)).round > number

    async def _move_on_page(self, code, verb):
        await self._think(self.decision_seconds)
        room = await self._rooms.get(code)
        for seat in room.seats:
            screen = self._rooms.screen(room, seat.person, words_in("en"))
            if (form := screen.form(verb)) and form.game and not screen.form("withdraw"):
                hand = screen.view.own.hand
                cards = {"exchange": hand[:3], "pack": hand[:4]}.get(verb)
                values = {form.fields[0].name: cards} if cards else next(iter(form.suggestions), {})
                with self._rooms.presence.looking(code, seat.person):
                    await self._rooms.play(
                        code, seat.person, form.key, {"coins": 7} if verb == "offer_pass" else values
                    )
                    await asyncio.sleep(1)
                return

    async def _think(self, seconds):
        await asyncio.sleep(seconds * self._rng.uniform(0.5, 1.5))


async def seat(telegram, number, watched):
    people = [telegram.person(f"Player {number}-{seat}", started=True) for seat in range(5)]
    group = telegram.group(f"Group {number}", *people)
    people[0].command("new", group)
    for person in people[1:]:
        await person.press("Join", group, within=PATIENCE_SECONDS)
    await group.shows("5. ", within=PATIENCE_SECONDS)
    spectator = telegram.person(f"Spectator {number}", started=True) if watched else None
    if spectator:
        spectator.send(f"/start watch_{code_on(group.last)}")
    return group, people, spectator


async def measure(tables, rounds=1, round_seconds=180, delay=0.1, page=False, spread=60, spectators=False):
    """Returns the `Figures` of a run. It needs a `VirtualTimeLoop`."""
    # Every wait here ends with a signal, and hundreds of players polling would only cost time.
    waiting.RECHECK = 60
    seeds = map(str, range(tables))
    async with serving(lambda: next(seeds), pictures=False) as (telegram, rooms):
        seated = await asyncio.gather(*(seat(telegram, number, spectators) for number in range(tables)))
        await asyncio.sleep(LAST_MESSAGES_SECONDS)
        players = Players(telegram, rooms, round_seconds)
        telegram.faults.delay = delay

        async def play(at, group, people, spectator):
            code = code_on(group.last)
            await players.play(group, people, rounds, at * spread / tables, page)
            await asyncio.sleep(LAST_MESSAGES_SECONDS)
            span = players.first_move[code], telegram.now()
            spans.update(dict.fromkeys([group.id, *(person.id for person in people)], span))
            news = players.news[code]
            lags["Verdict to the group"] += waits_for(group, news, BagOpened | BagPassed)
            lags["Exchange or declaration to the board"] += waits_for(group, news, Exchanged | Declared)
            if spectator:
                lags["The same to a spectator"] += waits_for(spectator, news, Exchanged | Declared)
            await rooms.stop(code)

        def waits_for(chat, news, kind):
            """Times each event until the chat's next call, or until now if there has been none."""
            times = [call.at for call in telegram.log if call.chat_id == chat.id and is_counted(call)]
            times.append(telegram.now())
            moves = (at for at, events in news if any(isinstance(event, kind) for event in events))
            return [times[bisect_left(times, at)] - at for at in moves]

        spans, lags = {}, defaultdict(list, {"Tap to updated panel": players.waits})
        with rooms.watching(None, players.follow):
            await asyncio.gather(*(play(at, *table) for at, table in enumerate(seated)))
        assert not telegram.violations, telegram.violations
    calls = [
        call for call in telegram.log if (span := spans.get(call.chat_id)) and span[0] <= call.at < span[1]
    ]
    return Figures(
        players.round_lengths, telegram.floods, players.timeouts, lags, [*filter(is_counted, calls)]
    )


def is_counted(call):
    return call.method.startswith(("send", "edit"))


def report(round_lengths, floods, timeouts, lags, calls):
    rounds, length = len(round_lengths), mean(round_lengths)
    print(f"{rounds} rounds of {length:.0f} s on average")
    print(f"Answers with status 429: {floods}; moves made by the timer: {timeouts}")
    for name, waits in lags.items():
        if waits:
            usual = f"p50 {percentile(waits, 0.5):.2f}, p95 {percentile(waits, 0.95):.2f}"
            print(f"{name}, seconds ({len(waits)}): {usual}, worst {max(waits):.2f}")
    kinds = Counter(f"{'group' if call.chat_id < 0 else 'private'} {call.method[:4]}s" for call in calls)
    listed = ", ".join(f"{kind} {count / rounds:.1f}" for kind, count in sorted(kinds.items()))
    print(f"Calls a round that flood limits count: {len(calls) / rounds:.0f} ({listed})")
    rate = max(ALL_CALLS.values()) / ALL_SECONDS
    print(
        f"At {rate:.0f} calls a second, a token carries {rate * length * rounds / len(calls):.0f} such tables"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=48)
    parser.add_argument("--rounds", type=int, default=1, choices=range(1, 5))
    parser.add_argument("--round-seconds", type=float, default=180)
    parser.add_argument("--delay", type=float, default=0.1, help="the seconds that each call takes")
    parser.add_argument("--page", action="store_true", help="move from a page that is then closed")
    parser.add_argument("--spread", type=float, default=60, help="the seconds over which the tables start")
    parser.add_argument("--spectators", action="store_true", help="one watches each table in private")
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        report(*runner.run(measure(**vars(parser.parse_args()))))

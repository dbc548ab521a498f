"""The parts of `tests.bench.features` that time the bot."""

import time

from tests.bench.stopwatch import Stopwatch, cpu_clock_of, print_table
from tests.bot import reference_round
from tests.bot.dm_player import move_button
from tests.bot.evening import Evening
from tests.bot.games.gnomes.meeting import Meeting
from tests.support.clock import Clock
from tests.support.server import Server
from tests.telegram.standin import Telegram
from tests.transcript.server import BLANK_PICTURE

NAMES = [f"Player {number}" for number in range(18)]
PRIVATE_COMMANDS = ("/games", "/stats", "/board", "/me", "/rules")
REPEATS = 5


async def bot(folder, cpu):
    """Times an update until all that it causes has been sent, with no flood limits and blank pictures.

    The stand-in runs in this process, and its time is included.
    """
    watches = []
    for people in (3, 18):
        watches.append(
            timed := Stopwatch(f"{people} people", time.process_time if cpu else time.perf_counter)
        )
        for play in (sheriff, gnomes):
            async with Telegram(speed=None) as telegram:
                evening = Evening(telegram, f"sqlite:///{folder}/{play.__name__}{people}.db", Clock())
                evening.draw = lambda svg: BLANK_PICTURE
                try:
                    await evening.gather(people, names=NAMES)
                    await play(evening, timed)
                finally:
                    await evening.close()
    print_table(*watches)


async def sheriff(evening, timed):
    host, *_ = everyone = await evening.lobby()
    await evening.configure("seconds", 0)
    with timed("Start Sheriff"):
        await evening.press(host, "▶️", evening.group)
    room = await evening.room()
    evening.players = [everyone[NAMES.index(seat.name)] for seat in room.seats]
    await evening.reach("inspection")
    state = await evening.state()
    for bag in state.traders:
        for officer in (evening.players[seat] for seat in state.officers):
            with timed("Open a bag, or vote to, with its narration"):
                await evening.press(officer, move_button(officer, "inspect", bag))
    for number in range(REPEATS):
        with timed("/me NAME, during a game"):
            await evening.send(host, f"/me Host {number}")
    for evening.code in room.evening.tables if room.evening else [room.code]:
        await evening.hurry_to_the_end()
    await records(evening, timed, host)
    with timed("A rematch"):
        await evening.send(host, "/go", evening.group)
    for player in everyone:
        with timed("/daily in private"):
            await evening.send(player, "/daily")


async def records(evening, timed, host):
    for _ in range(REPEATS):
        for command in PRIVATE_COMMANDS:
            with timed(f"{command} in private"):
                await evening.send(host, command)
        for command in ("/games", "/stats", "/daily"):
            with timed(f"{command} in the group"):
                await evening.send(host, command, evening.group)


async def gnomes(evening, timed):
    meeting = await Meeting(evening).open(start=False)
    for player in evening.players[:3]:
        with timed("G'nomes: choose a role"):
            await evening.press(player, "Brewer", evening.group)
    with timed("Start G'nomes"):
        await evening.press(evening.players[0], "▶️", evening.group)
    for _ in range(20 if len(evening.players) == 3 else 0):
        meeting.players = [evening.players[NAMES.index(seat.name)] for seat in (await evening.room()).seats]
        with timed("G'nomes: a move, with its narration"):
            await meeting.step()


async def taps(folder, _cpu):
    """Prints the CPU that the real command spends on a tap in the reference round, with all that it sends."""
    async with Telegram(speed=None) as telegram:
        people = [telegram.person(name, started=True) for name in NAMES[:5]]
        group = telegram.group("Friends", *people)
        async with Server(folder, BOT_TOKEN=telegram.token, TELEGRAM_API_URL=telegram.url) as server:
            people[0].command("new", group)
            for person in people[1:]:
                await person.press("Join", group, within=60)
            await group.shows("5. ")
            await people[0].press("Start", group)
            clock, spent = cpu_clock_of(server.process.pid), []
            for number in range(1, 5):
                began, before = clock(), sum(person.taps for person in people)
                await reference_round.play(people, number)
                spent.append(1000 * (clock() - began) / (sum(person.taps for person in people) - before))
    print("\nThe server's CPU for a tap, in rounds 1 to 4, ms:", *(f"{each:.1f}" for each in spent))

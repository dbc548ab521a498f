"""Plays one game of Sheriff against the stand-in, with its flood limits on and the bot's real delays."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from aiohttp import web

from bot.render.taps import Op, read_tap
from bot.timing import Timing
from core.rooms.model.keys import parse_key
from core.text import words_in
from tests.support.settings import settings_for
from tests.telegram.standin import Telegram
from tests.transcript.phone import Phone
from tests.transcript.players import Player, watch
from tests.transcript.virtual_time import VirtualTimeLoop
from webapp.http.services import SERVICES
from webapp.main import make_app

NAMES = {
    "en": ("Anya", "Boris", "Max", "Dee", "Lev", "Nina", "Oleg", "Kira"),
    "ru": ("Аня", "Борис", "Максим", "Даша", "Лев", "Нина", "Олег", "Кира"),
}
SPECTATORS = 2
GROUP_TITLES = {"en": "Friday friends", "ru": "Пятничные посиделки"}
OBSERVED_EVERY_SECONDS = 0.5
LAST_MESSAGES_SECONDS = 30
LONGEST_ROUND_SECONDS = 900


@dataclass(frozen=True)
class Setup:
    seed: str = "1"
    language: str = "en"
    players: int = 5
    quiet: bool = False
    alone: bool = False
    """Whether one person plays in the DM against computers."""
    rounds: int | None = None
    """After how many rounds to stop. None plays the whole game."""


@dataclass(frozen=True)
class Opened:
    at: float
    """Shortly before the bag was opened."""
    seat: int


def play(setup):
    """Returns the finished `Game`. Call it where no event loop is running."""
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        return runner.run(Game(setup, runner.get_loop()).run())


class Game:
    def __init__(self, setup, loop):
        self.setup = setup
        self.presses, self.played, self.opened = [], [], []
        self.round_starts = []
        """When each round began, and last when play stopped. Like all times here, they are Telegram's."""
        self._epoch, self._loop = time.time(), loop

    def now(self):
        return self._epoch + self._loop.time()

    async def room(self):
        return await self.rooms.get(self.code)

    async def run(self):
        async with AsyncExitStack() as stack:
            await self._serve(stack)
            await (self._start_alone() if self.setup.alone else self._start_in_group())
            self.names = [
                seat.name
                for seat in self.rooms.screen(await self.room(), None, words_in(self.setup.language)).seats
            ]
            async with asyncio.TaskGroup() as group:
                people = [Player(self, phone, seat).play() for seat, phone in enumerate(self.phones)]
                people += [watch(self, phone) for phone in self.spectators]
                tasks = [group.create_task(each) for each in people]
                await self._observe()
                for task in tasks:
                    task.cancel()
            await asyncio.sleep(LAST_MESSAGES_SECONDS)
        return self

    async def _serve(self, stack):
        clock = self._loop.time
        folder = stack.enter_context(TemporaryDirectory())
        telegram = self.telegram = await stack.enter_async_context(Telegram(clock=clock))
        telegram.updates.date = self.now
        settings = settings_for(
            f"sqlite:///{folder}/transcript.db", bot_token=telegram.token, telegram_api_url=telegram.url
        )
        timing = Timing(budget_clock=clock, tap_clock=clock)
        app = make_app(settings, self.now, self.now, new_seed=lambda: self.setup.seed, bot_timing=timing)
        runner = web.AppRunner(app)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        self.rooms = app[SERVICES].rooms
        await telegram.until(lambda: telegram.updates.polling, "the bot to start")

    async def _start_in_group(self):
        language, names = self.setup.language, NAMES[self.setup.language]
        people = [
            self.telegram.person(name, language=language)
            for name in (*names[: self.setup.players], *names[-SPECTATORS:])
        ]
        group = self.group = self.telegram.group(GROUP_TITLES[language], *people)
        phones = [Phone(person, group, self.presses) for person in people]
        self.phones, self.spectators = phones[:-SPECTATORS], phones[-SPECTATORS:]
        await asyncio.sleep(5)
        people[0].command("new", group)
        await self._open_lobby(group)
        for phone in self.phones:
            await asyncio.sleep(3)
            await phone.press(next(each for each in group.last.buttons if each.url and "?start=" in each.url))
        if self.setup.quiet:
            await self._as_host("configure", {"value": ["quiet"]}, option="narration")
        await self._press_start(group)

    async def _start_alone(self):
        person = self.telegram.person(NAMES[self.setup.language][0], language=self.setup.language)
        self.group, self.phones, self.spectators = None, [Phone(person, None, self.presses)], []
        person.command("new")
        await self._open_lobby(person.dm)
        for _ in range(self.setup.players - 1):
            await self._as_host("add_computer", {})
        await self._press_start(person.dm)

    async def _open_lobby(self, chat):
        self.code = read_tap((await self.phones[0].look(chat, lambda tap: tap.room)).data).room

    async def _press_start(self, chat):
        def starts(tap):
            return tap.op in (Op.ACT, Op.PLAY) and parse_key(tap.key).verb == "start"

        await self._as_host("configure", {"value": [1]}, option="laps")
        await asyncio.sleep(5)
        self.round_starts.append(self.telegram.now())
        await self.phones[0].press(await self.phones[0].look(chat, starts))

    async def _as_host(self, verb, values, **about):
        """Sets the table up outside Telegram."""
        room = await self.room()
        form = self.rooms.screen(room, room.host, words_in("en")).form(verb, **about)
        await self.rooms.play(self.code, room.host, form.key, values)

    async def _observe(self):
        """Notes when rounds begin and bags are opened, and returns when play should stop."""
        seen = set()
        while True:
            before = self.telegram.now()
            assert before < self.round_starts[-1] + LONGEST_ROUND_SECONDS, "The round does not end"
            await asyncio.sleep(OBSERVED_EVERY_SECONDS)
            room = await self.room()
            view = room.game.public_view(room.state)
            for verdict in (*view.previous, *view.verdicts):
                if verdict.opened and (verdict.round, verdict.merchant) not in seen:
                    seen.add((verdict.round, verdict.merchant))
                    self.opened.append(Opened(before, verdict.merchant))
            self.over = room.status == "over"
            if self.over or view.round > len(self.round_starts):
                self.round_starts.append(before)
            if self.over or len(self.round_starts) - 1 == self.setup.rounds:
                return

"""Plays Sheriff against the stand-in, with its flood limits on and the bot's real delays."""

import asyncio
from dataclasses import dataclass
from functools import partial
from itertools import chain, count, cycle

from bot.render.taps import Op, read_tap
from core.rooms.model.keys import parse_key
from core.text import words_in
from tests.transcript.phone import Phone
from tests.transcript.players import Player, watch
from tests.transcript.server import serving
from tests.transcript.virtual_time import VirtualTimeLoop

NAMES = {
    "en": "Anya Boris Max Dee Lev Nina Pavel Rita Sam Tanya Uma Vera Will Yana Zoe Fedor Gleb Ivan Oleg Kira",
    "ru": "Аня Борис Максим Даша Лев Нина Паша Рита Саша Таня Уля Вера Женя Яна Зоя Федя Глеб Иван Олег Кира",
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
    pictures: bool = True
    """Without them, every picture is blank, which saves the time to draw it."""
    panels_only: bool = False
    """Whether the players make every move in the DM."""


@dataclass(frozen=True)
class Opened:
    at: float
    """Shortly before the bag was opened."""
    seat: int


def play(setup):
    """Returns the finished `Game`. Call it where no event loop is running."""
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        return runner.run(Game(setup).run())


class Game:
    """More than six players are divided among tables. `names` and `opened` are then the first table's."""

    def __init__(self, setup):
        self.setup = setup
        self.presses, self.played, self.opened = [], [], []
        self.round_starts = []
        """When each round began, and last when play stopped. Like all times here, they are Telegram's."""
        self.changes = []
        """Every change of every table until play stopped, each with its time."""

    async def room(self, code=None):
        return await self.rooms.get(code or self.code)

    async def run(self):
        seeds = chain([self.setup.seed], (f"{self.setup.seed}.{number}" for number in count()))
        async with serving(partial(next, seeds), self.setup.pictures) as (self.telegram, self.rooms):
            with self.rooms.watching(None, lambda change: self.changes.append((self.telegram.now(), change))):
                await (self._start_alone() if self.setup.alone else self._start_in_group())
                await self._play()
            await asyncio.sleep(LAST_MESSAGES_SECONDS)
        return self

    async def _play(self):
        first = await self.room()
        self.tables = [await self.room(code) for code in first.evening.tables] if first.evening else [first]
        self.names = [
            seat.name for seat in self.rooms.screen(first, None, words_in(self.setup.language)).seats
        ]
        phones, people = {phone.person.name: phone for phone in self.phones}, []
        for room in self.tables:
            for seat, holder in enumerate(room.seats):
                if not holder.computer:
                    phones[holder.name].code = room.code
                    people.append(Player(self, phones[holder.name], seat).play())
        for phone, room in zip(self.spectators, cycle(self.tables)):
            phone.code = room.code
            people.append(watch(self, phone))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in people]
            await self._observe()
            for task in tasks:
                task.cancel()

    async def _start_in_group(self):
        language, names = self.setup.language, NAMES[self.setup.language].split()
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
        person = self.telegram.person(NAMES[self.setup.language].split()[0], language=self.setup.language)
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
            playing = [each for table in self.tables if (each := await self.room(table.code)).running]
            if not playing or min(each.round for each in playing) > len(self.round_starts):
                self.round_starts.append(before)
            if not playing or len(self.round_starts) - 1 == self.setup.rounds:
                return

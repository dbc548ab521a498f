"""Plays a seeded meeting of G'nomes in a group at a human pace, with the flood limits on.

    python -m tests.transcript.meeting [LANGUAGE [PEOPLE [NARRATION]]]

It prints the messages that stay in the group, and the meeting's figures.
"""

import asyncio
import sys
from random import Random

from bot.render.taps import Op, read_tap, values_mark
from core.engine import choice_name
from core.games.gnomes.model.story import Deed
from core.rooms.model.keys import parse_key
from core.text import words_in
from tests.transcript.game import GROUP_TITLES, LAST_MESSAGES_SECONDS, NAMES
from tests.transcript.phone import Phone
from tests.transcript.server import serving
from tests.transcript.virtual_time import VirtualTimeLoop

THINKING_SECONDS = {"turn": (4, 10), "closing": (5, 10)}
ANSWERING_SECONDS = (2, 5)
LOOK_SECONDS = 0.5


def play(language="en", people=3, narration="lively", seed="1"):
    """Returns the finished `PacedMeeting`. Call it where no event loop is running."""
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        return runner.run(PacedMeeting(language, int(people), narration, seed).run())


class PacedMeeting:
    """People follow the hints, using only the group's board, and at times pick a ready answer."""

    def __init__(self, language, people, narration, seed):
        self.language, self.people, self.narration, self.seed = language, people, narration, seed
        self.waits = []
        """For each move, its phase and how many seconds its button took to appear."""

    async def run(self):
        async with serving(lambda: self.seed, pictures=False) as (self.telegram, self.rooms):
            await self._start()
            await asyncio.gather(*(self._play(phone, seat) for seat, phone in enumerate(self.phones)))
            await asyncio.sleep(LAST_MESSAGES_SECONDS)
            self.deeds = [each for each in (await self._view()).story if isinstance(each, Deed)]
        return self

    @property
    def messages(self):
        return [each for each in self.group.messages if each.from_bot and not each.buttons]

    @property
    def busiest_minute(self):
        """The most messages that the bot sent or edited in the group within a minute."""
        times = [each.changed_at for what, each in self.group.log if each.from_bot and what != "deleted"]
        return max(sum(start <= at < start + 60 for at in times) for start in times)

    @property
    def tallest_board(self):
        boards = (each for each in self.group.history if each.buttons and each.changed_at > self.began_at)
        return max(len(each.text.splitlines()) for each in boards)

    async def _start(self):
        names = NAMES[self.language].split()[: self.people]
        people = [self.telegram.person(name, language=self.language) for name in names]
        group = self.group = self.telegram.group(GROUP_TITLES[self.language], *people)
        self.phones = [Phone(person, group, []) for person in people]
        people[0].command("gnomes", group)
        self.code = read_tap((await self.phones[0].look(group, lambda tap: tap.room)).data).room
        for phone in self.phones:
            await asyncio.sleep(3)
            await phone.press(group.last.buttons[0])
        room = await self.rooms.get(self.code)
        form = self.rooms.screen(room, room.host, words_in("en")).form("configure", option="narration")
        await self.rooms.play(self.code, room.host, form.key, {"value": [self.narration]})
        await asyncio.sleep(10)
        start = await self.phones[0].look(group, lambda tap: parse_key(tap.key).verb == "start")
        self.began_at = self.telegram.now()
        await self.phones[0].press(start)

    async def _view(self):
        room = await self.rooms.get(self.code)
        return room.game.view(room.state, None)

    async def _play(self, phone, seat):
        rng, since = Random(f"{self.seed} {seat}"), {}
        while (view := await self._view()).phase != "over":
            if hint := next((each for each in view.hints if each.seat == seat), None):
                began = since.setdefault(view.moment, self.telegram.now())
                if button := self._button(phone, view, hint):
                    self.waits.append((view.phase, self.telegram.now() - began))
                    await asyncio.sleep(rng.uniform(*THINKING_SECONDS.get(view.phase, ANSWERING_SECONDS)))
                    await phone.press(button)
                    del since[view.moment]
            elif (answers := self._answers(phone, view, seat)) and rng.random() < 0.05:
                await phone.press(rng.choice(answers))
            await asyncio.sleep(LOOK_SECONDS)

    def _button(self, phone, view, hint):
        slot = f".{view.moment}.{choice_name(hint.verb, hint.about)}"
        found = phone.find(self.group, lambda tap: tap.op is Op.ACT and tap.key.endswith(slot))
        return max(found, key=lambda each: read_tap(each.data).mark == values_mark(hint.values), default=None)

    def _answers(self, phone, view, seat):
        slots = tuple(choice_name("quip", {"deed": each.at}) for each in view.questions if each.seat == seat)
        return phone.find(self.group, lambda tap: tap.key.endswith(slots))


def main(*words):
    meeting = play(*words)
    print(*(each.text for each in meeting.group.messages if each.from_bot), sep="\n\n---\n")
    waits = sorted(seconds for _, seconds in meeting.waits)
    print(f"\nDeeds, messages: {len(meeting.deeds)}, {len(meeting.messages)}")
    print(f"Calls in the busiest minute: {meeting.busiest_minute}")
    print(f"Answers with status 429: {meeting.telegram.floods}")
    print(f"Tallest board, lines: {meeting.tallest_board}")
    print(f"Seconds until a move's button appears: median {waits[len(waits) // 2]:.1f}, most {waits[-1]:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Friends who meet in the g'nomes' café, and play by reading the group's board."""

from msgspec.structs import replace

from bot.render.taps import read_tap, values_mark
from core.engine import choice_name
from tests.bot.evening import code_on


class Meeting:
    def __init__(self, evening):
        self.evening = evening

    async def open(self, count=3, options=None, seed="café", start=True, **details):
        evening = self.evening
        if not evening.players:
            await evening.gather(count, **details)
        self.players, self.group = evening.players, evening.group
        await evening.send(self.players[0], "/gnomes", self.group)
        evening.code = code_on(self.group.last)
        for player in self.players:
            await evening.press(player, self.group.last.buttons[0])
        await self.settle_in(options, seed)
        if start:
            await evening.press(self.players[0], "▶️", self.group)
        return self

    async def settle_in(self, options=None, seed="café"):
        for name, value in (options or {}).items():
            await self.evening.configure(name, value)
        await self.change(lambda change: change.set(seed=seed))

    @property
    def board(self):
        return next(message for message in reversed(self.group.messages) if message.buttons)

    @property
    def notices(self):
        return [message for message in self.group.messages if message.from_bot and not message.buttons]

    async def view(self):
        room = await self.evening.room()
        return room.game.view(room.state, None)

    async def rig(self, **fields):
        await self.change(lambda change: change.set(state=replace(change.room.state, **fields)))

    async def reply(self, player, text, to=None):
        player.reply(to or self.board, text)
        await self.evening.quiet()

    async def step(self):
        """The first person awaited follows the hint. With nobody awaited, computers move."""
        evening = self.evening
        room, view = await evening.room(), await self.view()
        awaited = [self.players[seat] for seat in view.awaited if not room.seats[seat].computer]
        if not awaited:
            return await evening.pass_time(5)
        for button in self._hinted_first(view, self.players.index(awaited[0])):
            if not (answer := await evening.press(awaited[0], button)).text:
                break
        assert (await evening.room()).version > room.version, f"{answer}\n{self.board}"
        return awaited[0]

    def _hinted_first(self, view, seat):
        hint = next(each for each in view.hints if each.seat == seat)

        def is_hinted(button):
            tap = read_tap(button.data)
            return tap.key.endswith(choice_name(hint.verb, hint.about)) and tap.mark == values_mark(
                hint.values
            )

        return sorted((each for each in self.board.buttons if each.data), key=is_hinted, reverse=True)

    async def reach(self, phase):
        while (await self.view()).phase != phase:
            await self.step()

    async def change(self, work):
        await self.evening.rooms.live[self.evening.code].change(work)
        await self.evening.quiet()

"""`Table` drives one room through `Rooms`, and addresses its people by name."""

from core.text import words_in

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Table:
    def __init__(self, rooms, people, clock):
        self.rooms, self.people, self.clock = rooms, people, clock
        self.code = None
        self.ids = {}

    async def open(self, seats=3, game="sheriff", **options):
        """Opens a lobby that Ann hosts, with this many people seated."""
        self.code = (await self.rooms.create(await self.person("Ann"), game, options)).code
        for name in NAMES[1:seats]:
            await self.join(name)
        return self

    async def start(self, seats=3, **options):
        await self.open(seats, **options)
        await self.do("Ann", "start")
        return self

    async def person(self, name):
        if name not in self.ids:
            self.ids[name] = (await self.people.guest(name, "en")).id
        return await self.people.get(self.ids[name])

    async def join(self, name, play=True):
        await self.rooms.join(self.code, await self.person(name), play)

    async def room(self):
        return await self.rooms.get(self.code)

    async def screen(self, name=None):
        return self.rooms.screen(await self.room(), self.ids.get(name), words_in("en"))

    async def verbs(self, name):
        return {form.verb for form in (await self.screen(name)).choices}

    async def do(self, name, verb, about=None, **values):
        form = (await self.screen(name)).form(verb, **about or {})
        assert form, f"{name} is not offered {verb}"
        await self.play(name, form.key, values)
        return form.key

    async def play(self, name, key, values):
        await self.rooms.play(self.code, self.ids[name], key, values)

    async def who_may(self, verb):
        return [name for name in self.ids if verb in await self.verbs(name)]

    async def number(self, name):
        return (await self.screen(name)).you.member.number

    async def run_out(self):
        """Lets the current timer run out."""
        await self.rooms.wake(self.code)
        self.clock.skip((await self.room()).deadline - self.clock() + 0.01)
        await self.rooms.wake(self.code)

    async def reach(self, verb):
        """Plays first suggestions until someone is offered the verb, and says who."""
        while not (names := await self.who_may(verb)):
            await self.step()
        return names

    async def finish(self):
        while (await self.room()).status != "over":
            await self.step()

    async def step(self):
        for seat in (await self.screen()).awaited:
            name = (await self.screen()).seats[seat].name
            screen = await self.screen(name)
            if form := screen.form("pass") or next((form for form in screen.choices if form.game), None):
                await self.play(name, form.key, form.suggestions[0] if form.suggestions else {})
                return
        self.clock.skip(2)
        await self.rooms.wake(self.code)

    async def events(self, name=None):
        return [event async for _, event in self.rooms.events(await self.room(), self.ids.get(name))]

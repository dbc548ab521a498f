"""Walks through every screen of the g'nomes' café, and calls `look(name, page)` at each."""

from msgspec.structs import replace
from playwright.async_api import expect

from core.games.gnomes import GNOMES
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.recipes import Topping
from core.games.gnomes.model.state import Evil
from core.rooms.model.clock import follow
from core.rooms.rules import match
from tests.browser.rigging import HOLD, rewrite
from tests.browser.tour import NAMES
from tests.core.games.gnomes.table import Loaded, cafe, cup, machine, order

LINES = {
    "en": ("I tell the boar it has won a prize, and take the swamp while it makes its speech", "Tears"),
    "ru": ("Говорю кабану, что он выиграл приз, и уношу болото, пока он произносит речь", "Слёзы"),
}
NUT_FOAM = Topping("foam", "nuts")
WELL_STOCKED = cafe(
    "barbarica corobusta spicy_pepper cave colony",
    machine("beater", "sweet meaty"),
    machine("smoker", "smoked dull bitter"),
    machine("washer", "salty black"),
    ingredients="nuts nuts beetles moss",
    materials="log oil vase boot boot skull",
)
MENU = tuple(Coffee(Name(number * 7), cup("hot sour")) for number in range(4))


async def rig(table, **fields):
    def work(change):
        state = replace(change.room.state, **fields)
        change.set(state=state, clock=follow(change.room.clock, GNOMES.timer(state), change.now))

    await rewrite(table, work)


async def throw(table, name, verb, faces, **values):
    """Plays a move with a pool that rolls these faces."""
    screen = await table.screen(name)
    seat, move = screen.you.seat, screen.form(verb).choice.fill(values)

    def work(change):
        state = change.room.state
        own = state.gnome_at(seat)
        gnomes = tuple(replace(each, pool=len(faces)) if each is own else each for each in state.gnomes)
        change.set(state=replace(state, gnomes=gnomes))
        change.chance = Loaded(faces)
        match.play(change, seat, move)

    await rewrite(table, work)


class GnomesTour:
    def __init__(self, site, language, look):
        self.site, self.language, self._look = site, language, look

    async def everything(self):
        await self.three_gnomes()
        await self.six_gnomes()

    async def look(self, name, page):
        await self._look(f"gnomes-{name}", page)

    async def three_gnomes(self):
        table, (forager, tinkerer, brewer) = await self._start(3)
        line, coffee = LINES[self.language]
        await rig(table, cafe=cafe(), order=order("sweet salty", NUT_FOAM))
        page = await self._open(table, forager)
        await self.look("opening", page)
        await self._sheet(page, "[data-open*=forage]", "foraging")
        await throw(table, forager, "forage", "4162", source=["cave"], ingredient=["nuts"], line=line)
        await expect(page.locator(".standing")).to_be_visible()
        await self.look("mending", page)
        await page.click(".mending .nickname")
        await expect(page.locator("#ware-cave")).to_be_visible()
        await self.look("waiting", page)
        await page.context.close()

        page = await self._open(table, tinkerer)
        await page.click("[data-learn]")
        await self._sheet(page, "[data-open*=build]", "building")
        await throw(table, tinkerer, "build", "56", machine=["beater"])
        await self._sheet(page, ".advised .adjust[data-open*=tune]", "tuning")
        await page.click(".advised .primary")
        await expect(page.locator("#ware-beater")).to_be_visible()
        await throw(
            table, brewer, "brew", "6235", mines=["barbarica"], sources=["cave"], topping=["foam_nuts"]
        )
        await expect(page.locator(".serving .fits")).to_be_visible()
        await self.look("sale", page)
        await throw(table, tinkerer, "sell", "55")
        await self._moment(page, "sold")
        await self.look("shop", page)
        await page.fill(".name_cup input", coffee)
        await page.keyboard.press("Enter")
        await expect(page.locator(".name_cup")).to_have_count(0)
        for name in (forager, tinkerer, brewer):
            await table.do(name, "ready")
        await self._moment(page, "order")
        await rig(table, debt=3)
        while (await table.screen()).view.phase != "closing":
            await self._step(table)
        await expect(page.locator(".reckoning")).to_be_visible()
        await page.reload()
        await expect(page.locator(".reckoning")).to_be_visible()
        await self.look("closing", page)
        while (await table.screen()).view.phase != "over":
            await self._step(table)
        await expect(page.locator(".deeds:empty")).to_be_attached()
        await self.look("won", page)
        await self._broadcast(table, "obs-gnomes-won")
        recap = (await table.screen(tinkerer)).outcome.recap
        await table.do(forager, "reopen")
        await page.locator(".casting").evaluate("panel => panel.scrollIntoView()")
        await self.look("lobby", page)
        await page.goto(f"{recap}?lang={self.language}")
        await self.look("recap", page)
        await page.goto("/rules/gnomes")
        await self.look("rules", page)
        await page.context.close()

    async def six_gnomes(self):
        table, names = await self._start(6, scenario="rush", difficulty="hard")
        gnomes = (await table.screen()).view.gnomes
        await rig(
            table,
            cafe=WELL_STOCKED,
            order=order("sweet spicy", NUT_FOAM, "salty"),
            menu=MENU,
            coins=14,
            round=7,
            due=8,
            order_number=6,
            turn="brewer",
            acted=("forager", "tinkerer"),
            evils=(Evil("mushroom_king"), Evil("curious_visitor", idle=True)),
            gnomes=tuple(replace(each, pool=5, trinkets=("goblins", "modulator")) for each in gnomes),
        )
        page = await self._open(table, names[2])
        await page.click("[data-learn]")
        await self.look("rush", page)
        await self._sheet(page, "[data-open*=brew]", "recipe")
        await self._sheet(page, "[data-open*=manage]", "managing")
        await self._sheet(page, ".inspect", "books")
        await page.context.close()

        await throw(table, names[2], "brew", "35612453", mines=["barbarica"])
        page = await self._open(table, names[3])
        await self.look("helping", page)
        await self._broadcast(table, "obs-gnomes")
        await table.do(names[2], "keep")
        await self._moment(page, "evil")
        await rig(table, round=10, acted=("forager", "tinkerer"), turn="brewer", phase="turn", actions=1)
        while (await table.screen()).view.phase != "over":
            await self._step(table)
        await page.reload()
        await expect(page.locator(".reckoning.lost")).to_be_visible()
        await self.look("lost", page)
        await page.context.close()

    async def _start(self, count, **options):
        table, names = self.site.table(), NAMES[self.language][:count]
        room = await table.rooms.create(await table.person(names[0]), "gnomes", {"seconds": 300, **options})
        table.code = room.code
        for name in names[1:]:
            await table.join(name)
        await rewrite(table, lambda change: change.set(seed=f"{count} {self.language}"))
        await table.do(names[0], "start")
        await table.do(names[0], "new_stream")
        return table, names

    async def _step(self, table):
        self.site.clock.skip(1)
        screen = await table.screen()
        name = screen.seats[screen.awaited[0]].name
        hint = screen.view.hints[0]
        form = (await table.screen(name)).form(hint.verb, **hint.about)
        answer = {"answer": [screen.version % 3]} if form.fields and form.fields[-1].name == "answer" else {}
        await table.play(name, form.key, {**hint.values, **answer})

    async def _open(self, table, name):
        return await self.site.page_of(table, name, language=self.language)

    async def _sheet(self, page, opener, scene):
        await page.click(opener)
        await expect(page.locator("dialog[open] output:empty")).to_have_count(0)
        await self.look(scene, page)
        await page.keyboard.press("Escape")

    async def _moment(self, page, scene):
        await page.locator("#moments > *").evaluate(HOLD)
        await self.look(scene, page)
        await page.locator("#moments").evaluate("stage => stage.replaceChildren()")

    async def _broadcast(self, table, scene):
        page = await self.site.device({"width": 1280, "height": 720}, self.language)
        await page.goto(f"/obs/{(await table.screen(NAMES[self.language][0])).stream}")
        await expect(page.locator(".prompt")).to_be_visible()
        await self._look(scene, page)
        await page.context.close()

"""Walks through every screen of the site, and calls `look(name, page)` at each."""

from playwright.async_api import expect

from tests.browser.rigging import HOLD, bring_to_the_gate, cards, deal, rewrite, roles, seat_of

NAMES = {
    "en": ("Ann", "Benedict", "Cleo", "Maximilian Longshanks", "Ed", "Flora"),
    "ru": ("Аня", "Борис", "Вера", "Константин Долгорукий", "Лёша", "Жанна"),
}
STALLS = (
    "5 apples, 2 cheese, chickens, silk",
    "2 apples, 6 cheese, 3 bread, 2 pepper, mead",
    "4 bread, 4 chickens",
    "7 apples, bread, 2 chickens, 3 mead",
    "3 cheese, 3 bread, pepper",
    "apples, 2 chickens, crossbows",
)
BAGS = (
    ("2 cheese, mead, silk", "cheese"),
    ("4 apples", "apples"),
    ("3 chickens, bread, crossbows", "chickens"),
    ("2 bread", "bread"),
)


class Tour:
    def __init__(self, site, language, look):
        self.site, self.language, self.look = site, language, look

    async def everything(self):
        await self.outside()
        await self.three_players()
        await self.moving_at_once()
        await self.five_players()
        await self.six_players()

    async def outside(self):
        page = await self.site.device(language=self.language)
        await page.goto("/")
        await self.look("front", page)
        await page.goto("/rules")
        await self.look("rules", page)
        table, host = await self._gather(2)
        await table.do(host, "add_computer")
        await page.goto(f"/r/{table.code}")
        await expect(page.locator("#join")).to_be_visible()
        await self.look("join", page)
        await page.context.close()

        page = await self._open(table, host)
        await self.look("lobby", page)
        await table.do(host, "new_stream")
        await page.click("[data-open=menu-sheet]")
        await self.look("menu", page)
        await page.goto("/")
        await expect(page.locator(".tables")).to_be_visible()
        await self.look("front-with-tables", page)
        await page.context.close()

    async def three_players(self):
        table, host = await self._start(3)
        (sheriff,), (first, second) = await roles(table)
        page = await self.site.page_of(table, first, language=self.language, newcomer=True)
        await self.look("primer", page)
        await page.keyboard.press("Escape")
        await bring_to_the_gate(table, *BAGS[:2])
        await table.do(first, "offer_pass", coins=6, bag=["silk"])
        await table.do(second, "offer_inspect", coins=4)
        await expect(page.locator(".deal.opens")).to_be_visible()
        await self.look("three-bargaining", page)
        await page.click(".market .titles button")
        await self.look("titles", page)
        await page.context.close()
        await self._visit(table, sheriff, "three-inspection")

        watcher = NAMES[self.language][3]
        await table.join(watcher, play=False)
        await table.do(watcher, "guess", guess=["lying"])
        await self._visit(table, watcher, "guessing")
        await table.finish()
        await self._visit(table, NAMES[self.language][1], "three-result")
        page = await self._open(table, host)
        await page.click(".afterwards a")
        await expect(page.frame_locator("#reading iframe").locator("[aria-current]").first).to_be_visible()
        await self.look("ledger", page)
        await page.context.close()

    async def moving_at_once(self):
        table, _ = await self._start(4, together=True)
        _, (first, *others) = await roles(table)
        await table.do(first, "exchange", cards=(await table.screen(first)).view.own.hand[:2])
        page = await self._open(table, first)
        await self.look("together-exchanged", page)
        for name in others:
            await table.do(name, "exchange")
        await page.click("form.pack [data-fill]")
        await page.click("form.pack > button")
        await expect(page.locator(".picks .claim").first).to_be_visible()
        await self.look("together-declaring", page)
        await page.context.close()

    async def five_players(self):
        table, host = await self._start(5, royal=True)
        (sheriff,), merchants = await roles(table)
        first, second, third, fourth = merchants
        judge, page = await self._open(table, sheriff), await self._open(table, first)
        await self.look("opening", judge)
        await self._to_the_gate(table, page, sheriff, merchants)

        seats = [await seat_of(table, name) for name in merchants]
        await table.do(sheriff, "ask", {"bag": seats[0]}, coins=7)
        await table.do(second, "stand")
        await table.do(third, "offer_pass", coins=5)
        await table.do(fourth, "offer_inspect", {"bag": seats[0]}, coins=4)
        await table.do(second, "taunt", phrase=["sheriff-taunt-dare"])
        await expect(page.locator(".deal.opens")).to_be_visible()
        await self.look("bargaining", page)
        await page.click("[data-open=deal-sheet]")
        await page.click("#deal-sheet [data-fill] >> nth=1")
        await page.click("#bag-crossbows [data-step='1']")
        await page.click(f"#demand-{seats[2]}")
        await page.click("#deal-sheet [name=favour]")
        await expect(page.locator("#deal-sheet output")).to_contain_text("3")
        await self.look("deal", page)
        await page.click("#deal-sheet footer button")
        await expect(judge.locator(f"#case-{seats[0]} .bid")).to_have_count(2)
        await self.look("inspection-with-hint", judge)
        await judge.click("[data-learn]")
        await self.look("inspection", judge)
        for name, opener in (
            ("price", f"[data-open=ask-{seats[0]}-sheet]"),
            ("bidding", f"#stall-{seats[0]} .details"),
        ):
            await judge.click(opener)
            await self.look(name, judge)
            await judge.keyboard.press("Escape")
        await self._broadcast(table, host, "obs")

        await deal(table, third, coins=1)
        await judge.click(f"#case-{seats[0]} .bid.passes")
        await judge.locator(".scene.opened").evaluate(HOLD)
        await self.look("opened", judge)
        await judge.mouse.click(5, 200)
        await self.look("proof", judge)
        await self._visit(table, third, "debt")
        await page.click("#talk-button")
        await page.click("[value=log]")
        await expect(page.locator("#feed [data-type=started]")).to_be_attached()
        await self.look("log", page)
        await page.click("[value=chat]")
        await self.look("chat", page)
        await judge.context.close()
        await page.context.close()
        await table.finish()
        await self._visit(table, host, "result")
        await self._broadcast(table, host, "obs-result")

    async def _to_the_gate(self, table, page, sheriff, merchants):
        first, *others = merchants
        await deal(table, first, hand="apples, 2 cheese, mead, silk, gouda")
        await table.do(sheriff, "open_market", first=[await seat_of(table, others[1])])
        for name in others[1:]:
            await table.do(name, "exchange", cards=(await table.screen(name)).view.own.hand[:3])
        await expect(page.locator(".prompt.yours")).to_be_visible()
        await page.click("form.exchange .card >> nth=0")
        await self.look("market", page)
        for name in (first, others[0]):
            await table.do(name, "exchange")
        for name, (inside, _) in zip(others, BAGS[1:], strict=True):
            await deal(table, name, hand=inside)
        for name, (inside, _) in zip(others[:2], BAGS[1:], strict=False):
            await table.do(name, "pack", cards=cards(inside))
        await page.click("[data-learn]")
        for place in range(1, 5):
            await page.click(f"form.pack .card >> nth={place}")
        await expect(page.locator("output")).to_contain_text("+21")
        await self.look("packing", page)
        await page.click("form.pack > button")
        await table.do(others[2], "pack", cards=cards(BAGS[3][0]))
        await expect(page.locator(".picks .claim").first).to_be_visible()
        await self.look("declaring", page)
        for name, (_, declared) in zip(merchants, BAGS, strict=True):
            await table.do(name, "declare", good=[declared])

    async def six_players(self):
        table, host = await self._start(6, black_market=True, hand=7)
        deputies, merchants = await roles(table)
        await table.reach("pack")
        await self._visit(table, merchants[0], "six-packing")
        await bring_to_the_gate(table, *BAGS)
        seats = [await seat_of(table, name) for name in merchants]
        await deal(table, merchants[0], stall="4 apples, 2 cheese, 3 mead")
        await table.do(merchants[0], "offer_pass", coins=6, stall=["apples", "cheese"])
        for deputy in deputies:
            await table.do(deputy, "accept")
        await table.do(merchants[1], "offer_pass", coins=3)
        await table.do(deputies[0], "accept")
        await table.do(deputies[1], "inspect", {"bag": seats[2]})
        await self._visit(table, deputies[0], "six-voting")
        await self._broadcast(table, host, "obs-six")
        for bag in seats[1:]:
            for deputy in reversed(deputies):
                await table.do(deputy, "pass", {"bag": bag})
        await self._visit(table, merchants[0], "six-black-market")
        await self._visit(table, (await table.reach("take"))[0], "six-booty")
        await table.finish()
        await self._visit(table, host, "six-result")

    async def _gather(self, count, **options):
        table = self.site.table()
        host, *guests = NAMES[self.language][:count]
        options = {"seconds": 300, "laps": 1, **options}
        table.code = (await table.rooms.create(await table.person(host), "sheriff", options)).code
        for name in guests:
            await table.join(name)
        return table, host

    async def _start(self, count, **options):
        table, host = await self._gather(count, **options)
        await rewrite(table, lambda change: change.set(seed=f"sheriff {count} {self.language}"))
        await table.do(host, "start")
        await table.do(host, "new_stream")
        for place, name in enumerate(NAMES[self.language][:count]):
            await deal(table, name, stall=STALLS[place], coins=38 + place * 17 % 23)
        return table, host

    async def _open(self, table, name):
        return await self.site.page_of(table, name, language=self.language)

    async def _visit(self, table, name, scene):
        page = await self._open(table, name)
        await self.look(scene, page)
        await page.context.close()

    async def _broadcast(self, table, host, scene):
        page = await self.site.device({"width": 1280, "height": 720}, self.language)
        await page.goto(f"/obs/{(await table.screen(host)).stream}")
        await expect(page.locator(".prompt")).to_be_visible()
        await self.look(scene, page)
        await page.context.close()

"""A guest joins and plays both games by pressing the page, in each engine."""

import pytest
import pytest_asyncio

from tests.browser.engines.drivers import ENGINES, PATIENCE, script
from tests.browser.engines.screens import serving
from tests.browser.rigging import rewrite
from tests.support.waiting import until

pytestmark = [pytest.mark.browser, pytest.mark.long]

NEXT_PRESS = script("next_press.js")
GNOMES_MOVES = 4

NOTE_FAULTS = """() => {
    window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (fault) => faults.push(`${type}: ${fault.message ?? fault.reason}`));
}"""
JOIN = """async () => {
    const join = document.querySelector("#join");
    if (join.hidden) return false;
    join.querySelector("input").value = "Guest";
    join.querySelector("[value=play]").click();
    return true;
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="session", params=ENGINES)
async def driver(request):
    async with ENGINES[request.param]() as driver:
        await driver.resize(360, 740)
        yield driver


@pytest_asyncio.fixture(loop_scope="session")
async def site():
    async with serving(None) as site:
        yield site


async def shown(driver, selector):
    find = "(selector) => document.querySelector(selector)?.getClientRects().length"
    await until(lambda: driver.run(find, selector), PATIENCE)


async def sit_down(driver, site, game, **options):
    """Starts a game of three, in which the browser's visitor is Guest."""
    table = await site.table().open(2, game, seconds=0, **options)
    await driver.visit(f"{site.url}/r/{table.code}")
    await driver.run(NOTE_FAULTS)
    await until(lambda: driver.run(JOIN), PATIENCE)
    await shown(driver, ".lobby")
    token = await driver.run("() => localStorage['nottingham:token:guest']")
    table.ids["Guest"] = (await table.people.bearer_of(token)).id
    await rewrite(table, lambda change: change.set(seed="engines"))
    await table.do("Ann", "start")
    return table


async def play_a_move(driver, table):
    """Makes the next move of the game, and returns its verb if it was Guest's."""
    screen = await table.screen("Guest")
    forms = [form for form in screen.choices if form.game]
    if not (forms and screen.awaited[:1] == (screen.you.seat,)):
        await table.step()
        return None
    form = screen.form("inspect") or next(form for form in forms if form.suggestions or not form.fields)

    async def played():
        if (await table.room()).version != screen.version:
            return True
        if point := await driver.run(NEXT_PRESS, form.key):
            await driver.press(*point)
        return False

    await until(played, PATIENCE)
    return form.verb


async def test_sheriff_is_played_to_its_end(driver, site):
    table = await sit_down(driver, site, "sheriff", laps=1)
    verbs = set()
    while (await table.room()).status != "over":
        verbs.add(await play_a_move(driver, table))
    assert verbs >= {"exchange", "pack", "declare", "inspect"}
    await shown(driver, ".scores")
    assert await driver.run("() => faults") == []


async def test_gnomes_is_played(driver, site):
    table = await sit_down(driver, site, "gnomes")
    made = 0
    while made < GNOMES_MOVES:
        made += await play_a_move(driver, table) is not None
    await shown(driver, ".shelves[data-fits]")
    assert await driver.run("() => faults") == []
